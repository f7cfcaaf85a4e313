#include "field_lists.hpp"

namespace ninefold::content {
namespace {

constexpr Range poise_range{1, 1000};

template <class To, class From>
std::vector<Id<To>> recast(const std::vector<Id<From>>& ids) {
    std::vector<Id<To>> same;
    same.reserve(ids.size());
    for (const Id<From> id : ids) {
        same.push_back({id.symbol});
    }
    return same;
}

} // namespace

void describe(Fields& f, Tier& tier) {
    entry_fields(f, tier, "How hard an NPC is for its level (W7).");
    f.optional("health", tier.health, "Multiplies its health.", {0.001, 1000});
    f.optional("damage", tier.damage, "Multiplies its damage.", multiplier);
    f.optional("mitigation", tier.mitigation, "The percent of each swing that it ignores.",
               percent);
    f.optional("reward", tier.reward, "Multiplies its experience and coins.", multiplier);
    f.required("poise", tier.poise, "Its poise, in percent of its health (M9).", poise_range);
    f.optional("steadied_growth_seconds", tier.steadied_growth,
               "How much longer it is immune after each further stun in one fight (W8).", a_while);
    f.optional("meant_for", tier.meant_for,
               "Has `balance` study each NPC of this tier, against one player or parties.");
    f.optional("tactics", tier.tactics, "How an NPC fights when it has no tactics of its own.");
}

void describe(Fields& f, NpcAttack& attack) {
    f.type("NPC attack", "How an NPC swings. Its damage comes from its level and tier.");
    f.optional("verb", attack.verb, "What it does to a target.");
    f.optional("damage_type", attack.damage_type, "The type of its damage.");
    f.optional("ranged", attack.ranged, "Whether it shoots.");
}

void describe(Fields& f, Drop& drop) {
    f.type("drop", "Something that may be found in a corpse or a container.");
    f.required("item", drop.item, "What it is.");
    f.optional("chance", drop.chance, "The chance, in percent.", percent);
}

void describe(Fields& f, Hireling& hireling) {
    f.type("hireling", "An ally for sale. It comes at its buyer's level.");
    f.required("npc", hireling.npc, "Who it is.");
    f.optional("as", hireling.bond, "What it becomes to its buyer.");
    f.required("price", hireling.price, "Its price, which can grow with the buyer's level.",
               not_negative);
}

void describe(Fields& f, Merchant& merchant) {
    auto wares = recast<Ware>(merchant.sells);
    f.type("merchant", "What an NPC sells and does for coins (W5).");
    f.optional("sells", wares, "Its stock. A line or kit stands for its items within `levels`.");
    f.optional("levels", LevelSpan{merchant.lowest_level, merchant.highest_level},
               "The lowest and highest grades that it stocks.");
    f.optional("buys", merchant.buys, "Whether it buys from players.");
    f.optional("services", merchant.services, "The work that it does on gear.");
    f.optional("hires", merchant.hires, "The allies that it sells.");
    merchant.sells = recast<ItemKind>(wares);
}

void describe(Fields& f, NpcKind& npc) {
    entry_fields(f, npc, "A kind of NPC. A name, a level and a tier are enough.",
                 "As it reads in mid-sentence: \"the ogre\".");
    f.optional("keywords", Keywords{npc.keywords}, "Words for it, besides those of its name.");
    f.optional("presence", npc.presence, "Its line in a room, when it is not fighting.");
    f.optional("pronouns", npc.pronouns, "How messages refer to it.");
    f.optional("level", npc.level, "Its level; 0 is for training dummies.", any_level);
    f.optional("tier", npc.tier, "Its tier; by default, the game's.");
    f.optional("flags", npc.flags, "How it behaves.");
    f.optional("attack", npc.attack, "How it swings.");
    f.optional("shield", npc.shield, "Whether it counts as holding a shield.");
    f.optional("poise", npc.poise, "Its poise in percent of its health, in place of its tier's.",
               poise_range);
    f.optional("growth", npc.growth, "How it grows with the number of players who face it.");
    zone_field(f, npc.traits);
    f.optional("avoidances", npc.avoidances, "Its avoidances, tried in this order.");
    trait_fields(f, npc.traits);
    f.optional("tactics", npc.tactics, "The abilities that it uses; the first that applies.");
    f.optional("loot", npc.loot, "What it may leave, each rolled apart.");
    f.optional("merchant", npc.merchant, "Makes it a merchant.");
    f.optional("says", npc.says, "What it answers to `talk`, one at random.");
    f.optional("idles", npc.idles,
               "What it does now and then near a player who is not on the guided start. The NPC is "
               "{actor}.");
}

} // namespace ninefold::content
