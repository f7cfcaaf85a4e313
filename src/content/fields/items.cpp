#include "field_lists.hpp"

#include "ninefold/core/sort_by.hpp"

#include <cmath>

namespace ninefold::content {

template <>
void Codec<Grades>::read(Reader& reader, const Value& value, Grades& into, Range) {
    if (!reader.expect(value, Value::Kind::object,
                       R"(an object like {"1": "rusty", "10": "iron"})")) {
        return;
    }
    into.all.clear();
    for (const Value& member : value.children) {
        const auto level = reader.numeral(member);
        auto word = read_afresh<std::string>(reader, member);
        if (level && *level == std::clamp(std::floor(*level), 1.0, player_level.most)) {
            into.all.push_back({static_cast<int>(*level), std::move(word)});
        } else if (level) {
            reader.refuse(key_of(member), "a level " + player_level.text());
        }
    }
    sort_by(into.all, &Grade::level);
    if (value.children.empty()) {
        reader.error(value.place, "there must be at least one grade");
    }
}

template <>
Shape Codec<Grades>::shape(TypeShapes&, Grades&, Range) {
    return table_of({.kind = Shape::Kind::numeral}, {});
}

void describe(Fields& f, WeaponKind& kind) {
    entry_fields(f, kind, "A kind of weapon, such as a sword or a bow.");
    f.required("verb", kind.verb, "What it does to a target.");
    f.required("damage_type", kind.damage_type, "The type of its damage.");
    f.optional("ranged", kind.ranged, "Whether it shoots (D3, M7).");
    f.optional("poise", kind.poise, "What its damage is multiplied by to fill poise (M9).",
               multiplier);
}

void describe(Fields& f, ArmourCategory& category) {
    entry_fields(f, category, "A weight of armour, which a class may or may not wear.");
}

namespace {

constexpr Range weapon_classes{1, 100};

void weapon_fields(Fields& f, Weapon& weapon) {
    f.required("kind", weapon.kind, "Its kind.");
    f.optional("hands", weapon.hands, "How many hands it takes.", {1, 2});
    f.optional("damage_type", weapon.damage_type, "In place of its kind's.");
}

/// What an item and a line have in common.
void gear_fields(Fields& f, ItemKind& item, bool is_weapon) {
    f.optional("keywords", Keywords{item.keywords}, "Words for it, besides those of its name.");
    f.optional("slot", item.slot, "Where it is worn. Weapons and shields need none.");
    f.optional("shield", item.shield, "Whether it is a shield.");
    f.optional("category", item.category,
               "Its armour category. Without one, any class can wear it.");
    trait_fields(f, item.traits);
    f.optional("use", item.use, "What using it does.");
    f.optional("presence", item.presence, "Its line in a room, when it lies there.");
    f.optional("details", item.details, "What else about it can be looked at.");
    f.optional("writing", Prose{item.writing}, "What `read` shows.");
    f.optional("light", item.light,
               "It lights the room where it is carried or lies, unless it is doused or in a bag.");
    f.optional("boat", item.boat, "Whoever carries it can cross a terrain that `needs_boat`.");
    f.optional("no_drop", item.no_drop, "It can't be left anywhere.");
    f.optional("no_trade", item.no_trade, "It can't be given away or sold.");
    f.optional("sort", item.sort, "What merchants take it for; by default, what it plainly is.");
    f.check(item.slot != Slot::OtherFinger && item.slot != Slot::OtherWrist, "slot",
            R"(write "finger" or "wrist"; a second one goes on the other hand by itself)");
    const bool in_hand = item.slot == Slot::MainHand || item.slot == Slot::OffHand;
    f.check(!is_weapon || !item.shield, "shield", "an item cannot be both a weapon and a shield");
    f.check(!is_weapon || !item.slot || in_hand, "slot", "a weapon goes in a hand");
    f.check(!item.shield || item.slot.value_or(Slot::OffHand) == Slot::OffHand, "slot",
            "a shield goes in the off hand");
}

void grades_field(Fields& f, Grades& grades) {
    f.required("grades", grades, "The levels that it is made at, each with its word for {grade}.");
}

} // namespace

void describe(Fields& f, Weapon& weapon) {
    f.type("weapon", "What makes an item a weapon.");
    weapon_fields(f, weapon);
    f.optional("class", weapon.weapon_class, "Sets its damage band (D1).", weapon_classes);
}

void describe(Fields& f, LineWeapon& line) {
    f.type("line weapon", "What makes each item of a line a weapon.");
    weapon_fields(f, line.weapon);
    f.required("class", line.weapon_class, "Its class by level, rounded down (D1).",
               weapon_classes);
}

void describe(Fields& f, ItemUse& use) {
    f.type("use", "What using an item does, at the item's level.");
    f.optional("command", use.command, "The command that uses it. `use` always does.");
    requirement_fields(f, use.requirement);
    action_list_fields(f, use.action_list, "Its line. The user is {actor}.");
    f.optional("ability", use.ability,
               "In place of `actions`: it uses this, with no cost and no cooldown.");
    f.optional("charges", use.charges, "How often it can be used.", {1, 1000});
    f.optional("endless", use.endless,
               "It is never used up, and can be used where it lies, as a fountain is.");
    f.optional("refillable", use.refillable,
               "It outlasts its charges, and `fill` renews them at an endless `drink`.");
    f.check(!use.ability || use.action_list.actions.empty(), "ability",
            R"(this has "ability" or "actions", not both)");
    f.check(!use.endless || (use.charges == 1 && !use.refillable), "endless",
            "what is endless has no charges, and needs no filling");
}

void describe(Fields& f, Container& container) {
    f.type("container", "What lets an item hold others. No container goes inside another.");
    f.optional("holds", container.holds, "How many items it has room for.", {1, 200});
    lock_fields(f, container.lock);
    f.check(container.lock.starts != Latch::Locked || container.lock.key ||
                container.lock.pick_level,
            "starts", R"(a lock needs a "key" or a "pick_level")");
    f.check(container.lock.starts != Latch::Barred, "starts", "only a door can be barred");
    f.optional("contents", container.contents,
               "What it is found with in a room, each rolled apart.");
}

void describe(Fields& f, ItemKind& item) {
    entry_fields(f, item, "A kind of item.", "With its article: \"a rusty sword\".");
    f.optional("level", item.level, "The least level that can use it.", any_level);
    f.optional("value", item.value, "Its price in coins.", not_negative);
    f.optional("rating", item.rating, "Its armour points (G5).", figure);
    f.optional("weapon", item.weapon, "Makes it a weapon.");
    f.optional("container", item.container, "Makes it a container.");
    f.optional("fixed", item.fixed, "It can't be picked up.");
    f.optional("coins", item.coins,
               "Makes it a pile of this many, which a player who takes it gets in its place.",
               not_negative);
    f.optional("leads_to", item.portal,
               "Lets it be entered. A room that places a `fixed` one has it as an exit.");
    f.check(!item.portal || !item.portal->door, "leads_to",
            "a thing to enter can't have a door; write it as a named exit");
    f.check(item.coins == 0 || !item.container, "coins", "a pile of coins can't be a container");
    gear_fields(f, item, item.weapon.has_value());
}

void describe(Fields& f, GearLine& line) {
    entry_fields(f, line, "One item in many grades. It makes an item ID-LEVEL for each.",
                 "With its article: \"a {grade} longsword\".");
    grades_field(f, line.grades);
    f.optional("value", line.value, "Its price in coins, by level.", not_negative);
    f.optional("rating", line.rating, "Its armour points, by level.", figure);
    f.optional("weapon", line.weapon, "Makes it a weapon.");
    gear_fields(f, line.item, line.weapon.has_value());
}

void describe(Fields& f, KitPiece& piece) {
    f.type("kit piece", "One piece of a kit.");
    f.required("slot", piece.slot, "Where it is worn.");
    f.required("name", Label{piece.name}, "With its article: \"a {grade} helm\".");
    f.optional("description", Prose{piece.description}, "In place of the kit's.");
    f.optional("keywords", Keywords{piece.keywords}, "Words for it, besides those of its name.");
    f.optional("share", piece.share, "Its part of the kit's rating and value, against the others'.",
               {0.001, 1000});
    trait_fields(f, piece.traits);
}

void describe(Fields& f, Kit& kit) {
    entry_fields(f, kit,
                 "A suit of armour in many grades. For each it makes the items ID-LEVEL-SLOT, and "
                 "the set ID-LEVEL, which has the kit's modifiers, resists, states and procs.");
    grades_field(f, kit.grades);
    f.required("category", kit.category, "Its armour category.");
    f.required("stops", kit.stops,
               "The percent of an equal's blow that it stops, set bonus included, by level.",
               percent);
    f.optional("value", kit.value, "The price of all its pieces together, by level.", not_negative);
    f.required("pieces", kit.pieces, "Its pieces, each in a slot of its own.");
    trait_fields(f, kit.traits);
    EnumSet<Slot> filled;
    for (const KitPiece& piece : kit.pieces) {
        f.check(!filled.has(piece.slot), "pieces", "two pieces of this kit have the same slot");
        filled.add(piece.slot);
    }
    f.check(!kit.pieces.empty(), "pieces", "a kit needs at least one piece");
}

void describe(Fields& f, ItemSet& set) {
    entry_fields(f, set, "Items that give a bonus while all of them are worn.");
    f.required("pieces", set.pieces, "Its items. An item can be in only one set.");
    f.optional("level", set.level, "The level that its amounts are worked out for.", any_level);
    trait_fields(f, set.traits);
    f.check(!set.pieces.empty(), "pieces", "a set needs at least one piece");
}

void describe(Fields& f, Rune& rune) {
    entry_fields(f, rune, "A rune that merchants set (W5). Its amounts use the item's level.");
    f.required("price", rune.price, "What it costs to have set.", not_negative);
    f.optional("slots", rune.slots, "Where the item must be worn; by default, anywhere.");
    trait_fields(f, rune.traits);
}

} // namespace ninefold::content
