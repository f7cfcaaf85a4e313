#include "support/arena.hpp"
#include "support/test_server.hpp"

namespace ninefold::testing {
namespace {

constexpr std::string_view rival = R"({
    "game": {"rematches": {"grades": 2, "places": 2, "price": 10, "reward": {"1": 1, "2": 3},
                           "growth": {"health": {"1": 1, "2": 2}}}},
    "npcs": [{"id": "ogre", "level": 2, "flags": ["rematch", "passive"]}]})";

/// Wins a rematch in this many rounds.
void win(Arena& arena, Actor& player, int grade, int rounds) {
    auto& ogre = arena.npc("ogre");
    arena.wait(2s);
    arena.dice.never(Roll::Hit);
    player.types("rematch " + std::to_string(grade));
    arena.next_rounds(rounds - 2);
    ogre.with_health(1);
    arena.dice.always(Roll::Hit);
    arena.next_round();
    REQUIRE_FALSE(ogre.exists());
}

TEST_CASE("a rematch is at the party's level, for a price, and ends with the fight", "[rematch]") {
    Arena arena{rival};
    auto& ann = arena.player("Ann").level(30).with_coins(9);
    auto& bob = arena.player("Bob").level(40).in_party_of(ann);
    CHECK_THAT(ann.types("rematch 1"), Contains("No one here"));
    auto& ogre = arena.npc("ogre");
    CHECK_THAT(ann.types("rematch"), Contains("at level 40, at any grade up to 1, for 10 coins"));
    CHECK_THAT(ann.types("rematch 1"), Contains("which you don't have"));
    ann.with_coins(15);
    CHECK_THAT(ann.types("rematch 2"), Contains("You must win grade 1"));
    CHECK_THAT(ann.types("rematch 1"), Contains("grade 1, at level 40"));
    CHECK(ann->coins == 5);
    CHECK(ogre->level == 40);

    auto& cat = arena.player("Cat").level(60);
    CHECK_THAT(cat.types("rematch 1"), Contains("Not while that fight is going on."));
    cat.types("kill ogre");
    arena.next_round();
    CHECK(ogre->level == 60);

    for (Actor* player : {&ann, &bob, &cat}) {
        player->in("field");
    }
    arena.next_round();
    CHECK(ogre->level == 2);
    CHECK(ogre->npc.grade == 0);
}

TEST_CASE("rankings go by grade and then rounds, with one place for the same players",
          "[rematch]") {
    Arena arena{rival};
    auto& ann = arena.player("Ann").level(30).with_coins(100);
    auto& bob = arena.player("Bob").level(30).with_coins(100);
    auto& cat = arena.player("Cat").level(30).with_coins(100);
    win(arena, ann, 1, 5);
    CHECK_THAT(ann.saw(), Contains("at grade 1, in 5 rounds. That is place 1"));
    win(arena, bob, 1, 3);
    win(arena, cat, 1, 6);
    CHECK_THAT(cat.saw(), Contains("at grade 1, in 6 rounds.") && !Contains("That is place"));
    CHECK_THAT(cat.types("rankings ogre"), InOrder({"Grade 1 in 3 rounds, at level 30: Bob.",
                                                    "in 5 rounds", "Your best is grade 1."}) &&
                                               !Contains("Cat"));
    win(arena, ann, 2, 9);
    CHECK_THAT(cat.types("rankings ogre"),
               InOrder({"Grade 2 in 9 rounds", "Bob"}) && !Contains("5 rounds"));
    arena.npc("ogre");
    CHECK_THAT(ann.types("rematch 3"), Contains("The highest grade is 2."));
}

TEST_CASE("a grade multiplies health and reward", "[rematch]") {
    Arena arena{rival};
    auto& ann = arena.player("Ann").level(30).with_coins(100);
    win(arena, ann, 1, 2);
    win(arena, ann, 2, 2);
    const std::vector<world::Corpse>& corpses = arena.room("yard").corpses;
    CHECK(static_cast<double>(corpses.at(1).coins) == Approx(3 * corpses.at(0).coins).margin(2));
    auto& ogre = arena.npc("ogre");
    ann.types("rematch 2");
    CHECK(ogre->sheet.max_health ==
          Approx(2 * arena.npc("boar").level(30)->sheet.max_health).margin(1));
}

TEST_CASE("a ranking and a best grade outlast a crash, and a rematch a reload",
          "[rematch][reload]") {
    const std::string data = R"({"npcs": [{"id": "ogre", "flags": ["rematch", "passive"]}]})";
    TestServer server{data};
    server.log_in("Ann").types({"north", "rematch 1"});
    server.reload(data);
    server.wait(600s);
    server.crash_and_restart(data);
    CHECK_THAT(server.log_in("Ann").types("rankings").saw(),
               InOrder({"Grade 1 in", "Ann.", "Your best is", "grade 1."}));
}

} // namespace
} // namespace ninefold::testing
