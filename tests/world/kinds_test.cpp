#include "support/arena.hpp"

#include <fmt/core.h>

namespace ninefold::testing {
namespace {

TEST_CASE("a class learns its abilities by level", "[W2]") {
    Arena arena;
    const int level = GENERATE(19, 20);
    auto& ann = arena.player("Ann").level(level);
    arena.npc("post");
    ann.types("cast smite post");
    CHECK(ann.strikes().size() == (level == 20 ? 1U : 0U));
}

TEST_CASE("a race brings abilities of its own", "[W2]") {
    Arena arena;
    const std::string_view race = GENERATE("human", "gnome");
    auto& ann = arena.player("Ann").race(race);
    arena.npc("post");
    ann.types("cast spark blast post");
    CHECK(ann.strikes().size() == (race == "gnome" ? 1U : 0U));
}

TEST_CASE("a class wears only its own armour categories", "[W2][G5]") {
    Arena arena;
    auto& ann = arena.player("Ann").as("mage").carries("helm").carries("jerkin");
    ann.types("wear helm");
    ann.types("wear jerkin");
    CHECK_FALSE(ann->equipment[Slot::Head]);
    CHECK(ann->equipment[Slot::Body]);
}

TEST_CASE("a stat stays within its cap, whatever is added to it", "[W2]") {
    Arena arena;
    auto& ann = arena.player("Ann").with(Stat::Strength, 45).wears("ring").under("might");
    CHECK(ann->stat(Stat::Strength) == 50);
}

TEST_CASE("a name, a level and a tier make a working NPC", "[W7]") {
    const auto [tier, health, damage, mitigation, reward] =
        GENERATE(table<const char*, double, double, double, double>({
            {"trivial", 0.5, 0.6, 0, 0.4},
            {"normal", 1, 1, 5, 1},
            {"tough", 1.3, 1.15, 15, 1.8},
            {"elite", 1.6, 1.2, 25, 3.5},
            {"boss", 3.5, 1.5, 35, 10},
        }));
    CAPTURE(tier);
    Arena arena{fmt::format(
        R"({{"npcs": [{{"id": "yeti", "name": "the yeti", "level": 100, "tier": "{}"}}]}})", tier)};
    auto& ann = arena.player("Ann").level(99);
    auto& yeti = arena.npc("yeti");
    arena.dice.fix(Roll::Damage, 1);
    CHECK(yeti.vitals().health == Approx(800 * health));

    ann.types("kill yeti");
    CHECK(yeti.last_swing().finished == Approx(84 * damage));
    CHECK(ann.last_swing().defence.armour.percent == mitigation);

    yeti.with_health(1);
    arena.next_round();
    CHECK(ann->player->experience == std::llround(1100 * reward * 1.08)); // One level above her.
}

} // namespace
} // namespace ninefold::testing
