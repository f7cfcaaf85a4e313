// Things, the commands that handle them, and shops.

#include "content/checking.hpp"
#include "support/arena.hpp"
#include "support/test_server.hpp"

namespace ninefold::testing {
namespace {

constexpr std::string_view oddments = R"({"items": [
  {"id": "letter", "name": "a letter", "presence": "A letter lies in the mud.", "writing": "Come home.",
   "details": [{"keywords": ["seal"], "description": "A heron, in wax."}]},
  {"id": "bun", "name": "a bun", "use": {"command": "eat", "actions": [{"do": "restore", "vital": "health", "amount": 5}]}},
  {"id": "flask", "name": "a flask", "use": {"command": "drink", "charges": 2, "refillable": true, "message": "Gulp."}},
  {"id": "well", "name": "a well", "use": {"command": "drink", "endless": true, "message": "Slurp."}},
  {"id": "wand", "name": "a wand", "use": {"command": "zap", "ability": "bolt", "charges": 2}},
  {"id": "hoard", "name": "a hoard", "coins": 30},
  {"id": "curse", "name": "a curse", "no_drop": true},
  {"id": "medal", "name": "a medal", "value": 100, "no_trade": true},
  {"id": "bangle", "name": "a bangle", "slot": "wrist"}]})";

TEST_CASE("a thing has a line on the ground, details and writing", "[things]") {
    Arena arena{oddments};
    auto& ann = arena.player("Ann").carries("letter");
    CHECK_THAT(ann.types("read letter"), Contains("Come home."));
    CHECK_THAT(ann.types("look seal"), Contains("A heron, in wax."));
    ann.types("drop letter");
    CHECK_THAT(ann.types("look"), Contains("A letter lies in the mud."));
}

TEST_CASE("food is eaten, and a flask is emptied and filled at a fountain", "[things]") {
    Arena arena{oddments};
    auto& ann = arena.player("Ann").with_health(1).carries("bun").carries("flask");
    CHECK_THAT(ann.types("eat flask"), Contains("can't eat"));
    ann.types("eat bun");
    CHECK(ann.vitals().health == Approx(6));
    ann.types("drink flask");
    ann.types("drink flask");
    CHECK_THAT(ann.types("drink flask"), Contains("nothing left"));
    CHECK_THAT(ann.types("fill flask"), Contains("nothing here to fill"));
    ann.carries("well").types("drop well");
    CHECK_THAT(ann.types("drink well"), Contains("Slurp."));
    ann.types("fill flask");
    CHECK_THAT(ann.types("drink flask"), Contains("Gulp."));
}

TEST_CASE("a wand uses its ability for nothing, once a round, until it is spent", "[things]") {
    Arena arena{oddments};
    auto& ann = arena.player("Ann").with_sp(0).carries("wand");
    arena.npc("post");
    for (int zap = 0; zap < 3; ++zap) {
        ann.types("zap wand post");
        arena.next_round();
    }
    CHECK(ann.strikes().size() == 2);
    CHECK(ann->inventory.empty());
}

TEST_CASE("a pile of coins becomes coins", "[things]") {
    Arena arena{R"({"area": "arena", "rooms": [{"id": "yard", "items": ["hoard"]}],
                    "items": [{"id": "hoard", "name": "a hoard", "coins": 30}]})"};
    arena.populate();
    auto& ann = arena.player("Ann").with_coins(1);
    ann.types("get hoard");
    CHECK(ann->coins == 31);
    CHECK(ann->inventory.empty());
}

TEST_CASE("what is kept, or can't be dropped or traded, stays", "[things]") {
    Arena arena{oddments};
    auto& ann = arena.player("Ann").in("market").carries("curse").carries("medal").carries("axe");
    arena.player("Bob").in("market");
    arena.npc("merchant").in("market");
    ann.types("keep axe");
    for (const char* line :
         {"drop curse", "give medal bob", "sell medal", "drop axe", "sell axe", "give axe bob"}) {
        CAPTURE(line);
        ann.types(line);
        CHECK(ann->inventory.size() == 3);
    }
    ann.types("keep axe");
    ann.types("drop axe");
    CHECK(ann->inventory.size() == 2);
}

