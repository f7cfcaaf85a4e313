#pragma once

#include "ninefold/content/conditions.hpp"
#include "ninefold/content/fight_actions.hpp"
#include "ninefold/content/world_actions.hpp"

#include <algorithm>
#include <memory>
#include <variant>
#include <vector>

// The one vocabulary that triggers, abilities, procs, tactics and usable items are built from.

namespace ninefold::content {

struct Action;

/// A list of actions as it was written. Copies share it.
struct Actions {
    /// A hash of its text, by which the catalogue finds it again, even after a reload.
    std::uint64_t key = 0;
    /// Null where none was written.
    std::shared_ptr<const std::vector<Action>> list;

    [[nodiscard]] const Action* begin() const;
    [[nodiscard]] const Action* end() const;
    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] bool empty() const { return size() == 0; }
    [[nodiscard]] const Action& at(std::size_t index) const;
};

/// A line of text and what it does. The first damage, heal or flurry carries the line, with its
/// star and figure. In JSON, `message` and `actions` stand directly in the owner's object.
struct ActionList {
    text::Template message;
    Actions actions;
};

enum class Readers { Target, Room, Others, Nearby, Area };

constexpr auto enum_names(Readers /*tag*/) {
    return spelled("target", "room", "others", "nearby", "area");
}

/// "message"
struct ShowMessage {
    text::Template text;
    Readers to = Readers::Target;
};

/// "say"
struct Say {
    text::Template text;
};

/// "emote": what follows the actor's name.
struct Emote {
    text::Template text;
};

/// "set": exactly one of `to` and `add`.
struct SetVariable {
    Id<Variable> variable;
    std::optional<int> to;
    int add = 0;
};

/// "wait"
struct Wait {
    /// JSON: `seconds`.
    Duration duration{};
};

/// "refuse": it is looked for before the act, and does nothing in its own turn.
struct Refuse {};

/// "if"
struct If {
    Condition when;
    Actions then;
    /// JSON: `else`.
    Actions otherwise;
};

/// "one_of": one is picked evenly.
struct OneOf {
    std::vector<ActionList> outcomes;
};

/// "run"
struct RunRoutine {
    Id<Routine> routine;
};

/// "in": its actions take place in another room.
struct InRoom {
    Id<RoomPlan> room;
    Actions actions;
};

enum class Crowd { Players, Npcs, Everyone, Foes, Party };

constexpr auto enum_names(Crowd /*tag*/) {
    return spelled("players", "npcs", "everyone", "foes", "party");
}

/// "each": its actions are done once for each of those in the room, as the target.
struct ForEach {
    Crowd of = Crowd::Players;
    /// Only those of this kind.
    Id<NpcKind> npc;
    Actions actions;
};

/// "as": its actions are done by an NPC in the room, as the actor.
struct AsNpc {
    Id<NpcKind> npc;
    Actions actions;
};

/// Whom an action falls on: the target, or the actor.
enum class Recipient { Target, Self };

constexpr auto enum_names(Recipient /*tag*/) {
    return spelled("target", "self");
}

/// What is the same for every action of one kind.
struct ActionKind {
    enum Mark : std::uint8_t {
        /// It has an `on`.
        falls_on_someone = 1,
        needs_actor = 2,
        changes_world = 4,
        /// It only says what happens next.
        steers = 8,
    };

    std::string_view word;
    unsigned marks = 0;

    [[nodiscard]] constexpr bool is(Mark mark) const { return (marks & mark) != 0; }
};

