#pragma once

#include "ninefold/content/amount.hpp"
#include "ninefold/content/entry.hpp"
#include "ninefold/core/enum.hpp"
#include "ninefold/core/time.hpp"
#include "ninefold/rules/stats.hpp"
#include "ninefold/text/template.hpp"

#include <optional>
#include <variant>
#include <vector>

// The small vocabulary that abilities, procs and potions are built from.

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

/// "damage": a hit that is not a swing, so armour, block and avoidance do not meet it.
struct Damage {
    Amount amount;
    /// With this, `amount` is the bottom of a range of its own (C4).
    std::optional<Amount> up_to;
    Id<DamageType> type;
    std::optional<rules::Stat> stat;
    /// The percent of the damage dealt that heals its dealer.
    double drain = 0;
    std::optional<SpecialCritical> special;
};

/// "heal": it can crit (C6).
struct Heal {
    Amount amount;
    std::optional<rules::Stat> stat;
};

/// "restore": an exact figure of any vital. A negative one takes away, but never health.
struct Restore {
    Vital vital = Vital::Ep;
    Amount amount;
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

/// Whom an action falls on: the ability's or proc's target, or its user.
enum class Recipient { Target, Self };
constexpr auto enum_names(Recipient /*tag*/) {
    return spelled("target", "self");
}

/// JSON: one flat object, with the kind under `do`: `{"do": "apply", "effect": "stun", "chance":
/// 40}`.
struct Action {
    std::variant<Damage, Heal, Restore, Apply, Cure, ExtraSwing, Flurry, Riposte, Refund, Summon,
                 Taunt, Tame>
        what;
    Recipient on = Recipient::Target;
    Amount chance{100};
};

/// A line of text and what it does. The first damage, heal or flurry carries the line, with its
/// star and figure. In JSON, `message` and `actions` stand directly in the owner's object.
struct ActionList {
    text::Template message;
    std::vector<Action> actions;
};

enum class Trigger {
    /// The bearer's swing hit. A weapon's own procs answer only its own swings.
    Hit,
    /// The bearer's swing was a critical.
    Critical,
    /// The bearer's shield blocked a blow, by a roll (G1) or by a guard (M5).
    Block,
    /// One of the bearer's avoidances fired.
    Avoid,
    /// A swing missed the bearer.
    Missed,
    /// A swing hit the bearer.
    Struck,
    /// The bearer paid SP for a spell.
    Cast,
};
constexpr auto enum_names(Trigger /*tag*/) {
    return spelled("hit", "critical", "block", "avoid", "missed", "struck", "cast");
}

/// Something that happens by itself. Its target is the other party to the swing.
struct Proc {
    /// Not empty.
    EnumSet<Trigger> on;
    Amount chance{100};
    int from_level = 0;
    /// It needs all of these ready, and starts them all.
    std::vector<Id<Cooldown>> cooldowns;
    /// Whether it falls on every foe in the room.
    bool all_foes = false;
    /// One is picked evenly. JSON: `one_of`; or, for just one, its fields in the proc itself.
    std::vector<ActionList> one_of;
};

/// Section "cooldowns": a timer that procs share (S3).
struct Cooldown : Entry<Cooldown> {
    /// JSON: `seconds`.
    Duration duration{};
};

/// Section "damage_types".
struct DamageType : Entry<DamageType> {};

} // namespace ninefold::content