TEST_CASE("a second wrist takes a second bangle", "[things]") {
    Arena arena{oddments};
    auto& ann = arena.player("Ann").carries("bangle").carries("bangle");
    ann.types("wear bangle");
    ann.types("wear bangle");
    CHECK(ann->inventory.empty());
}

TEST_CASE("a count takes that many", "[things]") {
    Arena arena;
    auto& ann = arena.player("Ann").in("market").with_coins(0);
    arena.npc("merchant").in("market");
    for (int tail = 0; tail < 7; ++tail) {
        ann.carries("tail");
    }
    ann.types("sell 5 tail");
    CHECK(ann->coins == 5);
    ann.types("drop 2 tail");
    ann.types("get 1 tail");
    CHECK(ann->inventory.size() == 1);
}

TEST_CASE("only a looted corpse is sacrificed, and it pays once", "[things]") {
    Arena arena;
    auto& ann = arena.player("Ann").level(20).wields("sword");
    arena.npc("rat");
    ann.types("kill rat");
    arena.next_rounds(4);
    CHECK_THAT(ann.types("sacrifice corpse"), Contains("still something"));
    ann.types("loot");
    const auto coins = ann->coins;
    ann.types("sacrifice corpse");
    ann.types("sacrifice corpse");
    CHECK(ann->coins == coins + 1);
}

TEST_CASE("charges, keeping and options are saved", "[things]") {
    TestServer server{oddments};
    server.log_in_admin("Ann").types(
        {"spawn flask", "drink flask", "keep flask", "brief", "nofollow"});
    server.restart(oddments);
    TestClient& ann = server.log_in("Ann");
    CHECK_THAT(ann.types("inventory").saw(), Contains("1 use left") && Contains("kept"));
    CHECK(server.body("Ann")->player->preferences.brief);
    CHECK(server.body("Ann")->player->preferences.no_follow);
}

constexpr std::string_view corner_shop = R"({
  "game": {"clock": {"hour_seconds": 600, "starts": 8}},
  "npcs": [{"id": "grocer", "name": "the grocer", "merchant": {
    "sells": ["sword", "dagger"], "stock": {"potion": 2}, "restock_seconds": 100, "asks": 150,
    "prices": {"dagger": 70}, "buys": ["weapon"], "pays": 40, "hours": [8, 9]}}]})";

TEST_CASE("a shop has its own prices, and buys only its own sorts", "[shops]") {
    Arena arena{corner_shop};
    auto& ann = arena.player("Ann").with_coins(1000).carries("helm");
    arena.npc("grocer");
    ann.types("buy sword");
    ann.types("buy dagger");
    CHECK(ann->coins == 1000 - 150 - 70);
    CHECK_THAT(ann.types("sell helm"), Contains("doesn't deal in"));
    ann.types("sell sword");
    CHECK(ann->coins == 1000 - 150 - 70 + 40);
}

TEST_CASE("stock runs out and comes back one at a time, and a shop shuts", "[shops]") {
    Arena arena{corner_shop};
    auto& ann = arena.player("Ann").with_coins(1000);
    arena.npc("grocer");
    CHECK_THAT(ann.types("buy 3 potion"), Contains("only 2"));
    ann.types("buy 2 potion");
    arena.wait(99s);
    CHECK_THAT(ann.types("buy potion"), Contains("run out"));
    arena.wait(1s);
    ann.types("buy potion");
    CHECK_THAT(ann.types("buy potion"), Contains("run out"));
    CHECK(ann->inventory.size() == 3);
    arena.wait(500s);
    CHECK_THAT(ann.types("buy potion"), Contains("closed until 8:00"));
}

TEST_CASE("check warns of a loop between two shops that makes a profit", "[shops]") {
    const auto [pays, warned] = GENERATE(table<std::string, bool>({{"45", false}, {"46", true}}));
    // In social attire a customer pays a tenth less: 45.
    const Lines warnings = warnings_in(R"({"items": [{"id": "gem", "name": "a gem", "value": 100}],
      "npcs": [{"id": "a", "name": "a", "merchant": {"sells": ["gem"], "asks": 50, "buys": false}},
               {"id": "b", "name": "b", "merchant": {"pays": )" +
                                       pays + "}}]}");
    CHECK(std::ranges::any_of(warnings, [](const std::string& line) {
              return line.find("profit without end") != std::string::npos;
          }) == warned);
}

} // namespace
} // namespace ninefold::testing
