#pragma once

#include "ninefold/content/actions.hpp"
#include "ninefold/content/entry.hpp"
#include "ninefold/rules/zones.hpp"
#include "ninefold/text/template.hpp"

#include <optional>
#include <vector>

// The priority lists that NPCs and the simulator's players fight by.

namespace ninefold::content {

/// A direction; `random` for none; or `opening`, one that the target's guard leaves open.
enum class AimChoice { Up, UpRight, Left, Right, DownLeft, Down, DownRight, Random, Opening };
constexpr auto enum_names(AimChoice /*tag*/) {
    return spelled("up", "up-right", "left", "right", "down-left", "down", "down-right", "random",
                   "opening");
}

/// A zone; `incoming`, the one that a foe is charging or aiming at; `random`; or `off`.
enum class GuardChoice { Left, Right, Top, Incoming, Random, Off };
constexpr auto enum_names(GuardChoice /*tag*/) {
    return spelled("left", "right", "top", "incoming", "random", "off");
}

/// The foe with the least health; one who can heal; one who can cast; or any other foe.
enum class TargetChoice { Weakest, Healer, Caster, Random };
constexpr auto enum_names(TargetChoice /*tag*/) {
    return spelled("weakest", "healer", "caster", "random");
}

/// One line of an NPC's `tactics`. After each round the NPC takes the first line that applies and
/// can be done, and does all that the line holds. It chooses nothing while it winds up or charges.
///   {"when": {"health_below": 15}, "flee": true}
///   {"when": {"health_below": 50}, "once": true, "call_for_help": true, "say": "To me!"}
///   {"when": {"ally_health_below": 40}, "use": "mend"}
///   {"when": {"target_is": ["charging"]}, "guard": "incoming"}
///   {"when": {"from_round": 3, "every": 4}, "target": "healer", "charge": "down"}
struct Tactic {
    When when;
    /// At most once in a fight.
    bool once = false;

    std::optional<TargetChoice> target;
    std::optional<rules::Spot> step;
    /// It holds until another line changes it.
    std::optional<AimChoice> aim;
    /// It holds for the one round: an NPC that takes another line, or none, lowers its guard.
    std::optional<GuardChoice> guard;
    std::optional<AimChoice> charge;
    /// Passed over while it is cooling or can't be paid for. One for an ally goes to the most hurt.
    Id<Ability> use;
    /// NPCs of the kinds in `kin`, or else of its own kind, come from this room and the next ones.
    bool call_for_help = false;
    std::vector<Id<NpcKind>> kin;
    bool flee = false;

    /// Words spoken aloud.
    std::string say;
    /// Shown to the room. The NPC is `{actor}`, and its target `{target}`.
    text::Template message;
    Actions actions;
};

/// One line of a class's `plays`, for the simulator's `skilled` player: `use` or `type`. After each
/// round the player goes down the list, typing every line that applies, and stops at the first
/// ability or `last` line.
///   {"when": {"ally_health_below": 50}, "use": "cure-wounds"}
///   {"when": {"target_lacks": ["poison"]}, "use": "envenom"}
///   {"when": {"is": ["charged_at"]}, "type": "guard {incoming}", "last": true}
struct Play {
    When when;
    /// Passed over until it is learned, and while it would be refused. One for an ally goes to the
    /// most hurt.
    Id<Ability> use;
    /// A command, with placeholders for what the player sees, such as `{safe}`.
    std::string type;
    bool last = false;
};

/// Section "playbooks": plays that classes share. A class lists them under `playbooks`, and they
/// come before its own `plays`.
struct Playbook : Entry<Playbook> {
    std::vector<Play> plays;
};

} // namespace ninefold::content
