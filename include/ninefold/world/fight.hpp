#pragma once

#include "ninefold/content/item.hpp"
#include "ninefold/core/fields.hpp"
#include "ninefold/core/handle.hpp"
#include "ninefold/rules/zones.hpp"
#include "ninefold/world/item.hpp"

#include <optional>
#include <variant>
#include <vector>

namespace ninefold::world {

struct Character;
using CharacterHandle = Handle<Character>;

struct AbilityOrder {
    Id<content::Ability> ability;
    CharacterHandle target;
    /// The wand or the like that it comes from, if any.
    Uid item = 0;

    NINEFOLD_FIELDS(ability, target, item)
};

struct FleeOrder {};

struct RescueOrder {
    CharacterHandle ally;

    NINEFOLD_FIELDS(ally)
};

/// An item whose use has actions of its own, such as a potion.
struct ItemOrder {
    Uid item = 0;
    CharacterHandle target;

    NINEFOLD_FIELDS(item, target)
};

/// Wields a carried item in `slot`; with no item, empties the slot.
struct WeaponOrder {
    Uid item = 0;
    content::Slot slot = content::Slot::MainHand;

    NINEFOLD_FIELDS(item, slot)
};

/// What a character will do in the next phase 1.
using Order = std::variant<AbilityOrder, FleeOrder, RescueOrder, ItemOrder, WeaponOrder>;

/// An entry on an enemy list (L2). Both parties hold one.
struct EnemyEntry {
    CharacterHandle enemy;
    /// `never` while they share a room.
    Instant apart_since = never;
    /// Whether its holder was the one to attack.
    bool began_it = false;
    /// Neither can kill the other.
    bool is_duel = false;

    NINEFOLD_FIELDS(enemy, apart_since, began_it, is_duel)
};

/// The health that one character, with its followers, has taken from an NPC.
struct DamageDealt {
    CharacterHandle dealer;
    double health = 0;

    NINEFOLD_FIELDS(dealer, health)
};

/// M8 and M9: a blow that an NPC is winding up.
struct WindUp {
    Id<content::Ability> ability;
    EnumSet<rules::Spot> spots;
    Instant lands;
    double poise = 0;
    double full_poise = 0;
    /// What a charged hit adds to `poise`, besides its damage.
    double charged_poise = 0;
    std::vector<CharacterHandle> perfect_dodgers;
    bool announced = false;

    NINEFOLD_FIELDS(ability, spots, lands, poise, full_poise, charged_poise, perfect_dodgers,
                    announced)
};

/// A heavy swing that takes a round to prepare (M4).
struct Charge {
    rules::Aim aim = rules::Aim::Down;
    /// Whether the direction was chosen, and so takes its M3 modifiers.
    bool aimed = false;
    /// Set once a round's swings have been given up for it.
    bool ready = false;

    NINEFOLD_FIELDS(aim, aimed, ready)
};

/// The manoeuvres that a fighter has chosen (part M).
struct Stance {
    /// M1: combat mode.
    bool ready = false;
    std::optional<rules::Aim> aim;
    bool manual = false;
    bool swing_wanted = false;
    std::optional<Charge> charge;
    std::optional<rules::Zone> guard;
    /// M6: where a wounded arm will have moved the guard by the end of the next round.
    std::optional<rules::Zone> next_guard;
    /// The round for which an ability dropped the guard.
    Instant guard_dropped = long_ago;
    rules::Spot spot = rules::Spot::Centre;
    bool has_stepped = false;
    /// It typed `dodge`, which costs it the coming round's swings (M8).
    bool has_dodged = false;
    bool left_hand_leads = false;

    NINEFOLD_FIELDS(ready, aim, manual, swing_wanted, charge, guard, next_guard, guard_dropped,
                    spot, has_stepped, has_dodged, left_hand_leads)
};

struct Fight {
    /// Whether it is among its room's fighters.
    bool engaged = false;
    /// Whom it swings at when engaged; otherwise only the soft lock (M2).
    CharacterHandle target;
    /// It typed `stop`, and does not swing back.
    bool holding = false;
    /// It left the room's fight by `stop`, and does not assist until that fight is over.
    bool sitting_out = false;
    std::vector<EnemyEntry> enemies;
    std::optional<Order> order;
    std::optional<WindUp> wind_up;
    /// Rounds so far in this fight.
    int rounds = 0;
    /// R3: the last round that it could act in.
    Instant acted = long_ago;
    /// When it last did something that keeps adrenaline up.
    Instant exerted = long_ago;
    int ripostes = 0;
    /// The fraction of an EP that its style's upkeep has run up (E3).
    double upkeep_owed = 0;
    /// K4: a whole one is an extra swing.
    double haste = 0;
    int swings_guarded = 0;
    int wounded_swings = 0;
    /// The places in an NPC's tactics of the `once` lines that it has taken.
    std::vector<std::size_t> spent_tactics;
    /// Who dealt the blow, or began the tick, that felled it.
    CharacterHandle felled_by;
    bool felled_in_sparring = false;
    /// When it last lost health.
    Instant hurt = long_ago;
    /// For an NPC that no one owns: whom its missing health is owed to (W3).
    std::vector<DamageDealt> wounded_by;
    /// How often it has recovered from being helpless in this fight (W8).
    int recoveries = 0;

    NINEFOLD_FIELDS(engaged, target, holding, sitting_out, enemies, order, wind_up, rounds, acted,
                    exerted, ripostes, upkeep_owed, haste, swings_guarded, wounded_swings,
                    spent_tactics, felled_by, felled_in_sparring, hurt, wounded_by, recoveries)
};

} // namespace ninefold::world
