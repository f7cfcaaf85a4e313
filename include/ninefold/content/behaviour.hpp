#pragma once

#include "ninefold/content/entry.hpp"
#include "ninefold/rules/zones.hpp"
#include "ninefold/text/template.hpp"

#include <optional>
#include <vector>

// The priority lists that NPCs and the simulator's players fight by.

namespace ninefold::content {

/// Something about a fighter that anyone in the room can see.
enum class Sign {
    Aiming,
    Charging,
    Guarding,
    /// It is winding up a telegraphed blow.
    WindingUp,
    Open,
    /// Stunned, knocked down or petrified.
    Helpless,
    /// It stands where a telegraphed blow will land.
    InDanger,
    /// An enemy's charged blow will land on it in the coming round.
    ChargedAt,
    /// An enemy has it as a target.
    Targeted,
    /// Its aimed swings strike a zone that its target guards.
    Thwarted,
    AtBack,
    /// Its swings cannot reach its target.
    OutOfReach,
    /// It has a pet, minion or hero beside it.
    Escorted,
    Shielded,
};
constexpr auto enum_names(Sign /*tag*/) {
    return spelled("aiming", "charging", "guarding", "winding_up", "open", "helpless", "in_danger",
                   "charged_at", "targeted", "thwarted", "at_back", "out_of_reach", "escorted",
                   "shielded");
}

/// When a line applies: everything given must hold. Vitals are a percent of their maximum.
///   {"health_below": 50, "every": 3, "lacks": ["frenzy"], "target_is": ["charging"]}
struct When {
    std::optional<double> health_below;
    std::optional<double> health_above;
    std::optional<double> sp_below;
    std::optional<double> sp_above;
    std::optional<double> ep_below;
    std::optional<double> ep_above;
    std::optional<double> target_health_below;
    std::optional<double> target_health_above;
    /// The most hurt on its side, itself included.
    std::optional<double> ally_health_below;

    /// These count the round being chosen for. An NPC's first choice is for round 2.
    int from_round = 1;
    std::optional<int> until_round;
    /// `from_round`, and each this many rounds after it.
    int every = 1;

    int foes_at_least = 0;
    std::optional<int> foes_at_most;

    /// It has all of `has`, and none of `lacks`.
    std::vector<Id<Effect>> has;
    std::vector<Id<Effect>> lacks;
    std::vector<Id<Effect>> target_has;
    std::vector<Id<Effect>> target_lacks;

    /// It shows all of `is`, and none of `is_not`.
    EnumSet<Sign> is;
    EnumSet<Sign> is_not;
    EnumSet<Sign> target_is;
    EnumSet<Sign> target_is_not;

    /// Rolled last, and only when all the rest holds.
    double chance = 100;
};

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
    /// A command. `{incoming}` is the zone that a foe is charging or aiming at, `{opening}` a
    /// direction that the target's guard leaves open, and `{safe}` a spot that no wind-up
    /// threatens.
    std::string type;
    bool last = false;
};

/// Section "playbooks": plays that classes share. A class lists them under `playbooks`, and they
/// come before its own `plays`.
struct Playbook : Entry<Playbook> {
    std::vector<Play> plays;
};

} // namespace ninefold::content
