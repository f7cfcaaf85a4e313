#include "support/arena.hpp"

using namespace ninefold;
using namespace ninefold::testing;

using content::Slot;

namespace {

Actor& customer_in(Arena& arena) {
    arena.npc("merchant");
    return arena.player("Ann").with_coins(1000);
}

} // namespace

TEST_CASE("goods cost their value, and sell for a quarter of it by condition", "[W5]") {
    Arena arena;
    auto& ann = customer_in(arena);
    CHECK_THAT(ann.types("list"), Contains("a sword") && Contains("the horse"));
    ann.types("buy 2 sword");
    CHECK(ann->coins == 800);
    ann->inventory.back().condition = 40;
    CHECK_THAT(ann.types("value sword"), Contains("25 coins"));
    ann.types("sell all.sword");
    CHECK(ann->coins == 800 + 25 + 10);
    CHECK(ann->inventory.empty());
}

TEST_CASE("buying to sell never makes a profit, even in social attire", "[W5]") {
    Arena arena;
    auto& ann = customer_in(arena);
    ann.types("dress");
    arena.wait(4s);
    ann.types("buy sword");
    CHECK(ann->coins == 910);
    ann.types("sell sword");
    CHECK(ann->coins == 935);
}

TEST_CASE("an impossible purchase changes nothing", "[W5]") {
    Arena arena;
    auto& ann = customer_in(arena);
    CHECK_FALSE(ann.types(GENERATE("buy -1 sword", "buy 0 sword", "buy 11 sword", "buy 61 bandage",
                                   "buy 9223372036854775807 sword", "buy all", "buy moon",
                                   "buy 2 hound", "hire sword"))
                    .empty());
    CHECK(ann->coins == 1000);
    CHECK(ann->inventory.empty());
    CHECK(ann->retinue.empty());
}

TEST_CASE("a line's plain name buys the best grade that the customer can use", "[W5]") {
    Arena arena{R"({
        "lines": [{"id": "pike", "name": "a {grade} pike", "value": 1,
                   "weapon": {"kind": "sword", "class": 1},
                   "grades": {"1": "bent", "10": "iron", "20": "steel"}}],
        "npcs": [{"id": "smith", "name": "the smith", "merchant": {"sells": ["pike"]}}]})"};
    arena.npc("smith");
    auto& ann = arena.player("Ann").level(15).with_coins(10);
    CHECK_THAT(ann.types("buy pike"), Contains("an iron pike"));
    CHECK_THAT(ann.types("buy steel pike"), InOrder({"a steel pike", "must be level 20"}));
}

TEST_CASE("a repair costs by the damage, and only once", "[W5]") {
    Arena arena;
    auto& ann = customer_in(arena).wields("sword");
    ann.item(Slot::MainHand).condition = 50;
    ann.types("repair");
    ann.types("repair sword");
    CHECK(ann.item(Slot::MainHand).condition == 100);
    CHECK(ann->coins == 1000 - 15);
}

TEST_CASE("edges, spikes and runes go only where they fit, once each", "[W5]") {
    Arena arena;
    auto& ann = customer_in(arena).wields("sword", "shield");
    const std::string rune = GENERATE("rune sword accuracy", "rune accuracy sword");
    for (int time = 0; time < 2; ++time) {
        ann.types("sharpen shield");
        ann.types("spike sword");
        ann.types("sharpen");
        ann.types("spike");
        ann.types(rune);
    }
    CHECK(ann.item(Slot::MainHand).edge == 300);
    CHECK(ann.item(Slot::OffHand).spiked);
    CHECK(ann->modifier(content::Modifier::Hit) == 3);
    CHECK(ann->coins == 1000 - 10 - 25 - 100);
}

TEST_CASE("a hireling comes at its buyer's level, up to the limit of its kind", "[W6]") {
    Arena arena;
    auto& ann = customer_in(arena).level(12);
    ann.types("hire champion");
    CHECK_THAT(ann.types("buy hero"), Contains("another hero"));
    REQUIRE(ann->retinue.size() == 1);
    CHECK(arena.actor(ann->retinue.front())->level == 12);
    CHECK(ann->coins == 800);
    ann.types("dismiss champion");
    CHECK(ann->retinue.empty());
}
