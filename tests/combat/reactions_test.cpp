#include "support/arena.hpp"

namespace ninefold::testing {
namespace {

/// An ability that swings in phase 1, so that later orders come between a block and phase 7.
constexpr std::string_view quick_swings = R"({
    "abilities": [{"id": "jab", "description": "Swings at once.", "actions": [{"do": "swing"}]}],
    "classes": [{"id": "fencer", "extends": "commoner", "description": "Jabs.",
                 "abilities": {"jab": 1}}]})";

} // namespace

TEST_CASE("a retaliation does not cross rooms", "[R4][S2]") {
    Arena arena{quick_swings};
    auto& ann = arena.player("Ann").as("fencer").wields("sword");
    auto& bob = arena.player("Bob").as("warrior").wields("sword", "shield").style("bulwark");
    ann.attacks(bob);
    arena.dice.next(Roll::Block, {0});
    arena.forget();
    ann.types("jab bob");

    std::size_t retaliations = 0;
    SECTION("both stay") {
        retaliations = 1;
    }
    SECTION("the defender flees") {
        bob.types("flee");
    }
    arena.next_round();
    REQUIRE(ann.swings().front().result == SwingResult::Blocked);
    CHECK(bob.strikes().size() == retaliations);
}

TEST_CASE("a shipped Bulwark warrior who flees rapid fire leaves no blow behind", "[R4][S2]") {
    Arena arena{shipped_data()};
    auto& ann = arena.player("Ann").as("ranger").level(70).wields("longbow-1");
    auto& bob = arena.player("Bob").as("warrior").level(70).wields("longsword-1", "shield-1");
    bob.style("bulwark", 15);
    ann.attacks(bob);
    arena.dice.always(Roll::Block);
    arena.forget();
    ann.types("rapid fire");
    bob.types("flee");
    arena.next_round();

    REQUIRE(bob->room != ann->room);
    REQUIRE(ann.swings().front().result == SwingResult::Blocked);
    CHECK(bob.strikes().empty());
}

TEST_CASE("spikes strike only while their shield is still held", "[R4][G1]") {
    Arena arena{quick_swings};
    auto& ann = arena.player("Ann").as("fencer").wields("sword");
    auto& bob = arena.player("Bob").as("warrior").wields("sword", "shield").carries("greatsword");
    bob.item(Slot::OffHand).spiked = true;
    ann.attacks(bob);
    arena.dice.next(Roll::Block, {0});
    arena.forget();
    ann.types("jab bob");

    std::size_t strikes = 0;
    SECTION("it is kept") {
        strikes = 1;
    }
    SECTION("it is removed") {
        bob.types("remove shield");
    }
    SECTION("it makes way for a two-handed weapon") {
        bob.types("wield greatsword");
    }
    arena.next_round();
    REQUIRE(ann.swings().front().result == SwingResult::Blocked);
    CHECK(bob.strikes().size() == strikes);
}

} // namespace ninefold::testing
