#include "support/arena.hpp"

namespace ninefold::testing {
namespace {

TEST_CASE("a class, a style and an ability that exist only in JSON can be fought with", "[W2]") {
    Arena arena{R"({
      "classes": [{"id": "monk", "health": 300, "sp": 50, "avoidances": ["deflect"],
                   "critical": {"agility_share": 200}, "abilities": {"tiger-palm": 1}}],
      "avoidances": [{"id": "deflect", "chance": 100, "reduction": 50,
                      "message": "{actor} {deflect|deflects} {target's} blow."}],
      "cooldowns": [{"id": "crane-kick", "seconds": 6}],
      "styles": [{"id": "crane", "upkeep": 0.2, "modifiers": {"primary_hit": 6},
                  "procs": [{"on": ["avoid"], "cooldowns": ["crane-kick"],
                             "message": "{actor} {hop|hops} and {peck|pecks} {target}.",
                             "actions": [{"do": "damage", "amount": 30}]}]}],
      "effects": [{"id": "winded", "seconds": 4, "modifiers": {"hit": -40}}],
      "abilities": [{"id": "tiger-palm", "cost": {"sp": 15},
                     "message": "{actor's} palm strikes {target}.",
                     "actions": [{"do": "damage", "amount": 25}, {"do": "apply", "effect": "winded"}]}]
    })"};
    auto& ann = arena.player("Ann").as("monk").with(Stat::Agility, 50);
    auto& troll = arena.npc("troll");
    ann.types("style crane");
    ann.types("tiger palm troll");

    CHECK_THAT(ann.saw(),
               InOrder({"Your palm strikes the troll", "You hit the troll", "Health: 300",
                        "You deflect the troll's blow", "You hop and peck the troll"}));
    CHECK(each(ann.strikes(), &world::Strike::damage) == std::vector{25, 30});
    CHECK(ann.last_swing().damage == 4 + 6);
    CHECK(ann.last_swing().critical.chance == 5 + 20);
    CHECK(troll.last_swing().hit.chance == 50);

    arena.next_rounds(3);
    CHECK(times(ann.strikes()) == Times{0, 0, 6000});
    CHECK_THAT(ann.types("help tiger palm"), Contains("15 SP"));
}

TEST_CASE("a rule set that changes one figure keeps all the others", "[H2]") {
    Arena arena{R"({"rule_sets": [{"id": "classic", "hit": {"base": 70}}]})"};
    const auto swing = arena.player("Ann").level(3).swings_at(arena.npc("post"));
    CHECK(swing.hit.chance == 74);
    CHECK(swing.hit.flat_miss_chance == 5);
}

} // namespace
} // namespace ninefold::testing
