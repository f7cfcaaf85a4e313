#include "admin/asking.hpp"

#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/effects.hpp"
#include "ninefold/world/training.hpp"

namespace ninefold::testing {
namespace {

/// An area of one room, with these further sections.
std::string attic_with(const std::string& in_room, const std::string& sections = "") {
    return R"({"area": {"id": "attic", "respawn_seconds": 30},
               "rooms": [{"id": "loft", "name": "The Loft")" +
           in_room + "}]" + sections + "}";
}

const std::string ghosts =
    R"(, "npcs": [{"id": "ghost", "name": "the ghost", "extends": "troll"}])";

} // namespace

TEST_CASE("a reload reports what changed, to admins and the log alone", "[reload]") {
    TestServer server;
    TestClient& ann = server.log_in_admin("Ann");
    TestClient& bob = server.log_in("Bob");
    bob.saw();
    server.edit(
        R"({"npcs": [{"id": "ogre", "name": "the ettin"}, {"id": "newt", "name": "a newt"}]})");
    CHECK_THAT(ask(ann, "reload"), Contains("NPC added: newt") && Contains("NPC changed: ogre") &&
                                       Contains("The new data is live."));
    CHECK_THAT(server.log, Contains("NPC changed: ogre"));
    CHECK(bob.saw().empty());
    CHECK_THAT(ask(bob, "north"), Contains("ettin"));
    CHECK_THAT(ask(ann, "reload"), Contains("nothing has changed"));
}

TEST_CASE("bad data changes nothing, and its faults reach the admin and the log", "[reload]") {
    TestServer server;
    TestClient& ann = server.log_in_admin("Ann");
    const content::Catalogue* before = &server.world().content();
    server.reload(R"({"npcs": [{"id": "ogre", "name": "the ettin", "levle": 3}]})");
    CHECK(&server.world().content() == before);
    CHECK_THAT(news_for(ann), Contains("extra.json:1:47: error:") && Contains("was refused"));
    CHECK_THAT(server.log, Contains("extra.json:1:47: error:") && Contains("reload refused"));
    CHECK_THAT(ask(ann, "status"), Contains("the last reload was refused"));
}

TEST_CASE("play goes on while data is read, and requests meanwhile make one more", "[reload]") {
    TestServer server;
    TestClient& ann = server.log_in("Ann");
    server.background_stalled = true;
    server.times_read = 0;
    for (int request = 0; request < 5; ++request) {
        server.reload(R"({"npcs": [{"id": "ogre", "name": "the ettin"}]})");
    }
    CHECK_THAT(ask(ann, "north"), Contains("ogre"));
    server.background_stalled = false;
    server.settle();
    CHECK(server.times_read == 2);
    CHECK_THAT(ask(ann, "look"), Contains("ettin"));
}

TEST_CASE("a fight, its effects and its cooldowns carry on through a reload", "[reload]") {
    TestServer server;
    TestClient& ann = server.log_in_admin("Ann");
    ann.types({"north", "spawn troll", "envenom troll"});
    server.wait(1s);
    ann.types("bash troll");
    server.wait(1s);
    const world::Character& troll = *server.body("the troll");
    const auto bash = server.id<content::Ability>("bash");
    const Instant ready = world::ready_at(server.body("Ann")->ability_cooldowns, bash);
    const double health = troll.vitals.health;
    REQUIRE(ready > server.world().now);

    server.reload(R"({"npcs": [{"id": "troll", "name": "the old troll"}]})");
    CHECK(troll.vitals.health == health);
    CHECK(world::find_effect(troll, server.id<content::Effect>("poison")));
    CHECK(world::ready_at(server.body("Ann")->ability_cooldowns, bash) == ready);
    ann.saw();
    server.wait(2s);
    CHECK_THAT(news_for(ann), Contains("the old troll") && Contains("Health:"));
    CHECK(troll.vitals.health < health);
}

TEST_CASE("an NPC whose level is edited keeps its share of health", "[reload]") {
    TestServer server;
    world::Character& ogre = *server.body("the ogre");
    ogre.vitals.health = ogre.sheet.max_health / 2;
    server.reload(R"({"npcs": [{"id": "ogre", "level": 30}]})");
    CHECK(ogre.level == 30);
    CHECK(ogre.vitals.health == Approx(ogre.sheet.max_health / 2));
}

TEST_CASE("no reload doubles an NPC or an item, or brings one back early", "[reload]") {
    const std::string one = attic_with(R"(, "npcs": ["ghost"], "items": ["pebble"])", ghosts);
    TestServer server{one};
    TestClient& ann = server.log_in_admin("Ann");
    const auto& ground = server.world().room(server.id<content::RoomPlan>("attic:loft")).items;
    server.reload(one);
    CHECK(count_called(server, "the ghost") == 1);
    CHECK(ground.size() == 1);

    ann.types({"goto loft", "get pebble", "purge ghost"});
    server.reload(one);
    CHECK(count_called(server, "the ghost") == 0);
    CHECK(ground.empty());

    // The timers set before the area went are still running when it is back.
    server.reload();
    server.reload(one);
    server.wait(100s);
    CHECK(count_called(server, "the ghost") == 1);
    CHECK(ground.size() == 1);

    server.reload(attic_with(R"(, "npcs": ["ghost", "ghost"])", ghosts));
    CHECK(count_called(server, "the ghost") == 2);
    CHECK(ground.empty());
}

TEST_CASE("an NPC taken out of its room finishes its fight first", "[reload]") {
    TestServer server{attic_with(R"(, "npcs": ["ghost"], "exits": {"down": "inn:hall"})", ghosts)};
    TestClient& ann = server.log_in_admin("Ann");
    ann.types({"goto loft", "kill ghost"});
    server.reload(attic_with(R"(, "exits": {"down": "inn:hall"})", ghosts));
    server.wait(4s);
    CHECK(server.body("Ann")->fight.engaged);
    ann.types("peace");
    server.wait(2s);
    CHECK(count_called(server, "the ghost") == 0);
}

TEST_CASE("an NPC taken out of its room still hears its fight end", "[reload]") {
    const std::string wailers =
        R"(, "npcs": [{"id": "ghost", "name": "the ghost", "extends": "troll",
        "triggers": [{"on": ["fight_end"], "message": "Farewell."}]}])";
    TestServer server{attic_with(R"(, "npcs": ["ghost"], "exits": {"down": "inn:hall"})", wailers)};
    TestClient& ann = server.log_in_admin("Ann");
    ann.types({"goto loft", "kill ghost"});
    server.reload(attic_with(R"(, "exits": {"down": "inn:hall"})", wailers));
    CHECK_THAT(ask(ann, "peace"), Contains("Farewell"));
    CHECK(count_called(server, "the ghost") == 0);
}

