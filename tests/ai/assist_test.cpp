#include "support/arena.hpp"

#include <catch2/catch.hpp>

namespace ninefold::testing {

using content::Bond;

TEST_CASE("a party and its fighting retinue assist from the first round", "[ai][W6]") {
    Arena arena;
    Actor& ann = arena.player("Ann");
    Actor& bob = arena.player("Bob").in_party_of(ann);
    Actor& stranger = arena.player("Cat");
    const Bond bond = GENERATE(Bond::Pet, Bond::Minion, Bond::Hero, Bond::Companion, Bond::Mount);
    Actor& retainer = arena.npc("hound").owned_by(bob, bond);
    arena.npc("troll");
    ann.types("kill troll");
    CHECK(bob.swings().size() == 1);
    CHECK(stranger.swings().empty());
    CHECK(retainer.swings().empty() == (bond == Bond::Companion || bond == Bond::Mount));
}

TEST_CASE("one who is asleep, busy or sneaking is left out of the party's fight", "[ai][W6]") {
    Arena arena;
    Actor& ann = arena.player("Ann");
    Actor& bob = arena.player("Bob").in_party_of(ann);
    arena.npc("troll");
    const std::string line = GENERATE("sleep", "dress", "sneak");
    bob.types(line);
    ann.types("kill troll");
    CHECK_FALSE(bob->fight.engaged);
}

TEST_CASE("one who typed stop sits out that fight, and assists in the next", "[ai][W6]") {
    Arena arena;
    Actor& ann = arena.player("Ann");
    Actor& bob = arena.player("Bob").in_party_of(ann);
    arena.npc("dummy");
    ann.types("kill dummy");
    bob.types("stop");
    arena.next_rounds(3);
    CHECK(bob.swings().size() == 1);

    ann.types("stop");
    arena.next_round();
    ann.types("kill dummy");
    CHECK(bob.swings().size() == 2);
}

TEST_CASE("a party defends a member against a player, but does not join an assault", "[ai][A4]") {
    Arena arena;
    Actor& ann = arena.player("Ann");
    Actor& bob = arena.player("Bob").in_party_of(ann);
    Actor& cat = arena.player("Cat");
    const bool defending = GENERATE(true, false);
    defending ? cat.types("kill Ann") : ann.types("kill Cat");
    arena.next_rounds(2);
    CHECK(bob->fight.engaged == defending);
}

TEST_CASE("a pet leaves a telegraph's shape by itself", "[ai][M8]") {
    Arena arena;
    Actor& ann = arena.player("Ann").level(20);
    Actor& pet = arena.npc("troll").owned_by(ann, Bond::Pet);
    Actor& giant = arena.npc("giant");
    ann.types("kill giant");
    arena.next_rounds(2);
    REQUIRE(giant.strikes().size() == 1);
    CHECK(giant.last_strike().defender == ann.handle());
    CHECK(pet->stance.spot == rules::Spot::Right);
}

} // namespace ninefold::testing