/// In the order of `Action::what`.
inline constexpr auto action_kinds = [] {
    using enum ActionKind::Mark;
    return std::to_array<ActionKind>({
        {"damage", falls_on_someone},
        {"heal", falls_on_someone},
        {"restore", falls_on_someone},
        {"apply", falls_on_someone},
        {"cure", falls_on_someone},
        {"swing", falls_on_someone | needs_actor},
        {"flurry", falls_on_someone | needs_actor},
        {"riposte", falls_on_someone | needs_actor},
        {"refund", falls_on_someone | needs_actor},
        {"summon", falls_on_someone | needs_actor},
        {"taunt", falls_on_someone | needs_actor},
        {"tame", falls_on_someone | needs_actor},
        {"stagger", falls_on_someone},
        {"message"},
        {"say", needs_actor},
        {"emote", needs_actor},
        {"set"},
        {"wait", steers},
        {"refuse", steers},
        {"if", steers},
        {"one_of", steers},
        {"run", steers},
        {"in", steers},
        {"each"},
        {"as", steers},
        {"door", changes_world},
        {"move", changes_world | falls_on_someone},
        {"spawn", changes_world},
        {"remove", changes_world},
        {"give", changes_world | falls_on_someone},
        {"take", changes_world | falls_on_someone},
        {"pay", changes_world | falls_on_someone},
        {"charge", changes_world | falls_on_someone},
        {"start_quest", changes_world | falls_on_someone},
        {"advance_quest", changes_world | falls_on_someone},
        {"command", changes_world | falls_on_someone},
        {"walk", changes_world | needs_actor},
        {"follow", changes_world | needs_actor},
        {"attack", changes_world | needs_actor},
        {"use", changes_world | needs_actor},
    });
}();

/// JSON: one flat object, with the kind under `do`: `{"do": "apply", "effect": "stun", "chance":
/// 40}`.
struct Action {
    std::variant<Damage, Heal, Restore, Apply, Cure, ExtraSwing, Flurry, Riposte, Refund, Summon,
                 Taunt, Tame, Stagger, ShowMessage, Say, Emote, SetVariable, Wait, Refuse, If,
                 OneOf, RunRoutine, InRoom, ForEach, AsNpc, SetDoor, Move, Spawn, Remove, Give,
                 Take, Pay, Charge, StartQuest, AdvanceQuest, RunCommand, Walk, Follow, Attack,
                 UseAbility>
        what;
    Recipient on = Recipient::Target;
    Amount chance{100};

    [[nodiscard]] const ActionKind& kind() const { return action_kinds[what.index()]; }

    template <class Kind>
    [[nodiscard]] const Kind* as() const {
        return std::get_if<Kind>(&what);
    }

    template <class... Kinds>
    [[nodiscard]] bool is() const {
        return (std::holds_alternative<Kinds>(what) || ...);
    }

    /// The lists that are written inside it.
    [[nodiscard]] std::vector<const Actions*> inner_lists() const;
};

static_assert(action_kinds.size() == std::variant_size_v<decltype(Action::what)>);

inline const Action* Actions::begin() const {
    return list ? list->data() : nullptr;
}

inline const Action* Actions::end() const {
    return begin() + size();
}

inline std::size_t Actions::size() const {
    return list ? list->size() : 0;
}

inline const Action& Actions::at(std::size_t index) const {
    return list->at(index);
}

/// Whether an action of one of these kinds is written in the list, however deep inside it.
template <class... Kinds>
[[nodiscard]] bool holds_any(const Actions& actions) {
    return std::ranges::any_of(actions, [](const Action& action) {
        return action.is<Kinds...>() ||
               std::ranges::any_of(action.inner_lists(), [](const Actions* inner) {
                   return holds_any<Kinds...>(*inner);
               });
    });
}

/// Section "routines": a list of actions that others share, by `run`.
struct Routine : Entry<Routine> {
    Actions actions;
};

/// Who has a value of a variable.
enum class Scope { Player, Area, Game, Self };

constexpr auto enum_names(Scope /*tag*/) {
    return spelled("player", "area", "game", "self");
}

/// Section "variables".
struct Variable : Entry<Variable> {
    static constexpr int most = 1'000'000'000;

    Scope of = Scope::Player;
    /// For one that no player or item holds.
    bool saved = false;
    /// Filled in by the loader: the area that declares it, if one does.
    Id<Area> area;
};

/// Section "resources": something that a class builds up and spends, such as heat.
struct Resource : Entry<Resource> {
    int most = 100;
    int starts = 0;
    double per_round = 0;
    /// Out of a fight.
    double per_second = 0;
};

/// Section "damage_types".
struct DamageType : Entry<DamageType> {};

} // namespace ninefold::content
