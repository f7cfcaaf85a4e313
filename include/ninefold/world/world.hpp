#pragma once

#include "ninefold/content/catalogue.hpp"
#include "ninefold/core/pool.hpp"
#include "ninefold/core/timer_queue.hpp"
#include "ninefold/rules/dice.hpp"
#include "ninefold/world/character.hpp"
#include "ninefold/world/events.hpp"
#include "ninefold/world/room.hpp"
#include "ninefold/world/strides.hpp"

#include <unordered_map>

namespace ninefold::world {

/// Something due later. Whoever handles it first checks that it still applies.
struct Timer {
    enum class Kind {
        /// For a room.
        Round,
        Respawn,
        Decay,
        Lookout,
        Stir,
        /// For a character.
        EffectEnd,
        ChoreEnd,
        MinionEnd,
        Homecoming,
    };
    Kind kind = Kind::Round;
    Id<content::RoomPlan> room;
    CharacterHandle character;
    /// What a respawn brings back.
    Id<content::NpcKind> npc;
};

/// What has changed since the last save. Whoever takes a handle clears its player's flag.
struct Unsaved {
    std::vector<CharacterHandle> players;
    /// Players with nothing but vitals changed, which can wait longer.
    std::vector<CharacterHandle> vitals;
    /// Players' corpses that were made, looted or removed, with their rooms.
    std::vector<std::pair<Uid, Id<content::RoomPlan>>> corpses;
};

/// Everything live. It only holds: the functions beside it in this module do the work.
class World {
public:
    World(std::shared_ptr<const content::Catalogue> catalogue, rules::Dice& source);

    const content::Catalogue& content() const { return *content_; }
    const rules::WorldRules& figures() const { return content_->game.figures; }
    /// The rule set of the area that a room is in.
    const content::Rules& rules_in(Id<content::RoomPlan> room_id) const;
    /// Gives the old one. The caller must then bring live things into line with the new.
    std::shared_ptr<const content::Catalogue>
    swap_content(std::shared_ptr<const content::Catalogue> catalogue);

    Room& room(Id<content::RoomPlan> id) const {
        return id.symbol < rooms_.size() && rooms_[id.symbol] ? *rooms_[id.symbol] : make_room(id);
    }
    Room& room_of(const Character& character) const { return room(character.room); }
    const content::RoomPlan& plan_of(const Character& character) const {
        return content_->rooms[character.room];
    }
    /// Null for a player.
    const content::NpcKind* kind_of(const Character& character) const {
        return content_->npcs.find(character.npc.kind);
    }
    /// Null for an NPC.
    const content::Class* class_of(const Character& character) const;
    const content::ItemKind& kind_of(const Item& item) const { return content_->items[item.kind]; }
    bool has_flag(const Character& character, content::NpcFlag flag) const;

    void watch(Observer& observer) { observers_.push_back(&observer); }
    /// `what` is any kind of `Happening`.
    void emit(Id<content::RoomPlan> where, const auto& what) {
        publish({where, phase, line_owner, what});
    }
    /// In the actor's room.
    void notify(const Notice& notice);
    /// To the actor alone, and to the whole room.
    void tell(const Character& actor, MessageKey key, CharacterHandle target = {});
    void show(const Character& actor, MessageKey key, CharacterHandle target = {});
    /// Passes a refusal on to its actor, and says whether there was one.
    bool refused(const Refusal& refusal);

    /// Call after changing anything about a player, or its retinue, that is saved.
    void mark_changed(Character& character);
    void mark_vitals_changed(Character& character);

    Item make_item(Id<content::ItemKind> kind) { return {.uid = next_uid++, .kind = kind}; }

    rules::Dice& dice;
    /// During a round, its scheduled time.
    Instant now;
    Phase phase = Phase::BetweenRounds;
    /// The `owner` of the events being emitted.
    CharacterHandle line_owner;
    Pool<Character> characters;
    Pool<Party> parties;
    /// The players among the characters, by their names in lower case.
    std::unordered_map<std::string, CharacterHandle> roster;
    TimerQueue<Timer> timers;
    Unsaved unsaved;
    std::vector<std::pair<CharacterHandle, Stride>> strides;
    Uid next_uid = 1;
    /// For measuring: no one falls, learns or wears out gear.
    bool drill = false;

private:
    Room& make_room(Id<content::RoomPlan> id) const;
    void publish(const Event& event);

    std::shared_ptr<const content::Catalogue> content_;
    /// By symbol. A room is made when first asked for, which changes nothing that can be seen.
    mutable std::vector<std::unique_ptr<Room>> rooms_;
    std::vector<Observer*> observers_;
};

} // namespace ninefold::world
