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

struct DropInFull {
    Drop drop;
};

void describe(Fields& f, DropInFull& full) {
    f.type("drop", "Something that may be found. An item's id in its place is certain.");
    f.required("item", full.drop.item, "What it is.");
    f.optional("chance", full.drop.chance, "The chance, in percent.", percent);
}

struct SortsBought {
    EnumSet<ItemSort>& sorts;
};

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

template <>
void Codec<Drop>::read(Reader& reader, const Value& value, Drop& into, Range) {
    into = value.is(Value::Kind::text) ? Drop{read_afresh<Id<ItemKind>>(reader, value)}
                                       : read_afresh<DropInFull>(reader, value).drop;
}

template <>
Shape Codec<Drop>::shape(TypeShapes& shapes, Drop&, Range) {
    Shape id = shape_of<Id<ItemKind>>(shapes);
    id.nullable = false;
    return {.kind = Shape::Kind::either, .parts = {id, shape_of<DropInFull>(shapes)}};
}

template <>
struct Codec<SortsBought> {
    static void read(Reader& reader, const Value& value, SortsBought& into, Range /*range*/) {
        if (value.is(Value::Kind::list)) {
            read_value(reader, value, into.sorts);
        } else if (reader.expect(value, Value::Kind::boolean,
                                 R"(true, false, or a list like ["weapon"])")) {
            into.sorts = value.truth ? EnumSet<ItemSort>::all() : EnumSet<ItemSort>{};
        }
    }
    static Shape shape(TypeShapes& shapes, SortsBought& /*fallback*/, Range /*range*/) {
        return {.kind = Shape::Kind::either,
                .parts = {shape_of<bool>(shapes), shape_of<EnumSet<ItemSort>>(shapes)},
                .fallback = "true"};
    }
};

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
    f.optional("stock", keyed(merchant.stock), "Wares that run out, and how many of each it has.",
               {1, 1000});
    f.optional("restock_seconds", merchant.restock, "How long one of each takes to come back.",
               some_time);
    f.optional("asks", merchant.asks, "Its prices, in percent of an item's value.", {0, 100'000});
    f.optional("prices", keyed(merchant.prices), "Wares that it sells at a price of its own.",
               not_negative);
    f.optional("buys", SortsBought{merchant.buys},
               "Whether it buys from players, or which sorts of thing.");
    f.optional("pays", merchant.pays,
               "What it pays, in percent of an item's value; by default, the game's `resale`.",
               {0, 1000});
    f.optional("hours", merchant.hours, "When it trades; by default, always.");
    requirement_fields(
        f, merchant.requirement,
        "What a customer, {actor}, reads who is turned away. The merchant is {target}.");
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
    f.optional("wears", npc.wears,
               "What it is seen in, and leaves in its corpse. A weapon lends its verb, but no gear "
               "changes its figures.");
    f.optional("hours", npc.hours, "When it is in the world; by default, always.");
    f.optional("patrol", npc.patrol,
               "Rooms of one area that it walks to in turn, by the shortest way.");
    f.optional("pace_seconds", npc.pace, "The wait between its moves; by default, the game's.",
               {1, a_while.most});
    f.optional("kin", npc.kin, "Whom `helps_kin` means, besides its own kind.");
    f.check(npc.patrol.empty() || !npc.flags.has_any({NpcFlag::Roams, NpcFlag::Wanders}), "patrol",
            "an NPC that patrols can't also roam or wander");
    f.optional("merchant", npc.merchant, "Makes it a merchant.");
    f.optional("says", npc.says, "What it answers to `talk`, one at random.");
    f.optional("idles", npc.idles,
               "What it does now and then near a player who is not on the guided start. The NPC is "
               "{actor}.");
}

} // namespace ninefold::content
