#include "field_lists.hpp"

#include "ninefold/text/words.hpp"

namespace ninefold::content {
namespace {

constexpr std::size_t longest_name = 60;
constexpr auto shield_word = spelled("shield");

/// A weapon kind, or the word for a shield.
struct PlainKind {
    Id<WeaponKind>& id;
};

} // namespace

void describe(Fields& f, PlainItem& item);
void describe(Fields& f, Skills& skills);

template <>
struct Codec<PlainKind> {
    static void read(Reader& reader, const Value& value, PlainKind& into, Range /*range*/) {
        if (!text::same_word(value.text, shield_word.front())) {
            read_value(reader, value, into.id);
        }
    }
    static Shape shape(TypeShapes& shapes, PlainKind& /*fallback*/, Range /*range*/) {
        return {.kind = Shape::Kind::either,
                .parts = {shape_of<Id<WeaponKind>>(shapes),
                          {.kind = Shape::Kind::choice, .words = shield_word}}};
    }
};

/// A value that is a `Second` when it is of that kind of JSON, and otherwise a `First`.
template <class First, class Second, Value::Kind second_kind>
struct EitherCodec {
    using Either = std::variant<First, Second>;

    static void read(Reader& reader, const Value& value, Either& into, Range range) {
        if (value.is(second_kind)) {
            into = read_afresh<Second>(reader, value, range);
        } else {
            into = read_afresh<First>(reader, value, range);
        }
    }
    static Shape shape(TypeShapes& shapes, Either& /*fallback*/, Range range) {
        return {.kind = Shape::Kind::either,
                .parts = {shape_of<First>(shapes, range), shape_of<Second>(shapes, range)}};
    }
};

template <>
struct Codec<Held> : EitherCodec<Id<ItemKind>, PlainItem, Value::Kind::object> {};

template <>
struct Codec<Armour> : EitherCodec<double, BestKit, Value::Kind::text> {};

namespace {

void player_fields(Fields& f, Fighter& fighter) {
    f.optional("race", fighter.race, "By default, a race with no bonus and no ability.");
    f.optional("style", fighter.style, "By default, the game's default style.");
    f.optional("rank", fighter.rank, "Its rank in that style.", {1, Range::vast});
    f.optional("main", fighter.main, "What its main hand holds; by default, nothing.");
    f.optional("off", fighter.off, "What its off hand holds; by default, nothing.");
    f.optional("armour", fighter.armour,
               "Worn points, or the best set that its class may wear at its level.", not_negative);
    f.optional("gear", fighter.gear,
               "Gives it its class's armour and weapons, and spends its stat points.");
    f.optional("skills", fighter.skills, "Its skills, for rule sets that use them.");
    f.optional("plays", fighter.plays,
               "`skilled` follows its class's plays, `abilities` only those that use an ability, "
               "`reflex` those and a `dodge` at each danger, and `idle` types nothing.");
    f.optional(
        "slips", fighter.slips,
        "For `skilled`: the percent of the moments that call for a manoeuvre which it misses.",
        percent);
    f.optional("talents", fighter.talents, "The talents that it has chosen; by default, none.");
    f.optional("hero", fighter.hero, "An NPC that it has hired as a hero.");
    f.check(fighter.slips == 0 || fighter.plays == Plays::Skilled, "slips",
            R"("slips" is for a player whose "plays" is "skilled")");
    for (const char* key :
         {"race", "style", "rank", "main", "off", "armour", "gear", "skills", "talents", "hero"}) {
        f.check(f.given("class") || !f.given(key), key,
                quote(key) + " is for a player, and this fighter has no \"class\"");
    }
    f.check(f.given("class") || fighter.plays == Plays::Idle, "plays",
            "\"plays\" is for a player; an NPC follows its own tactics");
}

} // namespace

void describe(Fields& f, PlainItem& item) {
    f.type("plain item", "A weapon with no procs and no wounds, or a shield with no rating.");
    f.required("kind", PlainKind{item.kind}, "A kind of weapon, or `shield`.");
    f.optional("class", item.weapon_class, "A weapon's class.", {1, Range::vast});
    f.optional("hands", item.hands, "By default 1, and 2 for a bow.", {1, 2});
    f.check(item.kind || item.hands != 2, "hands", "a shield takes one hand");
}

void describe(Fields& f, Skills& skills) {
    f.type("set of skills", "What is left out is an NPC's of the same level.");
    f.optional("weapon", skills.weapon, "Weapon skill.", not_negative);
    f.optional("dodging", skills.dodging, "Dodging.", not_negative);
}

void describe(Fields& f, Fighter& fighter) {
    f.type("fighter", "A player (`class` and `level`), an NPC from the data (`npc`), or a plain "
                      "NPC (`level` and `tier`).");
    fighter_fields(f, fighter);
}

void fighter_fields(Fields& f, Fighter& fighter) {
    f.optional("name", fighter.name, "What the results call it.");
    f.optional("class", fighter.character_class, "A player's class.");
    f.optional("npc", fighter.npc, "An NPC from the data.");
    f.optional("tier", fighter.tier, "A plain NPC's tier.");
    f.optional("level", fighter.level, "Optional only for an NPC from the data.", not_negative);
    f.optional("stats", fighter.stats, "Its stats, before race, gear and effects.",
               {1, Range::vast});
    f.optional("effects", fighter.effects, "Effects that last the whole fight.");
    f.optional("opening", fighter.opening, "Lines that it types before the first round.");
    f.optional("every_round", fighter.every_round, "Lines that it types before every round.");
    player_fields(f, fighter);

    const bool player = static_cast<bool>(fighter.character_class);
    f.check(!player || !fighter.npc, "npc", R"(a fighter has "class" or "npc", not both)");
    f.check(!fighter.tier || (!player && !fighter.npc), "tier",
            R"("tier" is for a plain NPC, which has neither "class" nor "npc")");
    f.check(fighter.npc || fighter.level, "",
            R"(a fighter needs a "level", unless it names an "npc" from the data)");
    f.check(!player || fighter.level != 0, "level", "a player's level is at least 1");
    f.check(fighter.name.size() <= longest_name && fighter.name.find('\n') == std::string::npos,
            "name", "a name is one line of at most " + std::to_string(longest_name) + " bytes");
}

} // namespace ninefold::content
