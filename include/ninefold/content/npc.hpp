#pragma once

#include "ninefold/content/behaviour.hpp"
#include "ninefold/content/item.hpp"
#include "ninefold/rules/world_rules.hpp"

namespace ninefold::content {

/// Who should be able to beat an NPC: one skilled player, or a party.
enum class MeantFor { One, Party };
constexpr auto enum_names(MeantFor /*tag*/) {
    return spelled("one", "party");
}

/// Section "tiers" (W7). All but `mitigation` and `poise`, which are percent, multiply.
struct Tier : Entry<Tier> {
    double health = 1;
    double damage = 1;
    double mitigation = 0;
    double reward = 1;
    /// M9: of maximum health, for an NPC that does not give its own.
    double poise = 0;
    /// How much longer it stays immune each time that it recovers from a stun in one fight (W8).
    Duration steadied_growth{};
    /// With this, `balance` studies each NPC of the tier that a room places.
    std::optional<MeantFor> meant_for;
    /// For an NPC that has none of its own.
    std::vector<Tactic> tactics;
};

enum class NpcFlag {
    /// Attacks players on sight.
    Aggressive,
    /// Cannot be attacked.
    Protected,
    /// Never fights back.
    Passive,
    /// Never loses health.
    Indestructible,
    /// Gives no experience, coins or loot, and teaches only the first ranks of a style.
    NoReward,
    /// Stops at the winning blow: a player that it fells gets up again, and loses nothing.
    Sparring,
    Tameable,
    /// Strolls between its home and the rooms next to it.
    Wanders,
    /// Is whole again as soon as its fight is over.
    Resets,
    /// Can be called to a rematch. It resets too.
    Rematch,
    /// Walks anywhere in its area.
    Roams,
    Scavenges,
    /// Joins its kin's fights in its room.
    HelpsKin,
    HelpsAll,
};
constexpr auto enum_names(NpcFlag /*tag*/) {
    return spelled("aggressive", "protected", "passive", "indestructible", "no_reward", "sparring",
                   "tameable", "wanders", "resets", "rematch", "roams", "scavenges", "helps_kin",
                   "helps_all");
}

/// What an NPC is to the player who owns it (W6).
enum class Bond { Pet, Minion, Companion, Hero, Mount };
constexpr auto enum_names(Bond /*tag*/) {
    return spelled("pet", "minion", "companion", "hero", "mount");
}

[[nodiscard]] constexpr bool fights(Bond bond) {
    return bond == Bond::Pet || bond == Bond::Minion || bond == Bond::Hero;
}

/// How an NPC swings. Its damage comes from its level and tier, whatever it holds.
struct NpcAttack {
    Verb verb{"hit", "hits"};
    /// Optional.
    Id<DamageType> damage_type;
    bool ranged = false;
};

enum class Service { Repair, Sharpen, Runes, Spikes };
constexpr auto enum_names(Service /*tag*/) {
    return spelled("repair", "sharpen", "runes", "spikes");
}

/// A pet, companion, hero or mount for sale. It comes at its buyer's level.
struct Hireling {
    Id<NpcKind> npc;
    /// JSON: `as`.
    Bond bond = Bond::Pet;
    /// By the buyer's level.
    Amount price;
};

struct Merchant {
    /// The loader replaces each line or kit by its items from `lowest_level` to `highest_level`.
    std::vector<Id<ItemKind>> sells;
    int lowest_level = 0;
    int highest_level = 1000;
    /// JSON: a list, or `true` for all and `false` for none.
    EnumSet<ItemSort> buys = EnumSet<ItemSort>::all();
    /// How many it has of the wares that can run out. One of each returns every `restock`.
    std::vector<std::pair<Id<ItemKind>, int>> stock;
    Duration restock{300'000};
    /// What it asks and what it pays, in percent of an item's value.
    double asks = 100;
    std::optional<double> pays;
    /// In place of `asks`.
    std::vector<std::pair<Id<ItemKind>, std::int64_t>> prices;
    Hours hours;
    Requirement requirement;
    EnumSet<Service> services;
    std::vector<Hireling> hires;
};

/// Section "npcs". `name` reads in mid-sentence: "the ogre".
struct NpcKind : Entry<NpcKind> {
    /// Lower case. The loader adds the words of the name, less articles and the like.
    std::vector<std::string> keywords;
    /// Optional: its line in a room, when it is not fighting.
    std::string presence;
    text::Pronoun pronouns = text::Pronoun::it;
    int level = 1;
    /// JSON may leave it out for the game's default tier.
    Id<Tier> tier;
    EnumSet<NpcFlag> flags;
    NpcAttack attack;
    bool shield = false;
    /// M9: percent of maximum health, in place of its tier's.
    std::optional<double> poise;
    /// By the number of players who face it.
    rules::Growth growth;
    std::vector<Id<Avoidance>> avoidances;
    Traits traits;
    std::vector<Tactic> tactics;
    std::vector<Drop> loot;
    /// They are for show, and are left in its corpse.
    std::vector<Drop> wears;
    /// It is in the world only at these times.
    Hours hours;
    /// The rooms that it walks between, in turn.
    std::vector<Id<RoomPlan>> patrol;
    /// In place of the game's wait between an NPC's moves.
    std::optional<Duration> pace;
    /// Whom it helps, besides its own kind.
    std::vector<Id<NpcKind>> kin;
    std::optional<Merchant> merchant;
    /// What it answers to `talk`, one at random.
    std::vector<std::string> says;
    /// What it does now and then while a player is there. The NPC is `{actor}`.
    std::vector<text::Template> idles;
    /// Filled in by the loader: those that it gives.
    std::vector<Id<Quest>> quests;

    /// Whether it roams, patrols or scavenges.
    [[nodiscard]] bool is_restless() const {
        return !patrol.empty() || flags.has_any({NpcFlag::Roams, NpcFlag::Scavenges});
    }
};

} // namespace ninefold::content
