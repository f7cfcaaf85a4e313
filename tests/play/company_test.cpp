#include "support/arena.hpp"

#include "ninefold/play/entry.hpp"
#include "ninefold/world/allegiance.hpp"

using namespace ninefold;
using namespace ninefold::testing;

using content::Bond;

TEST_CASE("a party takes both sides' consent, in either order", "[W6]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& bob = arena.player("Bob");
    const bool invited_first = GENERATE(true, false);
    invited_first ? ann.types("group bob") : bob.types("follow ann");
    CHECK_FALSE(bob->party);
    invited_first ? bob.types("follow ann") : ann.types("group bob");
    REQUIRE(bob->party);
    CHECK(arena.world().parties[bob->party].members == std::vector{ann.handle(), bob.handle()});
    bob.types(GENERATE("party leave", "follow self"));
    CHECK_FALSE(ann->party);
}

TEST_CASE("no one follows in a circle", "[W6]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& cat = arena.player("Cat");
    arena.player("Bob").in_party_of(ann);
    cat.types("follow bob");
    CHECK_THAT(ann.types("follow cat"), Contains("circles"));
    ann.types("north");
    CHECK(cat.is_in("field"));
}

TEST_CASE("a party holds six", "[W6]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& last = arena.player("Zed");
    ann.types("group zed");
    for (const char* name : {"Bob", "Cat", "Dan", "Eve", "Fay"}) {
        arena.player(name).in_party_of(ann);
    }
    CHECK_THAT(last.types("follow ann"), Contains("no more than 6"));
    CHECK_FALSE(last->party);
}

TEST_CASE("followers and retinue go along, but not a sleeper, a fighter or an outcast", "[W6]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& bob = arena.player("Bob").in_party_of(ann);
    auto& parrot = arena.npc("parrot").owned_by(bob, Bond::Companion);
    auto& cat = arena.player("Cat");
    cat.types("follow ann");
    SECTION("asleep") {
        cat.types("sleep");
    }
    SECTION("fighting") {
        arena.npc("troll").attacks(cat);
    }
    SECTION("sent away") {
        ann.types("party remove cat");
    }
    ann.types("north");
    CHECK(bob.is_in("field"));
    CHECK(parrot.is_in("field"));
    CHECK(cat.is_in("yard"));
}

TEST_CASE("assist joins a fight, but starts none with a player", "[W6][A4]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& bob = arena.player("Bob");
    SECTION("against an NPC") {
        auto& troll = arena.npc("troll");
        ann.types("kill troll");
        bob.types("assist ann");
        CHECK(bob->fight.target == troll.handle());
    }
    SECTION("against a player") {
        arena.player("Cat");
        ann.types("kill cat");
        CHECK_THAT(bob.types("assist ann"), Contains("a player"));
        CHECK_FALSE(bob->fight.engaged);
    }
}

TEST_CASE("a team is joined only by invitation", "[W6]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& bob = arena.player("Bob");
    CHECK_THAT(ann.types("team found {red}"), Contains("letters"));
    ann.types("team found River Rats");
    bob.types("team join River Rats");
    CHECK_THAT(bob.types("team found river rats"), Contains("playing now"));
    CHECK_FALSE(are_allies(arena.world(), *ann, *bob));
    ann.types("team invite bob");
    bob.types("team join");
    CHECK(are_allies(arena.world(), *ann, *bob));
    CHECK_THAT(bob.types("team"), Contains("River Rats") && Contains("Ann and Bob"));
}

TEST_CASE("founding a team of an absent one's name is no way into it", "[W6]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& bob = arena.player("Bob");
    ann.types("team found Rats");
    const world::Uid first_team = ann->player->team_id;
    play::leave_world(arena.world(), *ann);
    bob.types("team found Rats");
    CHECK(bob->player->team == "Rats");
    CHECK(bob->player->team_id != first_team);
}

TEST_CASE("riding turns attacks and manoeuvres over to the hero", "[W6]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& hero = arena.npc("champion").owned_by(ann, Bond::Hero);
    auto& troll = arena.npc("troll");
    CHECK_THAT(arena.player("Bob").types("ride champion"), Contains("of your own"));
    ann.types("ride");
    ann.types("kill troll");
    ann.types("aim down");
    CHECK(hero->fight.target == troll.handle());
    CHECK(hero->stance.aim == rules::Aim::Down);
    CHECK_FALSE(ann->stance.aim);
    ann.types("ride");
    ann.types("aim up");
    CHECK(ann->stance.aim == rules::Aim::Up);
}

TEST_CASE("a minion goes when its time is up, and leaves nothing", "[W6]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    ann.types("conjure");
    arena.wait(59s);
    CHECK(ann->retinue.size() == 1);
    arena.wait(2s);
    CHECK(ann->retinue.empty());
    CHECK(arena.room("yard").corpses.empty());
}

TEST_CASE("an owner who is out of the fight flees with the hero that is in it", "[L1][W6]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& champion = arena.npc("champion").owned_by(ann, Bond::Hero);
    arena.npc("troll");
    ann.types("ride champion");
    ann.types("kill troll");
    REQUIRE(champion->fight.engaged);
    REQUIRE_FALSE(ann->fight.engaged);
    ann.types("flee");
    CHECK(ann.is_in("yard"));
    arena.next_round();
    CHECK_FALSE(ann.is_in("yard"));
    CHECK(champion->room == ann->room);
    CHECK_FALSE(champion->fight.engaged);
}

TEST_CASE("an onlooker flees at once", "[L1]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& bob = arena.player("Bob");
    arena.npc("troll");
    ann.types("kill troll");
    bob.types("flee");
    CHECK_FALSE(bob.is_in("yard"));
}