TEST_CASE("a blow can be explained after a reload, even of a foe that has gone", "[reload]") {
    TestServer server{attic_with(R"(, "npcs": ["ghost"])", ghosts)};
    TestClient& ann = server.log_in_admin("Ann");
    ann.types({"goto loft", "kill ghost"});
    server.wait(2s);
    server.reload(attic_with(""));
    ann.saw();
    CHECK_THAT(ask(ann, "explain"), Contains("ghost"));
}

TEST_CASE("a fight ends cleanly when the NPC's kind goes", "[reload]") {
    TestServer server{attic_with(R"(, "npcs": ["ghost"])", ghosts)};
    TestClient& ann = server.log_in_admin("Ann");
    ann.types({"goto loft", "kill ghost", "kick ghost"});
    server.reload(attic_with(""));
    CHECK_THAT(news_for(ann), Contains("The ghost fades away."));
    server.wait(60s);
    CHECK_FALSE(server.body("Ann")->fight.engaged);
    CHECK_THAT(ask(ann, "quit"), Contains("Goodbye"));
}

TEST_CASE("players whose room has gone are moved to safety, even in a fight", "[reload]") {
    TestServer server{attic_with(R"(, "npcs": ["ghost"])", ghosts)};
    TestClient& ann = server.log_in_admin("Ann");
    TestClient& bob = server.log_in("Bob");
    ann.types({"goto loft", "summon Bob", "conjure"});
    server.wait(2s);
    ann.types("kill ghost");
    bob.types("kill ghost").hangs_up();
    server.wait(2s);
    server.reload();
    CHECK_THAT(news_for(ann), Contains("is gone") && Contains("Inn Hall"));
    server.wait(10s);
    for (const char* name : {"Ann", "Bob", "the imp"}) {
        CHECK(room_of(server, name) == "inn:hall");
    }
    CHECK(count_called(server, "the ghost") == 0);
}

