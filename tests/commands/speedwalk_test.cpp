#include "support/arena.hpp"

namespace ninefold::testing {
namespace {

TEST_CASE("a route takes each of its steps, in either case", "[commands]") {
    Arena arena;
    auto& ann = arena.player("Ann").in("shrine");
    CHECK_THAT(ann.types("N2e"), InOrder({"The Yard", "The Lane", "The Den"}));
    CHECK(ann.vitals().ep == 52 - 1.5);
}

TEST_CASE("a route stops at a wall, at danger, and when EP runs out", "[commands][M5]") {
    Arena arena;
    auto& ann = arena.player("Ann");

    SECTION("a wall") {
        ann.types("2n1s");
        CHECK(ann.is_in("field"));
    }
    SECTION("danger") {
        arena.npc("wolf").in("lane");
        ann.types("2e");
        CHECK(ann.is_in("lane"));
    }
    SECTION("tiredness, which still allows a single step") {
        ann.with_ep(0.5).types("2e");
        CHECK(ann.is_in("lane"));
        ann.types("east");
        CHECK(ann.is_in("den"));
    }
}

TEST_CASE("a route of no steps, or of over 50, is refused whole", "[commands]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    const char* route = GENERATE("0n", "51n", "n25s25n", "99999999999999999999999n");
    CHECK_THAT(ann.types(route), Contains("from 1 to 50 steps"));
    CHECK(ann.is_in("yard"));
}

} // namespace
} // namespace ninefold::testing
