#include "support/arena.hpp"

using namespace ninefold;
using namespace ninefold::testing;

namespace {

constexpr std::string_view lodge = R"({
  "area": {"id": "lodge", "name": "The Lodge", "respawn_seconds": 60},
  "rooms": [
    {"id": "porch", "name": "The Porch", "items": ["trunk"],
     "exits": {"north": {"to": "parlour", "door": {"name": "the oak door", "key": "key"}},
               "east": {"to": "hole", "door": {"name": "a panel", "secret": true, "key": "key"}}}},
    {"id": "parlour", "name": "The Parlour", "exits": {"south": "porch"}},
    {"id": "hole", "name": "The Hole", "exits": {"west": "porch"}}],
  "items": [
    {"id": "key", "name": "a key"},
    {"id": "trunk", "name": "a trunk", "fixed": true, "container": {"starts": "closed"}}]
})";

} // namespace

TEST_CASE("those behind a door hear it worked, but not by whom", "[doors]") {
    Arena arena{lodge};
    auto& ann = arena.player("Ann").in("lodge:porch").carries("lodge:key");
    auto& bob = arena.player("Bob").in("lodge:parlour");
    arena.forget();
    for (const char* line : {"open north", "close north", "lock north", "unlock north"}) {
        ann.types(line);
    }
    CHECK_THAT(bob.saw(), InOrder({"The oak door is opened from the other side.", "is closed from",
                                   "is locked from", "is unlocked from"}));
    CHECK_THAT(bob.saw(), !Contains("Ann"));
}

TEST_CASE("both sides hear a door shut itself, once, a delay after it was last worked", "[doors]") {
    Arena arena{lodge};
    auto& ann = arena.player("Ann").in("lodge:porch");
    auto& bob = arena.player("Bob").in("lodge:parlour");
    ann.types("open north");
    arena.wait(30s);
    ann.types("close north");
    ann.types("open north");
    arena.forget();
    arena.wait(59s);
    CHECK(ann.saw().empty());
    arena.wait(1s);
    CHECK_THAT(ann.saw(), Contains("The oak door swings shut."));
    CHECK(bob.saw() == ann.saw());
    arena.forget();
    arena.wait(120s);
    CHECK(ann.saw().empty());
}

TEST_CASE("a door that was put back by hand makes no sound later", "[doors]") {
    Arena arena{lodge};
    auto& ann = arena.player("Ann").in("lodge:porch");
    ann.types("open north");
    ann.types("close north");
    arena.forget();
    arena.wait(120s);
    CHECK(ann.saw().empty());
}

TEST_CASE("the lock of a secret door does not give it away", "[doors]") {
    Arena arena{lodge};
    auto& ann = arena.player("Ann").in("lodge:porch");
    auto& bob = arena.player("Bob").in("lodge:hole").carries("lodge:key");
    arena.forget();
    CHECK_THAT(bob.types("lock west"), Contains("You lock a panel."));
    arena.wait(120s);
    CHECK(ann.saw().empty());
}

TEST_CASE("a chest is heard to shut itself", "[doors]") {
    Arena arena{lodge};
    arena.populate();
    auto& ann = arena.player("Ann").in("lodge:porch");
    ann.types("open trunk");
    arena.wait(60s);
    CHECK_THAT(ann.saw(), Contains("A trunk swings shut."));
}

TEST_CASE("nothing that an ignored player types reaches the one who ignores it", "[ignore]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& bob = arena.player("Bob").carries("sword").with_coins(5);
    bob.types("team found Owls");
    ann.types("ignore bob");
    arena.forget();
    for (const char* line :
         {"group ann", "team invite ann", "tell ann hi", "give sword ann", "give 1 coin ann"}) {
        CAPTURE(line);
        CHECK_THAT(bob.types(line), Contains("Ann isn't listening."));
    }
    for (const char* line : {"follow ann", "follow self", "say hi", "emote waves"}) {
        bob.types(line);
    }
    CHECK(ann.saw().empty());
    CHECK(bob->inventory.size() == 1);
    CHECK_THAT(ann.types("team join"), Contains("No one who is playing has invited you"));
}

TEST_CASE("who leaves out the title and team of the muted and the ignored", "[ignore]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& bob = arena.player("Bob");
    bob.types("team found Buy Gold");
    bob.types("title sells cheap");
    CHECK_THAT(ann.types("who"), Contains("Buy Gold") && Contains("sells cheap"));
    SECTION("muted") {
        bob->player->persona.muted = true;
    }
    SECTION("ignored") {
        ann.types("ignore bob");
    }
    CHECK_THAT(ann.types("who"), Contains("Bob") && !Contains("Gold") && !Contains("cheap"));
}

TEST_CASE("a muted player can neither name a team nor send its name round", "[ignore]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& bob = arena.player("Bob");
    bob.types("team found Buy Gold");
    bob->player->persona.muted = true;
    arena.forget();
    CHECK_THAT(bob.types("team invite ann"), Contains("muted"));
    bob.types("team leave");
    CHECK_THAT(bob.types("team found Cheap Gold"), Contains("muted"));
    CHECK(bob->player->team.empty());
    CHECK(ann.saw().empty());
}

TEST_CASE("team join with a name never joins some other team", "[names]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& bob = arena.player("Bob");
    bob.types("team found Owls");
    bob.types("team invite ann");
    CHECK_THAT(ann.types("team join larks"), Contains("invitation is to the team Owls"));
    CHECK(ann->player->team.empty());
    ann.types("team join owls");
    CHECK(ann->player->team == "Owls");
}
