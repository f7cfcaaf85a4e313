#include "support/arena.hpp"

#include "ninefold/rules/defence.hpp"
#include "ninefold/world/gear.hpp"

#include <catch2/catch.hpp>

#include <map>
#include <set>

using namespace ninefold;
using namespace ninefold::testing;

TEST_CASE("a shipped kit stops 44, 40 or 36% of an equal's blow, at every kit level",
          "[shipped][G5]") {
    const auto [kit, stops] =
        GENERATE(table<std::string, double>({{"plate", 44}, {"leather", 40}, {"cloth", 36}}));
    Arena arena{shipped_data()};
    const content::Catalogue& data = arena.content();
    auto& ann = arena.player("Ann").race("human");

    for (int level = 2; level <= 100; level += level < 20 ? 3 : 5) {
        const auto set = arena.id(data.sets, kit + "-" + std::to_string(level));
        ann.level(level);
        for (const Id<content::ItemKind> piece : data.sets[set].pieces) {
            ann.wears(data.spelling(piece));
        }
        CAPTURE(kit, level);
        CHECK(rules::armour_reduction(data.rule_sets[data.game.default_rules].figures.armour,
                                      world::armour_points(arena.world(), *ann),
                                      level) == Approx(stops).margin(0.25));
    }
}

TEST_CASE("one-handed weapons, two-handed ones and bows ship in all ten classes", "[shipped][D1]") {
    std::map<std::string_view, std::set<int>> classes;
    for (const content::ItemKind& item : shipped_data()->items) {
        if (item.weapon) {
            const bool shoots = shipped_data()->weapon_kinds[item.weapon->kind].ranged;
            const char* grip = item.weapon->hands == 2 ? "two hands" : "one hand";
            classes[shoots ? "bow" : grip].insert(item.weapon->weapon_class);
        }
    }
    CHECK(classes["one hand"].size() == 10);
    CHECK(classes["two hands"].size() == 10);
    CHECK(classes["bow"].size() == 10);
}

TEST_CASE("shipped blunt weapons shake poise more than short blades", "[shipped][M9]") {
    const content::Catalogue& data = *shipped_data();
    const auto poise = [&](std::string_view kind) {
        return data.weapon_kinds[data.intern<content::WeaponKind>(kind)].poise;
    };
    CHECK(poise("mace") > poise("axe"));
    CHECK(poise("axe") > poise("sword"));
    CHECK(poise("sword") > poise("dagger"));
    CHECK(poise("dagger") > poise("bow"));
}

TEST_CASE("shipped weapons set off each size of flurry", "[shipped][C9]") {
    const auto [weapon, usual, critical] = GENERATE(table<const char*, int, int>(
        {{"wasp", 1, 2}, {"threshing-flail", 2, 3}, {"twinstring", 1, 3}}));
    const bool crits = GENERATE(false, true);
    Arena arena{shipped_data()};
    arena.dice.always(Roll::Proc).fix(Roll::Critical, crits ? 0 : 1);
    arena.npc("millford:dummy");
    arena.player("Ann").as("warrior").level(5).wields(weapon).types("kill dummy");

    const auto flurries = arena.events<world::FlurryBegan>();
    REQUIRE(flurries.size() == 1);
    CHECK(flurries[0].swings == (crits ? critical : usual));
}

TEST_CASE("shipped weapons cause each wound", "[shipped][M6]") {
    const auto [weapon, wound] = GENERATE(table<const char*, const char*>({
        {"saw-knife", "bleed"},
        {"wristbreaker", "arm-wound"},
        {"billhook", "leg-wound"},
        {"knotted-cudgel", "short-stun"},
    }));
    Arena arena{shipped_data()};
    arena.dice.always(Roll::Proc);
    auto& dummy = arena.npc("millford:dummy");
    arena.player("Ann").level(5).wields(weapon).types("kill dummy");
    CHECK(dummy.is_under(wound));
}

TEST_CASE("each shipped rune moves the figure that it is named for", "[shipped][H3][C1][E3][W5]") {
    using content::Modifier;
    Arena arena{shipped_data()};
    auto& ann = arena.player("Ann").wields("sabre-1", "dagger-1").wears("cloth-1-body");
    ann.wears("cloth-1-head").with_rune("accuracy").with_rune("critical", content::Slot::OffHand);
    ann.with_rune("armour", content::Slot::Head).with_rune("vitality", content::Slot::Body);

    CHECK(ann->modifier(Modifier::Hit) > 0);
    CHECK(ann->modifier(Modifier::Critical) > 0);
    CHECK(ann->modifier(Modifier::Armour) > 0);
    CHECK(ann->modifier(Modifier::Upkeep) < 0);
}
