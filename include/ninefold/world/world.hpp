#pragma once

#include "ninefold/content/catalogue.hpp"
#include "ninefold/core/fields.hpp"
#include "ninefold/core/pool.hpp"
#include "ninefold/rules/dice.hpp"
#include "ninefold/world/agenda.hpp"
#include "ninefold/world/change_tracker.hpp"
#include "ninefold/world/community.hpp"
#include "ninefold/world/event.hpp"
#include "ninefold/world/message.hpp"
#include "ninefold/world/ranking.hpp"
#include "ninefold/world/reactors.hpp"
#include "ninefold/world/triggers.hpp"

#include <functional>
#include <map>
#include <memory>
#include <unordered_map>
#include <unordered_set>

namespace ninefold::world {

/// Everyone in the world. Fetching one in a form that can be changed is what has it saved, so code
/// that only reads should hold a `const World&`.
class Characters {
public:
    explicit Characters(ChangeTracker& changes);

    Character& add();
    void remove(CharacterHandle handle);

    /// Null for a stale or empty handle.
    [[nodiscard]] const Character* find(CharacterHandle handle) const { return pool_.find(handle); }
    Character* find(CharacterHandle handle) {
        Character* character = pool_.find(handle);
        return character ? &noted(*character) : nullptr;
    }

    [[nodiscard]] const Character& operator[](CharacterHandle handle) const {
        return pool_[handle];
    }
    Character& operator[](CharacterHandle handle) { return noted(pool_[handle]); }

    /// For reading only, by code that could otherwise change it.
    [[nodiscard]] const Character& peek(CharacterHandle handle) const { return pool_[handle]; }

    /// For a checkpoint, which is no edit. Null for one that has gone.
    const Character* clear_note(CharacterHandle handle) {
        Character* character = pool_.find(handle);
        if (character) {
            character->noted = false;
        }
        return character;
    }

    [[nodiscard]] std::size_t size() const { return pool_.size(); }
    [[nodiscard]] std::vector<CharacterHandle> handles() const;

    NINEFOLD_SOME_FIELDS(pool_)

private:
    Character& noted(Character& character) {
        changes_.note(character);
        return character;
    }

    ChangeTracker& changes_;
    Pool<Character> pool_;
};

/// An area's NPCs move and keep their hours only while it is awake, which takes a player in it.
struct AreaLife {
    bool awake = false;
    /// The `hours_passed` when it was last brought up to date.
    std::int64_t hour = 0;

    NINEFOLD_FIELDS(awake, hour)
};

/// How many of one ware a merchant was short of, as of a time. They come back one by one.
struct Shortfall {
    int count = 0;
    Instant since;

    NINEFOLD_FIELDS(count, since)
};
/// A merchant's home and kind, and a ware. The stock outlasts the merchant's own comings and
/// goings.
using WareKey = std::tuple<Id<content::RoomPlan>, Id<content::NpcKind>, Id<content::ItemKind>>;

/// Everything live. It only holds: the functions beside it in this module do the work.
/// Nothing can be changed through a `const World`, and no dice can be rolled.
class World {
public:
    World(std::shared_ptr<const content::Catalogue> catalogue, rules::Dice& dice);
    World(const World&) = delete;
    World& operator=(const World&) = delete;
    ~World();

    [[nodiscard]] const content::Catalogue& content() const { return *content_; }
    [[nodiscard]] std::shared_ptr<const content::Catalogue> shared_content() const {
        return content_;
    }
    [[nodiscard]] const rules::WorldRules& figures() const { return content_->game.figures; }
    /// The rule set of the area that a room is in.
    [[nodiscard]] const content::Rules& rules_in(Id<content::RoomPlan> room_id) const {
        const content::RoomPlan* plan = content_->rooms.find(room_id);
        return content_
            ->rule_sets[plan ? content_->areas[plan->area].rules : content_->game.default_rules];
    }
    /// Gives the old one. The caller must then bring live things into line with the new.
    std::shared_ptr<const content::Catalogue>
    swap_content(std::shared_ptr<const content::Catalogue> catalogue);

    rules::Dice& dice() { return dice_; }

    /// A room that has never been changed reads as one that is empty and has no id.
    [[nodiscard]] const Room& room(Id<content::RoomPlan> id) const {
        return is_made(id) ? *rooms_[id.symbol] : untouched_room_;
    }
    Room& room(Id<content::RoomPlan> id) {
        Room& found = is_made(id) ? *rooms_[id.symbol] : make_room(id);
        changes.note(found);
        return found;
    }
    [[nodiscard]] const Room& room_of(const Character& character) const {
        return room(character.room);
    }
    Room& room_of(const Character& character) { return room(character.room); }
    [[nodiscard]] const content::RoomPlan& plan_of(const Character& character) const {
        return content_->rooms[character.room];
    }

