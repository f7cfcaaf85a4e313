#pragma once

#include "ninefold/world/character.hpp"
#include "ninefold/world/community.hpp"
#include "ninefold/world/room.hpp"

#include <map>
#include <set>

namespace ninefold::world {

class World;

/// Notes each character and room that the world hands out in a form that can be changed. From that
/// it knows who may need saving, and can put belongings back if a change fails half way.
class ChangeTracker {
public:
    /// Until this is called nothing is noted, so a simulated fight pays nothing for it.
    void start() { started_ = true; }

    void note(Character& character) {
        ++character.edits;
        if (!character.noted) [[unlikely]] {
            note_first(character);
        }
    }

    void note(Room& room) {
        if (!room.noted) [[unlikely]] {
            note_first(room);
        }
    }

    /// A shared variable has been changed from this value.
    void note(const SharedVariable& variable, int before);

    /// A mailbox is about to be changed.
    void note(const std::string& name, const Mailbox& before);

    void note_admission() { others_.admission = true; }
    void note_ranking(Id<content::NpcKind> npc);

    /// Accepts every change so far. A character or room fetched earlier must be fetched again
    /// before it is changed.
    void checkpoint(World& world);

    /// What else needs seeing to after `roll_back`.
    struct RolledBack {
        std::vector<Id<content::RoomPlan>> rooms;
        /// NPCs that players have gained since the checkpoint, and so have no longer paid for.
        std::vector<CharacterHandle> new_retainers;
    };

    /// Puts players' belongings, and whatever lies in rooms, back as they were at the checkpoint.
    /// `copies_players` must have been set since then.
    RolledBack roll_back(World& world);

    /// The players who may have changed, or whose retinue may have, up to the last checkpoint.
    /// One can be listed more than once.
    std::vector<CharacterHandle> take_players() { return std::exchange(players_, {}); }

    using CorpseChanges = std::vector<std::pair<Uid, Id<content::RoomPlan>>>;

    /// What else has changed, up to the last checkpoint.
    struct Others {
        /// Players' corpses that were made, changed or removed, with their rooms.
        CorpseChanges corpses;
        std::set<SharedVariable> variables;
        std::set<Id<content::NpcKind>> rankings;
        std::set<std::string> mailboxes;
        /// The rooms in which what has been left lying has changed.
        std::set<Id<content::RoomPlan>> floors;
        bool admission = false;
    };
    /// In most turns there are none.
    [[nodiscard]] bool has_others() const;
    Others take_others();

    /// Set around work that may be rolled back. A reload, which touches everyone, is not.
    bool copies_players = false;

private:
    /// A player's goods, and the progress that is paid for with them or rewarded by them.
    struct PlayerBefore {
        CharacterHandle handle;
        std::vector<CharacterHandle> retinue;
        std::int64_t coins = 0;
        std::vector<Item> inventory;
        EnumMap<content::Slot, Boxed<Item>> equipment;
        std::vector<QuestProgress> quests;
        std::vector<Id<content::Quest>> finished_quests;
        std::int64_t experience = 0;
        int level = 0;
        int stat_points = 0;
        rules::Stats base_stats;
        std::vector<VariableValue> variables;
        std::vector<Id<content::Talent>> talents;
        std::int64_t banked_coins = 0;
        std::vector<Item> vault;
    };

    struct RoomBefore {
        Room* room = nullptr;
        std::vector<Item> items;
        std::vector<Corpse> corpses;
    };

    void note_first(Character& character);
    void note_first(Room& room);
    void note_corpses(const RoomBefore& before);

    bool started_ = false;
    std::vector<CharacterHandle> noted_;
    std::vector<PlayerBefore> players_before_;
    std::vector<RoomBefore> rooms_before_;
    std::vector<CharacterHandle> players_;
    std::map<SharedVariable, int> variables_before_;
    std::map<std::string, Mailbox> mailboxes_before_;
    Others others_;
};

} // namespace ninefold::world
