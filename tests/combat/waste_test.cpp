#include "support/arena.hpp"

namespace ninefold::testing {
namespace {

TEST_CASE("a bandage is kept when its patient is not bleeding", "[M6]") {
    Arena arena;
    auto& ann = arena.player("Ann").carries("bandage").with_health(10);
    auto& bob = arena.player("Bob");
    if (GENERATE(false, true)) {
        ann.attacks(arena.npc("post"));
    }
    CHECK_THAT(ann.types("bandage"), Contains("You have no need of a bandage"));
    ann.under("bleed");
    CHECK_THAT(ann.types("bandage bob"), Contains("Bob has no need of a bandage"));
    arena.next_round();
    CHECK(ann->inventory.size() == 1);
    bob.under("bleed");
    ann.types("bandage bob");
    arena.next_round();
    CHECK(ann->inventory.empty());
    CHECK_FALSE(bob.is_under("bleed"));
}

TEST_CASE("a queued potion is kept if the need has passed by its turn", "[R7]") {
    Arena arena;
    auto& ann = arena.player("Ann").carries("potion").with_health(950);
    auto& bob = arena.player("Bob");
    ann.attacks(arena.npc("post"));
    bob.types("mend ann");
    ann.types("quaff potion");
    arena.next_round();
    CHECK(ann.vitals().health == 1000);
    CHECK(ann->inventory.size() == 1);
    CHECK(ann.was_told("use.needless"));
}

TEST_CASE("a potion whose effect would not be renewed is kept", "[W8]") {
    Arena arena{R"({"effects": [{"id": "keen", "stacking": "ignore"}]})"};
    auto& ann = arena.player("Ann").carries("elixir").carries("elixir");
    ann.types("quaff elixir");
    ann.types("quaff elixir");
    CHECK(ann->inventory.size() == 1);
}

} // namespace
} // namespace ninefold::testing
