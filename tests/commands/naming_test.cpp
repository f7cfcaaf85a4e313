#include "support/arena.hpp"

#include "ninefold/world/placement.hpp"

using namespace ninefold;
using namespace ninefold::testing;

namespace {

constexpr std::string_view luggage = R"({"items": [
    {"id": "red-bag", "name": "a red bag", "container": {"holds": 5}},
    {"id": "blue-bag", "name": "a blue bag", "container": {"holds": 5}},
    {"id": "green-bag", "name": "a green bag", "container": {"holds": 5}},
    {"id": "tag", "name": "a bag tag"}]})";

constexpr std::string_view lancer = R"({
  "abilities": [
    {"id": "arcane-lance", "name": "Arcane Lance", "message": "{actor} {lance|lances} {target}.",
     "actions": [{"do": "damage", "amount": 10}]},
    {"id": "song-of-rest", "name": "Song of Rest", "target": "self",
     "message": "{actor} {hum|hums}.", "actions": [{"do": "heal", "amount": 10}]}],
  "classes": [{"id": "lancer", "extends": "commoner",
               "abilities": {"arcane-lance": 1, "song-of-rest": 1}}]})";

void lay_player_corpse(Arena& arena, const std::string& of, std::int64_t coins) {
    arena.room("yard").corpses.push_back(
        {.uid = arena.world().next_uid++, .of = of, .of_player = true, .coins = coins});
}

} // namespace

TEST_CASE("bag and 2.bag mean the same to look, put, get and close", "[names]") {
    Arena arena{luggage};
    auto& ann = arena.player("Ann").carries("blue-bag").carries("green-bag");
    ann.types("drop all");
    ann.carries("red-bag").carries("pebble");
    const auto [name, bag] = GENERATE(table<std::string, std::string>(
        {{"bag", "red bag"}, {"2.bag", "blue bag"}, {"3.bag", "green bag"}}));
    CHECK_THAT(ann.types("look " + name), Contains(bag));
    CHECK_THAT(ann.types("put pebble in " + name), Contains("You put a pebble in a " + bag));
    CHECK_THAT(ann.types("look in " + name), Contains(bag) && Contains("pebble"));
    CHECK_THAT(ann.types("get pebble from " + name), Contains("You take a pebble from a " + bag));
    CHECK_THAT(ann.types("close " + name), Contains("You close a " + bag));
}

TEST_CASE("get counts as look does, but passes over what is already carried", "[names]") {
    Arena arena{luggage};
    auto& ann = arena.player("Ann").carries("blue-bag").carries("green-bag");
    ann.types("drop all");
    ann.carries("red-bag");
    const auto [name, bag] = GENERATE(table<std::string, std::string>(
        {{"bag", "blue bag"}, {"2.bag", "blue bag"}, {"3.bag", "green bag"}}));
    CHECK_THAT(ann.types("get " + name), Contains("You pick up a " + bag));
}

TEST_CASE("look in and put pass over a namesake that is no container", "[names]") {
    Arena arena{luggage};
    auto& ann = arena.player("Ann").carries("tag").carries("red-bag").carries("pebble");
    CHECK_THAT(ann.types("put pebble in bag"), Contains("in a red bag"));
    CHECK_THAT(ann.types("look in bag"), Contains("pebble"));
}

TEST_CASE("sharpen counts swords as look and value do, and alone means the one in hand",
          "[names]") {
    Arena arena;
    auto& ann = arena.player("Ann").wields("sword").carries("sword").with_coins(1000);
    arena.npc("merchant");
    const auto [line, in_hand] = GENERATE(table<std::string, bool>(
        {{"sharpen sword", false}, {"sharpen 2.sword", true}, {"sharpen", true}}));
    ann.types(line);
    CHECK((ann.item(Slot::MainHand).edge > 0) == in_hand);
    CHECK((ann->inventory.at(0).edge > 0) == !in_hand);
    CHECK_THAT(ann.types(in_hand ? "look 2.sword" : "look sword"), Contains("sharpened"));
}

TEST_CASE("remove takes the number that look does", "[names]") {
    Arena arena;
    auto& ann = arena.player("Ann").wields("sword").carries("sword");
    CHECK_THAT(ann.types("drop 2.sword"), Contains("You are using a sword"));
    ann.types("remove 2.sword");
    CHECK(ann->inventory.size() == 2);
}

TEST_CASE("list and where take several words, as other commands do", "[names]") {
    Arena arena{R"({"npcs": [{"id": "grey", "name": "the grey rat"}]})"};
    auto& ann = arena.player("Ann");
    arena.npc("grey");
    arena.npc("rat");
    arena.npc("merchant");
    CHECK_THAT(ann.types("where gr rat"), Contains("grey rat") && !Contains("The rat"));
    CHECK_THAT(ann.types("list pet hound"), Contains("hound") && !Contains("horse"));
}

TEST_CASE("corpse means your own first, which goes once it is empty", "[names]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    lay_player_corpse(arena, "Ann", 7);
    lay_player_corpse(arena, "Bob", 100);
    CHECK_THAT(ann.types("look"), InOrder({"Your own corpse", "corpse of Bob"}));
    CHECK_THAT(ann.types("look 2.corpse"), Contains("Bob"));
    CHECK_THAT(ann.types("get all corpse"), InOrder({"7 coins", "crumbles away"}));
    CHECK(ann->coins == 7);
    CHECK_THAT(ann.types("look"), !Contains("Your own corpse") && Contains("corpse of Bob"));
}