TEST_CASE("a lost item stays in the save, and is back when its kind is", "[reload]") {
    const std::string wands = R"({"items": [{"id": "wand", "name": "a wand",
                                             "weapon": {"kind": "mace", "class": 1}}]})";
    TestServer server{wands};
    server.log_in_admin("Ann").types({"spawn wand", "spawn wand", "wield wand"});
    server.reload();
    CHECK(server.body("Ann")->player->shelved.size() == 2);
    CHECK_FALSE(server.body("Ann")->equipment[content::Slot::MainHand]);
    if (GENERATE(false, true)) {
        server.restart();
    }
    TestClient& ann = server.log_in("Ann");
    CHECK_THAT(ask(ann, "inventory"), !Contains("wand"));
    server.reload(wands);
    CHECK(std::ranges::count(server.body("Ann")->inventory, server.id<content::ItemKind>("wand"),
                             &world::Item::kind) == 2);
}

TEST_CASE("a lost item that an NPC, a bag or the ground held does no harm", "[reload]") {
    const std::string bag = R"({"id": "bag", "name": "a bag", "container": {"starts": "open"}})";
    TestServer server{R"({"items": [{"id": "wand", "name": "a wand"}, )" + bag + "]}"};
    TestClient& ann = server.log_in_admin("Ann");
    ann.types({"north", "spawn bag", "spawn wand", "put wand in bag", "spawn wand", "drop wand"});
    server.body("the ogre")
        ->inventory.push_back(server.world().make_item(server.id<content::ItemKind>("wand")));
    server.reload(R"({"items": [)" + bag + "]}");
    CHECK(server.body("Ann")->player->shelved.size() == 1);
    CHECK(server.body("the ogre")->inventory.empty());
    CHECK_THAT(ask(ann, "look") + ask(ann, "look bag"), !Contains("wand"));
}

TEST_CASE("a lost item in a player's corpse goes to its owner's save", "[reload]") {
    TestServer server{R"({"items": [{"id": "wand", "name": "a wand"}]})"};
    server.log_in("Ann");
    world::World& world = server.world();
    world.room_of(*server.body("Ann"))
        .corpses.push_back({.uid = world.next_uid++,
                            .of = "Ann",
                            .of_player = true,
                            .items = {world.make_item(server.id<content::ItemKind>("wand"))}});
    server.reload();
    server.wait(1s);
    CHECK_THAT(server.storage.characters.at("Ann").record, Contains("\"wand\""));
    CHECK_THAT(server.storage.world.corpses.begin()->second, !Contains("\"wand\""));
}

TEST_CASE("a lost style gives way to the default, and returns with its rank", "[reload]") {
    const std::string crane = R"({"styles": [{"id": "crane", "modifiers": {"hit": 5}}]})";
    TestServer server{crane};
    TestClient& ann = server.log_in_admin("Ann");
    ann.types({"style crane", "set self rank 7", "north", "spawn troll", "kill troll"});
    const world::Sheet& sheet = server.body("Ann")->sheet;
    server.reload();
    server.wait(4s);
    CHECK(sheet.style == server.id<content::Style>("normal"));
    CHECK_THAT(ask(ann, "style") + ask(ann, "score") + ask(ann, "explain"), Contains("Ann"));
    server.reload(crane);
    CHECK(sheet.style == server.id<content::Style>("crane"));
    CHECK(sheet.rank == 7);
}

