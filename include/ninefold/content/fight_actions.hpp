#pragma once

#include "ninefold/content/amount.hpp"
#include "ninefold/content/entry.hpp"
#include "ninefold/core/enum.hpp"
#include "ninefold/core/time.hpp"
#include "ninefold/rules/stats.hpp"
#include "ninefold/text/template.hpp"

#include <optional>
#include <vector>

// The actions that harm, heal and hinder.

namespace ninefold::content {

enum class Vital { Health, Sp, Ep, Adrenaline };
constexpr auto enum_names(Vital /*tag*/) {
    return spelled("health", "sp", "ep", "adrenaline");
}

/// C8: a separate chance, on top of the usual critical.
struct SpecialCritical {
    Amount chance;
    double multiplier = 1;
    /// Optional, and put on the target for the effect's usual time.
    Id<Effect> effect;
    text::Template message;
};

/// What multiplies an amount. Either may be empty. JSON: its keys stand directly in the action.
struct Scale {
    /// The target's stacks of this effect.
    Id<Effect> per_stack;
    /// The actor's whole points of this resource.
    Id<Resource> per_point;
};

/// "damage": a hit that is not a swing, so armour, block and avoidance do not meet it.
struct Damage {
    Amount amount;
    /// With this, `amount` is the bottom of a range of its own (C4).
    std::optional<Amount> up_to;
    Id<DamageType> type;
    std::optional<rules::Stat> stat;
    /// The percent of the damage dealt that heals its dealer.
    double drain = 0;
    /// It leaves its victim at least one point of health.
    bool spares = false;
    std::optional<SpecialCritical> special;
    Scale scale;
};

/// "heal": it can crit (C6).
struct Heal {
    Amount amount;
    std::optional<rules::Stat> stat;
    Scale scale;
};

/// "restore": an exact figure of any vital. A negative one takes away, but never health.
struct Restore {
    Vital vital = Vital::Ep;
    Amount amount;
    /// In place of `vital`.
    Id<Resource> resource;
    Scale scale;
};

/// "apply"
struct Apply {
    Id<Effect> effect;
    /// JSON: `seconds`. In place of the effect's usual time.
    std::optional<Duration> duration;
};

/// "cure"
struct Cure {
    std::vector<Id<Effect>> effects;
    /// Takes off only this many stacks of each.
    std::optional<int> stacks;
};

/// "swing": real main-hand swings, made at once.
struct ExtraSwing {
    int count = 1;
    /// Percent more damage.
    Amount bonus;
};

/// "flurry" (C9): `{"of": 2}`, or `{"of": 1, "up_to": 2}` for a range.
struct Flurry {
    int of = 2;
    std::optional<int> up_to;
};

/// "riposte": earns a swing in the coming phase 3.
struct Riposte {};

/// "refund": gives back part of the SP just paid for a spell.
struct Refund {
    Amount percent;
    Amount amount;
    /// The most that this gives, as a percent of what was paid less any earlier refund.
    double most = 100;
};

/// "summon": a minion, at its summoner's level.
struct Summon {
    Id<NpcKind> npc;
    /// JSON: `seconds`.
    Duration duration{};
};

/// "taunt": an NPC turns on the user.
struct Taunt {};

/// "tame": tries to make a beast the user's pet.
struct Tame {};

/// "stagger": breaks a wind-up, as full poise does (M9).
struct Stagger {};

} // namespace ninefold::content
