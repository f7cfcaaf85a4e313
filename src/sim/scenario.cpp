#include "ninefold/sim/scenario.hpp"

#include "scenario_checks.hpp"

#include "ninefold/content/codecs.hpp"
#include "ninefold/content/load.hpp"
#include "ninefold/content/schema.hpp"
#include "ninefold/text/words.hpp"

namespace ninefold::sim {
namespace {

constexpr content::Range repetitions{1, 100'000'000};
constexpr std::size_t largest_side = 50;
constexpr std::size_t longest_name = 60;
constexpr auto shield_word = spelled("shield");

/// A weapon kind, or the word for a shield.
struct PlainKind {
    Id<content::WeaponKind>& id;
};

} // namespace

void describe(content::Fields& f, PlainItem& item);
void describe(content::Fields& f, Skills& skills);
void describe(content::Fields& f, Fighter& fighter);
void describe(content::Fields& f, Scenario& scenario);

} // namespace ninefold::sim

namespace ninefold::content {

template <>
struct Codec<sim::PlainKind> {
    static void read(Reader& reader, const Value& value, sim::PlainKind& into, Range /*range*/) {
        if (!text::same_word(value.text, sim::shield_word.front())) {
            read_value(reader, value, into.id);
        }
    }
    static Shape shape(TypeShapes& shapes, sim::PlainKind& /*fallback*/, Range /*range*/) {
        return {.kind = Shape::Kind::either,
                .parts = {shape_of<Id<WeaponKind>>(shapes),
                          {.kind = Shape::Kind::choice, .words = sim::shield_word}}};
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
struct Codec<sim::Held> : EitherCodec<Id<ItemKind>, sim::PlainItem, Value::Kind::object> {};

template <>
struct Codec<sim::Armour> : EitherCodec<double, sim::Kit, Value::Kind::text> {};

} // namespace ninefold::content

namespace ninefold::sim {
namespace {

void player_fields(content::Fields& f, Fighter& fighter) {
    f.optional("race", fighter.race, "By default, a race with no bonus and no ability.");
    f.optional("style", fighter.style, "By default, the game's default style.");
    f.optional("rank", fighter.rank, "Its rank in that style.", {1, content::Range::vast});
    f.optional("main", fighter.main, "What its main hand holds; by default, nothing.");
    f.optional("off", fighter.off, "What its off hand holds; by default, nothing.");
    f.optional("armour", fighter.armour,
               "Worn points, or the best set that its class may wear at its level.",
               content::not_negative);
    f.optional("gear", fighter.gear,
               "Gives it its class's armour and weapons, and spends its stat points.");
    f.optional("skills", fighter.skills, "Its skills, for rule sets that use them.");
    f.optional("plays", fighter.plays,
               "`skilled` follows its class's plays, `abilities` only those that use an ability, "
               "and `idle` types nothing.");
    for (const char* key : {"race", "style", "rank", "main", "off", "armour", "gear", "skills"}) {
        f.check(f.given("class") || !f.given(key), key,
                content::quote(key) + " is for a player, and this fighter has no \"class\"");
    }
    f.check(f.given("class") || fighter.plays == Plays::Idle, "plays",
            "\"plays\" is for a player; an NPC follows its own tactics");
}

} // namespace

void describe(content::Fields& f, PlainItem& item) {
    f.type("plain item", "A weapon with no procs and no wounds, or a shield with no rating.");
    f.required("kind", PlainKind{item.kind}, "A kind of weapon, or `shield`.");
    f.optional("class", item.weapon_class, "A weapon's class.", {1, content::Range::vast});
    f.optional("hands", item.hands, "By default 1, and 2 for a bow.", {1, 2});
    f.check(item.kind || item.hands != 2, "hands", "a shield takes one hand");
}

void describe(content::Fields& f, Skills& skills) {
    f.type("set of skills", "What is left out is an NPC's of the same level.");
    f.optional("weapon", skills.weapon, "Weapon skill.", content::not_negative);
    f.optional("dodging", skills.dodging, "Dodging.", content::not_negative);
}

void describe(content::Fields& f, Fighter& fighter) {
    f.type("fighter", "A player (`class` and `level`), an NPC from the data (`npc`), or a plain "
                      "NPC (`level` and `tier`).");
    f.optional("name", fighter.name, "What the results call it.");
    f.optional("class", fighter.character_class, "A player's class.");
    f.optional("npc", fighter.npc, "An NPC from the data.");
    f.optional("tier", fighter.tier, "A plain NPC's tier.");
    f.optional("level", fighter.level, "Optional only for an NPC from the data.",
               content::not_negative);
    f.optional("stats", fighter.stats, "Its stats, before race, gear and effects.",
               {1, content::Range::vast});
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

void describe(content::Fields& f, Scenario& scenario) {
    std::string unused;
    int format = content::data_format;
    f.type("scenario", "Fights for `ninefold sim` to run.");
    f.optional("$schema", unused, "The schema, for editors.");
    f.optional("format", format, "The version of this file's format.", {1, content::data_format});
    f.optional("description", content::Prose{unused}, "A note for whoever reads the file.");
    f.optional("seed", scenario.seed, "The same seed gives the same results.");
    f.optional("rules", scenario.rules, "The rule set; by default, the game's.");
    f.optional("fights", scenario.fights, "How many fights to run.", repetitions);
    f.optional("rounds", scenario.rounds,
               "In place of `fights`: one fight of this many rounds, with vitals refilled after "
               "each.",
               repetitions);
    f.required("sides", scenario.sides, "Two lists of fighters.");
    f.check(!f.given("fights") || !scenario.rounds, "rounds",
            R"(a scenario has "fights" or "rounds", not both)");
    f.check(scenario.sides.size() == 2, "sides", "a scenario needs exactly two sides");
    for (const std::vector<Fighter>& side : scenario.sides) {
        f.check(!side.empty() && side.size() <= largest_side, "sides",
                "each side needs from 1 to " + std::to_string(largest_side) + " fighters");
    }
}

std::string scenario_schema() {
    content::TypeShapes shapes;
    return content::json_schema(content::shape_of<Scenario>(shapes));
}

std::optional<Scenario> read_scenario(const content::Source& source,
                                      const content::Catalogue& catalogue,
                                      content::Report& report) try {
    const std::optional<content::Value> root = content::parse_json(source, report);
    if (!root) {
        return std::nullopt;
    }
    const content::Names names{catalogue};
    content::Reader reader{report, names};
    auto scenario = content::read_afresh<Scenario>(reader, *root);
    check_fighters(scenario, *root, catalogue, reader);
    return report.errors() == 0 ? std::optional{std::move(scenario)} : std::nullopt;
} catch (const content::TooLarge& fault) {
    report.stopped_by(fault);
    return std::nullopt;
}

} // namespace ninefold::sim