TEST_CASE("a lost ability and effect do nothing, and work again when they are back", "[reload]") {
    const std::string hex = R"({
        "effects": [{"id": "hexed", "seconds": 600, "modifiers": {"hit": -10}}],
        "abilities": [{"id": "hex", "cooldown_seconds": 600,
                       "actions": [{"do": "apply", "effect": "hexed"}]},
                      {"id": "jinx", "actions": [{"do": "damage", "amount": 1}]}],
        "classes": [{"id": "warrior", "abilities": {"hex": 1, "jinx": 1}}]})";
    TestServer server{hex};
    TestClient& ann = server.log_in_admin("Ann");
    ann.types({"north", "spawn troll", "hex troll"});
    server.wait(1s);
    const world::Character& troll = *server.body("the troll");
    REQUIRE(troll.modifier(content::Modifier::Hit) == -10);
    ann.types("jinx");
    server.reload();
    server.wait(4s);
    CHECK(troll.modifier(content::Modifier::Hit) == 0);
    CHECK_THAT(ask(ann, "skills") + ask(ann, "affects"),
               !Contains("hex", Catch::CaseSensitive::No));
    server.reload(hex);
    CHECK(troll.modifier(content::Modifier::Hit) == -10);
    CHECK(world::ready_at(server.body("Ann")->ability_cooldowns,
                          server.id<content::Ability>("hex")) > server.world().now + 500s);
}

TEST_CASE("a follower whose kind has gone stays in the save", "[reload]") {
    const std::string cats = R"({"npcs": [{"id": "cat", "name": "the cat"}]})";
    TestServer server{cats};
    server.log_in_admin("Ann").types("spawn cat");
    world::bind(server.world(), *server.body("Ann"), *server.body("the cat"), content::Bond::Pet);
    server.reload();
    server.reload();
    CHECK(count_called(server, "the cat") == 0);
    if (GENERATE(false, true)) {
        server.restart();
        server.log_in("Ann");
    }
    server.reload(cats);
    server.reload(cats);
    CHECK(count_called(server, "the cat") == 1);
    CHECK(server.body("Ann")->retinue.size() == 1);
}

TEST_CASE("a reload that removes a race or class in use is refused", "[reload]") {
    const std::string elves = R"("races": [{"id": "elf"}])";
    const std::string monks =
        R"("classes": [{"id": "monk", "extends": "commoner", "name": "monk"}])";
    TestServer server{"{" + elves + "," + monks + "}"};
    TestClient& ann = server.log_in_admin("Ann");
    TestClient& bob = server.connect().types(
        {"Bob", "yes", TestServer::password, TestServer::password, "elf", "monk"});
    if (GENERATE(false, true)) {
        bob.types("quit");
    }
    server.reload("{" + elves + "}");
    CHECK_THAT(news_for(ann), Contains("removes the class monk, which Bob has"));
    server.reload("{" + monks + "}");
    CHECK_THAT(news_for(ann), Contains("removes the race elf, which Bob has"));
    CHECK(server.world().content().races.find(server.id<content::Race>("elf")));
}

TEST_CASE("a character that is just being created holds on to its race too", "[reload]") {
    TestServer server{R"({"races": [{"id": "elf"}]})"};
    TestClient& bob =
        server.connect().types({"Bob", "yes", TestServer::password, TestServer::password, "elf"});
    server.storage_stalled = true;
    server.reload();
    bob.types("warrior");
    server.storage_stalled = false;
    server.settle();
    CHECK_THAT(server.log, Contains("removes the race elf"));
    CHECK(server.body("Bob"));
}

TEST_CASE("half-finished logins carry on, and choose again if their race has gone", "[reload]") {
    TestServer server{R"({"races": [{"id": "elf"}]})"};
    TestClient& ann = server.connect().types({"Ann", "yes", TestServer::password});
    TestClient& bob =
        server.connect().types({"Bob", "yes", TestServer::password, TestServer::password, "elf"});
    server.reload();
    ann.types({TestServer::password, "human", "warrior"});
    CHECK_THAT(ask(bob, "warrior"), Contains("taken out of the game") && Contains("Race:"));
    bob.types({"human", "warrior"});
    CHECK(server.body("Ann"));
    CHECK(server.body("Bob"));
}

TEST_CASE("the server's limits take effect at a reload", "[reload]") {
    TestServer server;
    server.connect("192.0.2.1");
    server.reload(R"({"server": {"connections_per_address": 1, "commands_per_second": 3}})");
    CHECK_FALSE(server.connect("192.0.2.1").is_connected());
    CHECK(server.applied_settings.value().commands_per_second == 3);
}

} // namespace ninefold::testing