TEST_CASE("read and run are commands, and shorter forms keep their meanings", "[names]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    CHECK_THAT(ann.types("read sign"), Contains("mind the dummy"));
    CHECK_THAT(ann.types("read"), Contains("Read what?"));
    CHECK_FALSE(ann->stance.ready);
    ann.types("rea");
    CHECK(ann->stance.ready);
    CHECK(ann.types("ru") == ann.types("rune"));
    CHECK_THAT(ann.types(GENERATE("run", "run away", "run 3")), Contains("type flee"));
    ann.types("run 2e");
    CHECK(ann.is_in("den"));
    ann.types("run ww");
    ann.types("run north");
    CHECK(ann.is_in("field"));
}

TEST_CASE("a later word of an ability's name finds it", "[names]") {
    Arena arena{lancer};
    auto& ann = arena.player("Ann").as("lancer");
    arena.npc("post");
    CHECK_THAT(ann.types("help lance"), Contains("Arcane Lance") && !Contains("no help"));
    ann.types(GENERATE("lance post", "lan post", "cast lance post", "cast 'lance' post"));
    arena.next_round();
    CHECK_THAT(ann.saw(), Contains("You lance the post."));
}

TEST_CASE("a later word takes nothing from a command", "[names]") {
    Arena arena{lancer};
    auto& ann = arena.player("Ann").as("lancer");
    ann.types("res");
    CHECK(ann->posture == world::Posture::Resting);
    ann.types("stand");
    CHECK_THAT(ann.types("cast of"), Contains("no such ability"));
    CHECK_THAT(ann.types("cast rest"), Contains("You hum."));
}

TEST_CASE("an ability whose target has just fled says so", "[names]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& bob = arena.player("Bob");
    CHECK_THAT(ann.types("bash"), Contains("on whom?"));
    ann.types("kill bob");
    bob.types("flee");
    SECTION("typed afterwards") {
        arena.next_round();
        ann.types("bash");
    }
    SECTION("ordered for the same round") {
        ann.types("bash");
        arena.forget();
        arena.next_round();
    }
    REQUIRE_FALSE(bob.is_in("yard"));
    CHECK_THAT(ann.saw(), Contains("Bob is no longer here."));
}

TEST_CASE("identical monsters in a fight go by the numbers that name them", "[names]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& bob = arena.player("Bob");
    arena.npc("troll");
    auto& second = arena.npc("troll");
    CHECK_THAT(bob.types("kill 2.troll"), Contains("You hit the troll"));
    CHECK_THAT(ann.types("look"), Contains("The 2nd troll is here, fighting Bob"));
    ann.types("kill troll");
    arena.forget();
    arena.next_round();
    CHECK_THAT(ann.saw(), InOrder({"You hit the 1st troll", "the 1st troll:"}));
    CHECK_THAT(ann.saw(), Contains("The 2nd troll hits Bob"));
    CHECK_THAT(ann.types("tactics"), Contains("The 1st troll:") && Contains("The 2nd troll:"));
    ann.types("kill 2.troll");
    CHECK(ann->fight.target == second.handle());
}

TEST_CASE("one player's whole name is never short for another's", "[names]") {
    Arena arena;
    auto& anna = arena.player("Anna");
    auto& boris = arena.player("Boris").carries("sword");
    auto& annabel = arena.player("Annabel");
    anna.types("tell boris hello");
    world::remove_character(arena.world(), *anna);
    arena.forget();
    for (const char* line : {"reply secret", "tell anna secret", "group anna"}) {
        CHECK_THAT(boris.types(line), Contains("Anna isn't playing now."));
    }
    for (const char* line : {"give sword anna", "follow anna", "kill anna", "consider anna"}) {
        CHECK_THAT(boris.types(line), Contains("You see no one like that here."));
    }
    CHECK_THAT(boris.types("look anna"), !Contains("Annabel"));
    CHECK_THAT(boris.types("where anna"), !Contains("Annabel"));
    CHECK(annabel.saw().empty());
    CHECK_THAT(boris.types("give sword annab"), Contains("to Annabel"));
}

TEST_CASE("naming a hidden player gives the answer that naming a distant one does", "[names]") {
    const std::string line =
        GENERATE("tell bob hi", "tell bo hi", "group bob", "party join bob", "party remove bob",
                 "team invite bob", "ignore bob", "follow bob", "give sword bob", "kill bob",
                 "look bob", "consider bob", "assist bob", "mend bob", "rescue bob", "talk bob");
    const bool is_away = GENERATE(false, true);
    const auto answer = [&](bool hides) {
        Arena arena;
        auto& ann = arena.player("Ann").carries("sword");
        auto& bob = arena.player("Bob");
        bob->player->persona.away = is_away;
        bob.types(hides ? "hide" : "north");
        arena.wait(3s);
        REQUIRE(bob->is(content::State::Hidden) == hides);
        ann.types("team found Owls");
        return ann.types(line);
    };
    CAPTURE(line);
    CHECK(answer(true) == answer(false));
}
