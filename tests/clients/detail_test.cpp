#include "support/arena.hpp"

#include <catch2/catch.hpp>

#include <algorithm>

namespace ninefold::testing {

TEST_CASE("brief shows only what involves the reader, in the round's order", "[detail][R4]") {
    Arena arena;
    auto& ann = arena.player("Ann").level(20);
    auto& bob = arena.player("Bob").level(20);
    arena.npc("troll");
    arena.npc("archer");
    ann.types("combat brief");
    ann.types("kill troll");
    bob.types("kill archer");
    arena.next_round();
    CHECK_THAT(ann.saw(), !Contains("Bob") && !Contains("archer"));
    arena.forget();
    arena.next_round();
    CHECK_THAT(ann.saw(), InOrder({"You ", "the troll", "Health:", "The troll "}));
    CHECK_THAT(bob.saw(), Contains("Ann"));
}

TEST_CASE("in a crowded fight, full leaves out other people's blows", "[detail][R4]") {
    const int most = GENERATE(3, 4);
    Arena arena{R"({"server": {"crowded_fight": )" + std::to_string(most) + "}}"};
    auto& ann = arena.player("Ann").level(20);
    auto& bob = arena.player("Bob").level(20);
    arena.npc("troll");
    arena.npc("archer");
    ann.types("kill troll");
    bob.types("kill archer");
    arena.next_round();
    arena.forget();
    arena.next_round();
    CHECK_THAT(ann.saw(), InOrder({"You ", "the troll", "Health:", "The troll "}));
    CHECK((ann.saw().find("Bob") != std::string::npos) == (most == 4));
}

TEST_CASE("summary is one line a round, with the round's own figures", "[detail]") {
    Arena arena;
    auto& ann = arena.player("Ann").level(20).wields("sword");
    auto& troll = arena.npc("troll");
    ann.types("combat summary");
    ann.types("numbers on");
    ann.types("kill troll");
    arena.forget();
    arena.next_round();
    CHECK(std::ranges::count(ann.saw(), '\n') == 1);
    CHECK_THAT(ann.saw(),
               InOrder({"Health:", "the troll",
                        "1 hit (" + std::to_string(ann.last_swing().damage) + " damage)",
                        "1 taken (" + std::to_string(troll.last_swing().damage) + " damage)"}));
}

TEST_CASE("a summary stands in for the prompt, and gives EP when it runs low", "[detail]") {
    Arena arena;
    auto& ann = arena.player("Ann").level(20);
    auto& troll = arena.npc("troll");
    ann.types("combat summary");
    CHECK_THAT(ann.types("kill troll"), !Contains("EP"));
    CHECK_FALSE(ann.prompt().empty());
    ann.with_ep(5);
    arena.next_round();
    CHECK_THAT(ann.saw(), Contains("EP"));
    CHECK(ann.prompt().empty());
    troll.with_health(1);
    arena.next_round();
    CHECK_FALSE(ann.prompt().empty());
}

TEST_CASE("no detail hides a telegraph or a death, or moves them up", "[detail][R4][M8]") {
    Arena arena;
    const std::string detail = GENERATE("combat full", "combat brief", "combat summary");
    auto& ann = arena.player("Ann").level(50).wields("sword");
    auto& bob = arena.player("Bob").level(50).wields("sword");
    auto& onlooker = arena.player("Cat");
    arena.npc("giant");
    arena.npc("rat").with_health(1);
    ann.types(detail);
    onlooker.types(detail);
    CHECK_THAT(ann.types("kill giant"),
               InOrder({"Health:", "heaves up a boulder", "in 2 rounds", "in its path"}));
    bob.types("kill rat");
    arena.forget();
    arena.next_round();
    CHECK_THAT(ann.saw(), InOrder({"Health:", "NEXT ROUND", "The rat is dead"}));
    CHECK_THAT(onlooker.saw(), InOrder({"NEXT ROUND", "The rat is dead"}));
}

TEST_CASE("in five against five, summary prints at most a fifth of full's lines", "[detail]") {
    const int level = GENERATE(10, 15, 20);
    const auto lines_read = [level](const std::string& detail) {
        Arena arena;
        std::vector<Actor*> party;
        std::vector<Actor*> ogres;
        for (const char* name : {"Ann", "Bob", "Cat", "Dan", "Eve"}) {
            party.push_back(
                &arena.player(name).as("warrior").level(level).wields("sword", "shield"));
            if (party.size() > 1) {
                party.back()->in_party_of(*party.front());
            }
            ogres.push_back(&arena.npc("ogre"));
        }
        party.front()->types("combat " + detail);
        arena.forget();
        for (std::size_t pair = 0; pair < party.size(); ++pair) {
            ogres[pair]->attacks(*party[pair]);
        }
        for (int round = 0; round < 200 && std::ranges::any_of(ogres, &Actor::exists); ++round) {
            arena.next_round();
        }
        REQUIRE(std::ranges::none_of(ogres, &Actor::exists));
        CHECK_THAT(party.front()->saw(), Contains("experience") || Contains("too easy"));
        return std::ranges::count(party.front()->saw(), '\n');
    };
    const auto full = lines_read("full");
    const auto brief = lines_read("brief");
    const auto summary = lines_read("summary");
    CHECK(5 * summary <= full);
    CHECK(brief < full);
}

} // namespace ninefold::testing
