#include "support/arena.hpp"

using namespace ninefold;
using namespace ninefold::testing;

TEST_CASE("a tell reaches one player anywhere, as typed, and can be answered", "[speech]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& bob = arena.player("Bob").in("den");
    auto& cal = arena.player("Cal");
    ann.types("t bob {red}%s{/}");
    CHECK_THAT(bob.saw(), Contains("Ann tells you, \"{red}%s{/}\""));
    bob.types("reply what?");
    CHECK_THAT(ann.saw(), Contains("Bob tells you, \"what?\""));
    CHECK(cal.saw().empty());
}

TEST_CASE("an ignored player can't be heard in any way", "[speech]") {
    Arena arena{R"({"socials": [{"id": "wave", "alone": "{actor} {wave|waves}.",
                                 "at": "{actor} {wave|waves} to {target}."}]})"};
    auto& ann = arena.player("Ann");
    auto& bob = arena.player("Bob");
    ann.types("wave bob");
    CHECK_THAT(bob.saw(), Contains("Ann waves to you."));
    bob.types("ignore ann");
    arena.forget();
    for (const char* line : {"say hi", "tell bob hi", "gossip hi", "emote hums", "wave"}) {
        ann.types(line);
    }
    CHECK(bob.saw().empty());
    CHECK_THAT(ann.saw(), Contains("Bob isn't listening."));
}

TEST_CASE("a split makes and loses nothing", "[split]") {
    Arena arena;
    auto& ann = arena.player("Ann").with_coins(10);
    auto& bob = arena.player("Bob").in_party_of(ann);
    auto& cal = arena.player("Cal").in_party_of(ann);
    for (const char* line : {"split -3", "split 11", "split 99999999999999999999", "split 2"}) {
        ann.types(line);
    }
    CHECK(ann->coins == 10);
    ann.types("split 10");
    CHECK(std::array{ann->coins, bob->coins, cal->coins} == std::array<std::int64_t, 3>{4, 3, 3});
}

TEST_CASE("autoloot takes a kill's coins, and autosplit shares them", "[split]") {
    Arena arena{R"({"game": {"npcs": {"coins": 10}}, "npcs": [{"id": "imp", "name": "the imp"}]})"};
    auto& ann = arena.player("Ann");
    auto& bob = arena.player("Bob").in_party_of(ann);
    arena.npc("imp").with_health(1);
    ann.types("autoloot on");
    ann.types("config autosplit on");
    ann.types("kill imp");
    CHECK(ann->coins == 5);
    CHECK(bob->coins == 5);
}

TEST_CASE("an alias takes more words, repeats with !, and never calls itself", "[alias]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    ann.types("alias hi say hello");
    CHECK_THAT(ann.types("hi there"), Contains("hello there"));
    CHECK_THAT(ann.types("!"), Contains("hello there"));
    CHECK_THAT(ann.types("alias loop loop"), Contains("can't call itself"));
    ann.types("alias look look north");
    CHECK_THAT(ann.types("look"), Contains("The Field"));
}

TEST_CASE("a wimpy player flees in the next phase 1", "[L1][wimpy]") {
    Arena arena;
    auto& ann = arena.player("Ann").level(50);
    arena.npc("dummy");
    CHECK_THAT(ann.types("wimpy -5"), Contains("from 0 to 99"));
    ann.types("wimpy 50");
    ann.types("kill dummy");
    arena.next_round();
    REQUIRE(ann.is_in("yard"));
    ann.with_health(1);
    arena.next_round();
    CHECK_FALSE(ann.is_in("yard"));
}

TEST_CASE("a rescue draws an NPC off an ally", "[rescue]") {
    Arena arena;
    auto& ann = arena.player("Ann").level(50);
    auto& bob = arena.player("Bob").level(50);
    auto& troll = arena.npc("troll");
    troll.attacks(ann);
    bob.types("rescue ann");
    arena.next_round();
    CHECK(troll.last_swing().defender == bob.handle());
}

TEST_CASE("a prompt of one's own fills in its codes and nothing else", "[prompt]") {
    Arena arena;
    auto& ann = arena.player("Ann").with_coins(7);
    ann.types("prompt %g coins {red} %q 100%% in %r>");
    CHECK(ann.prompt() == "7 coins {red} %q 100% in The Yard> ");
}

TEST_CASE("scan, where, areas and map say what lies around", "[bearings]") {
    Arena arena;
    arena.populate();
    auto& ann = arena.player("Ann");
    CHECK_THAT(ann.types("scan"), InOrder({"1 north", "rat", "2 east", "wolf"}));
    CHECK_THAT(ann.types("where wolf"), Contains("The Den"));
    CHECK_THAT(ann.types("map"), InOrder({"[ ]-[@]-[ ]-[ ]", "[$]-[S]"}));
    ann.in("pit:sand");
    CHECK_THAT(ann.types("areas arena"), Contains("from here: e"));
}

TEST_CASE("compare weighs a carried weapon against the one in hand", "[compare]") {
    Arena arena{R"({"items": [
        {"id": "twig", "name": "a twig", "weapon": {"kind": "sword", "class": 1}},
        {"id": "brand", "name": "a brand", "weapon": {"kind": "sword", "class": 10}}]})"};
    auto& ann = arena.player("Ann").wields("twig").carries("brand");
    CHECK_THAT(ann.types("compare brand"), InOrder({"better than a twig", "31 against 7"}));
    CHECK_THAT(ann.types("compare twig"), Contains("what you are using"));
}
