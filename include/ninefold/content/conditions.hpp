#pragma once

#include "ninefold/content/direction.hpp"
#include "ninefold/content/hours.hpp"
#include "ninefold/content/lock.hpp"

#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

// The conditions that triggers, abilities, usable items, tactics and plays all share.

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
    /// It has a zone that is less armoured than its tier.
    Soft,
    AimsSoft,
    // What answers a telegraphed blow that it can't step out of.
    ShouldGuard,
    ShouldCharge,
    ShouldFoil,
    /// An enemy NPC has a minion that it could attack, and is not attacking.
    IgnoresHelper,
};
constexpr auto enum_names(Sign /*tag*/) {
    return spelled("aiming", "charging", "guarding", "winding_up", "open", "helpless", "in_danger",
                   "charged_at", "targeted", "thwarted", "at_back", "out_of_reach", "escorted",
                   "shielded", "soft", "aims_soft", "should_guard", "should_charge", "should_foil",
                   "ignores_helper");
}

/// JSON: `3` for exactly that, or `{"at_least": 3, "at_most": 5}`.
struct Bounds {
    std::optional<std::int64_t> at_least;
    std::optional<std::int64_t> at_most;

    [[nodiscard]] bool holds(std::int64_t value) const {
        return value >= at_least.value_or(value) && value <= at_most.value_or(value);
    }
};

/// JSON: `{"pulls": 3, "bell": {"at_least": 1}}`.
template <class Kind>
using Counts = std::vector<std::pair<Id<Kind>, Bounds>>;

enum class QuestState { Unstarted, Active, Finished };

constexpr auto enum_names(QuestState /*tag*/) {
    return spelled("unstarted", "active", "finished");
}

/// What is asked of one character. Vitals are a percent of their maximum.
struct Particulars {
    /// Whether any key was given, and whether one was that no one's absence could satisfy.
    bool is_asked = false;
    bool needs_someone = false;

    std::optional<double> health_below;
    std::optional<double> health_above;
    std::optional<double> sp_below;
    std::optional<double> sp_above;
    std::optional<double> ep_below;
    std::optional<double> ep_above;
    std::vector<Id<Effect>> has;
    std::vector<Id<Effect>> lacks;
    Counts<Effect> stacks;
    Counts<Resource> resources;
    EnumSet<Sign> is;
    EnumSet<Sign> is_not;

    Bounds level;
    Bounds coins;
    Bounds grade;
    /// JSON: `class` and `race`. It is one of them.
    std::vector<Id<Class>> classes;
    std::vector<Id<Race>> races;
    /// An id given twice asks for two.
    std::vector<Id<ItemKind>> carries;
    std::vector<Id<ItemKind>> wears;
    std::vector<std::pair<Id<Quest>, QuestState>> quests;
    /// The step that each has reached, from 1; 0 for a quest that is not under way.
    Counts<Quest> quest_steps;
};

/// Everything given must hold.
///   {"health_below": 50, "every": 3, "lacks": ["frenzy"], "target_is": ["charging"]}
struct When {
    /// JSON: the keys stand directly in this object, and the target's begin with `target_`.
    Particulars self;
    Particulars target;
    /// The most hurt on its side, itself included.
    std::optional<double> ally_health_below;

    /// These count the round under way, or else the one to come. An NPC first chooses for round 2.
    int from_round = 1;
    std::optional<int> until_round;
    /// `from_round`, and each this many rounds after it.
    int every = 1;
    int foes_at_least = 0;
    std::optional<int> foes_at_most;

    Counts<Variable> variables;
    Counts<NpcKind> npcs_here;
    Counts<ItemKind> items_here;
    Bounds players_here;
    std::vector<std::pair<Way, Latch>> doors;
    std::optional<Hours> hour;
    std::optional<bool> night;

    /// JSON: `not`. It may be null.
    std::shared_ptr<const When> unless;
    std::vector<When> any;
    /// Rolled last, and only when all the rest holds.
    double chance = 100;
};

/// Null where none is written, which always holds.
using Condition = std::shared_ptr<const When>;

} // namespace ninefold::content