    /// What a query found, in a form that can be changed. Null stays null.
    Character& edit(const Character& character) { return characters[character.handle]; }
    Character* edit(const Character* character) { return character ? &edit(*character) : nullptr; }
    std::vector<Character*> edit(const std::vector<const Character*>& found);

    /// Null for a player.
    [[nodiscard]] const content::NpcKind* kind_of(const Character& character) const {
        return content_->npcs.find(character.npc.kind);
    }
    /// Null for an NPC.
    [[nodiscard]] const content::Class* class_of(const Character& character) const {
        return character.player ? content_->classes.find(character.player->character_class)
                                : nullptr;
    }
    [[nodiscard]] const content::Area& area_of(Id<content::RoomPlan> room_id) const {
        return content_->areas[content_->rooms[room_id].area];
    }
    [[nodiscard]] const content::ItemKind& kind_of(const Item& item) const {
        return content_->items[item.kind];
    }
    /// The telegraphed ability that it is winding up, or null.
    [[nodiscard]] const content::Ability* wound_up_by(const Character& npc) const;

    void add_observer(Observer& observer);

    /// Whether any observer or reactor would be told of such a fact. A simulated fight has no
    /// readers, and need not hold back lines for them.
    [[nodiscard]] bool is_heard(Event::Kind kind) const;

    /// Tells every observer and reactor of a fact, which happened in a room or where someone is.
    void emit(Id<content::RoomPlan> where, const auto& fact) {
        publish({where, phase, line_owner, fact});
    }
    void emit(const Character& where, const auto& fact) { emit(where.room, fact); }

    /// Text goes down the same stream, so that it keeps its place among the facts.
    void send(const Message& message);
    /// To the actor alone, and to the whole room.
    void tell(const Character& actor, MessageKey key, CharacterHandle target = {});
    void show(const Character& actor, MessageKey key, CharacterHandle target = {});
    /// Passes a refusal on to its actor, and says whether there was one.
    bool refused(const Refusal& refusal);

    /// Puts an act to the triggers, once nothing else forbids it. Their actions are queued, so the
    /// world is as it was when this returns.
    Verdict attempt(const Character& doer, Occasion act);

    Item make_item(Id<content::ItemKind> kind) { return {.uid = next_uid++, .kind = kind}; }

    [[nodiscard]] Date date() const { return date_at_zero + now.time_since_epoch().count(); }

    /// Empty for a name that has none.
    [[nodiscard]] const Mailbox& mailbox(const std::string& name) const;

    // These have what they give saved, or put back after a fault.
    Mailbox& edit_mailbox(const std::string& name);
    Admission& edit_admission();

    NINEFOLD_SOME_FIELDS(now, real_now, date_at_zero, characters, parties, roster, player_names,
                         community, agenda, triggers, rankings, areas, shortfalls, epoch, next_uid,
                         rooms_)

    /// During a round, its scheduled time.
    Instant now;
    /// The driver's time, which is later than `now` while the game is catching up.
    Instant real_now;
    Date date_at_zero = 0;
    Phase phase = Phase::BetweenRounds;
    /// The `owner` of the events being emitted.
    CharacterHandle line_owner;

    ChangeTracker changes;
    Characters characters{changes};
    Pool<Party> parties;
    /// The players among the characters, by their names in lower case.
    std::unordered_map<std::string, CharacterHandle> roster;
    /// The name of every player, playing or not, in lower case.
    std::unordered_set<std::string> player_names;
    Community community;
    Agenda agenda;
    TriggerState triggers;
    /// Tell `changes` of any that is altered.
    std::map<Id<content::NpcKind>, Ranking> rankings;
    std::map<Id<content::Area>, AreaLife> areas;
    std::map<WareKey, Shortfall> shortfalls;
    /// When the game's clock read 00:00 on its first day.
    Instant epoch;
    Uid next_uid = 1;
    /// Set by the simulator's drills, in which no one falls, learns or wears out gear.
    bool drill = false;
    /// The world keeps each room's clock, and the engine supplies what a round does.
    std::function<void(World&, Room&)> run_round;
    /// The engine supplies these too. Null for none.
    const Reactors* reactors = nullptr;

private:
    [[nodiscard]] bool is_made(Id<content::RoomPlan> id) const {
        return id.symbol < rooms_.size() && rooms_[id.symbol];
    }
    Room& make_room(Id<content::RoomPlan> id);
    void publish(const Event& event);

    std::shared_ptr<const content::Catalogue> content_;
    rules::Dice& dice_;
    /// By symbol. A room is made when it is first changed, so a simulated fight makes only its own.
    std::vector<std::unique_ptr<Room>> rooms_;
    Room untouched_room_;
    std::vector<std::pair<Observer*, Event::Kinds>> observers_;
};

} // namespace ninefold::world
