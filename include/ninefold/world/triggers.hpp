#pragma once

#include "ninefold/content/trigger.hpp"
#include "ninefold/core/fields.hpp"
#include "ninefold/world/agenda.hpp"
#include "ninefold/world/variable_value.hpp"

#include <functional>
#include <limits>
#include <map>
#include <set>
#include <span>
#include <string>

// What the world remembers for triggers. The `triggers` module finds and starts them, and
// `combat/script.hpp` carries out their actions.

namespace ninefold::world {

/// Something that triggers may answer. Only the fields that its cue has a use for are set.
struct Occasion {
    content::Cue cue = content::Cue::Enter;
    Id<content::RoomPlan> room;
    /// Who does it, or to whom it happens.
    CharacterHandle subject;
    /// The opponent, the killer, the victim or the receiver.
    CharacterHandle other;
    /// The subject's kind, since it may have gone by the time that this is answered.
    Id<content::NpcKind> npc;
    content::Way direction;
    Uid item = 0;
    Id<content::ItemKind> item_kind;
    std::int64_t coins = 0;
    Id<content::Effect> effect;
    Id<content::Social> social;
    Id<content::Quest> quest;
    int step = 0;
    /// In percent.
    double health_before = 0;
    double health_after = 0;
    /// No trigger runs unless one of those that would is the receiver's own.
    bool needs_welcome = false;
    /// False when only the subject's own triggers are to hear, as for each fighter's `round`.
    bool for_room = true;
    /// False when only the room and the area are to hear.
    bool for_subject = true;

    // These are borrowed, so only an act that is judged at once has them.
    std::string_view words;
    /// The word typed, and then each name of the command that it stands for.
    std::span<const std::string_view> verbs;
};

/// What the triggers make of an act that is about to be done.
struct Verdict {
    bool refused = false;
    /// Some trigger will run.
    bool answered = false;

    /// Some trigger here has the very word that was typed as a verb.
    bool verb_known = false;
};

/// Whose `self` variables a list of actions uses. The first of these that is set counts.
struct Self {
    Uid item = 0;
    CharacterHandle character;
    /// The symbol of a room or an area.
    std::uint32_t place = 0;

    auto operator<=>(const Self&) const = default;

    NINEFOLD_FIELDS(item, character, place)
};

/// Stands for someone who had a role, and has gone. It finds no one.
inline constexpr CharacterHandle departed{std::numeric_limits<std::uint32_t>::max(), 1};

/// Whom and where a list of actions is about. Either character may be empty, or have gone.
struct Roles {
    Id<content::RoomPlan> room;
    CharacterHandle actor;
    CharacterHandle target;
    Self self;
    /// So that a line can name them even when they have gone.
    Id<content::NpcKind> npc;
    Id<content::ItemKind> item;
    /// The target left, died or quit during a wait.
    bool target_lost = false;
    /// For any but the first of several targets: what does not fall on a target is done only once.
    bool again = false;
    /// The room's lines go to the target too, who has just left it.
    bool follows_target = false;
    /// An area's timer, whose lines go to all of its rooms.
    bool whole_area = false;
    /// How many routines deep it is.
    int routines = 0;

    NINEFOLD_FIELDS(room, actor, target, self, npc, item, target_lost, again, follows_target,
                    whole_area, routines)
};

/// A stretch of a list of actions that has yet to be done.
struct Stretch {
    /// The list's key in the catalogue. Once the list has been edited, no list has that key.
    std::uint64_t list = 0;
    std::size_t from = 0;
    std::size_t to = 0;
    Roles roles;
    /// The `moves` of each when a wait began.
    std::uint32_t actor_moves = 0;
    std::uint32_t target_moves = 0;

    NINEFOLD_FIELDS(list, from, to, roles, actor_moves, target_moves)
};

/// One bearer's trigger, for one target.
struct TriggerUse {
    std::uint64_t trigger = 0;
    Self bearer;
    CharacterHandle target;

    auto operator<=>(const TriggerUse&) const = default;

    NINEFOLD_FIELDS(trigger, bearer, target)
};

/// What is left of a trigger or an ability, put off for a `wait` or until the round is over.
struct PendingActions {
    std::vector<Stretch> stretches;
    content::Origin origin;
    content::Power power;
    std::optional<TriggerUse> use;
    Chain chain;
    Instant due;
    bool waits = false;

    NINEFOLD_FIELDS(stretches, origin, power, use, chain, due, waits)
};

/// A trigger whose conditions have held, and that is about to run.
struct Firing {
    const content::Trigger* trigger = nullptr;
    const content::ActionList* outcome = nullptr;
    Roles roles;
    content::Power power;
    /// Its actions, with the branch already chosen of each `if` that could refuse.
    std::vector<Stretch> stretches;
    bool refuses = false;
    /// It is still waiting from an earlier time, so its actions are not done.
    bool only_refuses = false;
    bool relies_on_conditions = false;
};

struct TriggerState {
    std::map<SharedVariable, int> variables;

    /// By a number, which a task holds. A firing lasts only to the end of the turn.
    std::map<std::uint64_t, std::vector<Firing>> firings;
    std::map<std::uint64_t, PendingActions> pending;
    std::uint64_t next_number = 1;
    /// Until when each does not start again.
    std::map<TriggerUse, Instant> busy;
    /// The timers that are set. The target of each is the character that holds it, if one does.
    std::set<TriggerUse> timers;
    /// How many actions each chain has taken, by its number.
    std::map<std::uint64_t, int> spent;
    Instant tidied = long_ago;

    /// Where each stopped chain that has been reported was written. A reload forgets them.
    std::set<std::string> reported;
    /// Whether anyone has typed `trace`, so that until then no one need be looked for.
    bool traced = false;

    // The game supplies these. Any may be empty.
    std::function<Verdict(World&, const Occasion&)> judge;
    std::function<void(Character&, std::string_view line)> run_command;
    std::function<void(const std::string& fault)> report;

    NINEFOLD_SOME_FIELDS(variables, pending, next_number, busy, timers, spent, tidied, reported,
                         traced)
};

} // namespace ninefold::world
