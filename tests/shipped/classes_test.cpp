#include "support/arena.hpp"

#include <catch2/catch.hpp>

#include <algorithm>

using namespace ninefold;
using namespace ninefold::testing;
using content::Modifier;

namespace {

/// Whether one of an ability's hits has a special critical.
bool has_special(const content::Ability& ability) {
    return std::ranges::any_of(ability.action_list.actions, [](const content::Action& action) {
        const auto* damage = std::get_if<content::Damage>(&action.what);
        return damage && damage->special;
    });
}

} // namespace

TEST_CASE("nine classes are shipped, with their own defences and criticals",
          "[shipped][W2][C3][G3]") {
    const auto [id, avoidance, sly] = GENERATE(table<const char*, std::string_view, bool>({
        {"warrior", "parry", false},
        {"paladin", "parry", false},
        {"ranger", "parry", false},
        {"cleric", "", false},
        {"mage", "", false},
        {"rogue", "evasion", true},
        {"thief", "evasion", true},
        {"assassin", "evasion", true},
        {"bard", "dance", false},
    }));
    const Arena arena{shipped_data()};
    const content::Catalogue& data = arena.content();
    const content::Class& own_class = data.classes[arena.id(data.classes, id)];

    CAPTURE(id);
    CHECK((own_class.avoidances.empty() ? "" : data.spelling(own_class.avoidances[0])) ==
          avoidance);
    CHECK(own_class.critical.agility_share == (sly ? 50 : 100));
    CHECK(own_class.critical.weapon_ceiling == (sly ? 85 : 100));
    CHECK(own_class.adrenaline == (own_class.name == "warrior"));
}

TEST_CASE("every shipped class starts armed, with 20 health, and learns all the way up",
          "[shipped][W2]") {
    const content::Catalogue& data = *shipped_data();
    for (const content::Class& own_class : data.classes) {
        CAPTURE(own_class.name);
        CHECK(own_class.health.at(1) == 20);
        CHECK(std::ranges::any_of(own_class.starts_with,
                                  [&](auto item) { return data.items[item].weapon.has_value(); }));
        REQUIRE(own_class.abilities.size() >= 8);
        CHECK(own_class.abilities[0].level == 1);
        CHECK(own_class.abilities[1].level <= 5);
        CHECK(own_class.abilities.back().level >= 80);
    }
}

TEST_CASE("a shipped human has no modifier that fights but a warrior's 40% block",
          "[shipped][G1][W2]") {
    Arena arena{shipped_data()};
    auto& ann = arena.player("Ann").race("human").level(100);
    for (const content::Class& own_class : arena.content().classes) {
        ann.as(arena.content().spelling(own_class.id));
        for (const Modifier modifier : values_of<Modifier>) {
            const bool blocks = own_class.name == "warrior" && modifier == Modifier::Block;
            CAPTURE(own_class.name, name_of(modifier));
            CHECK((modifier == Modifier::Picking || ann->modifier(modifier) == (blocks ? 40 : 0)));
        }
    }
}

TEST_CASE("a shipped cleric's Anvil of Kranos blocks 10% at level 31 and 20% at 100",
          "[shipped][G1]") {
    const auto [level, block] = GENERATE(table<int, double>({{30, 0}, {31, 10}, {100, 20}}));
    Arena arena{shipped_data()};
    auto& ann = arena.player("Ann").as("cleric").level(level).wields("mace-1", "shield-1");
    ann.types("cast anvil of kranos");
    CHECK(ann->modifier(Modifier::Block) == block);
}

TEST_CASE("the shipped abilities that should have a special critical do", "[shipped][C8]") {
    const Arena arena{shipped_data()};
    const auto& abilities = arena.content().abilities;
    for (const char* id : {"aimed-shot", "leg-shot", "head-shot", "heart-shot", "shiv", "spin-kick",
                           "shock", "spark-blast"}) {
        CAPTURE(id);
        CHECK(has_special(abilities[arena.id(abilities, id)]));
    }
}

TEST_CASE("a shipped gnome of any class has Spark Blast", "[shipped][W2]") {
    Arena arena{shipped_data()};
    arena.npc("millford:dummy");
    auto& ann = arena.player("Ann").race("gnome").as("warrior");
    ann.types("spark blast dummy");
    CHECK(arena.content().spelling(ann.last_strike().ability) == "spark-blast");
    CHECK(arena.content().races.size() >= 4);
}

TEST_CASE("every shipped ability can be typed by name, in its class's starting gear",
          "[shipped][W2]") {
    const content::Catalogue& data = *shipped_data();
    for (const content::Class& own_class : data.classes) {
        for (const content::Lesson& lesson : own_class.abilities) {
            const content::Ability& ability = data.abilities[lesson.ability];
            Arena arena{shipped_data()};
            arena.npc("millford:lurcher");
            auto& ann = arena.player("Ann").as(data.spelling(own_class.id)).level(lesson.level);
            const auto second = own_class.starts_with.at(1);
            const bool held = data.items[second].shield || data.items[second].weapon;
            ann.wields(data.spelling(own_class.starts_with[0]), held ? data.spelling(second) : "");
            ann->vitals.adrenaline = 100;
            if (ability.needs.hidden) {
                ann.under("hidden");
            }

            const bool aimed = ability.target == content::Targeting::Enemy;
            CAPTURE(ability.name, ann.types(ability.name + (aimed ? " lurcher" : "")));
            const auto used = arena.events<world::AbilityUsed>();
            CHECK((used.size() == 1 && used[0].ability == ability.id));
        }
    }
}
