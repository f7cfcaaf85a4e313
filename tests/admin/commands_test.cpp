#include "admin/asking.hpp"

#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/effects.hpp"

namespace ninefold::testing {
namespace {

const std::vector<std::string> admin_words{
    "admin",         "goto",    "summon",   "spawn",  "purge",   "stat", "set",
    "restore",       "peace",   "announce", "mute",   "unmute",  "ban",  "unban",
    "resetpassword", "reports", "status",   "reload", "shutdown"};

} // namespace

TEST_CASE("to anyone but an admin, the admin commands do not exist", "[admin]") {
    TestServer server;
    TestClient& bob = server.log_in("Bob");
    const std::string listed = ask(bob, "commands");
    for (const std::string& word : admin_words) {
        CAPTURE(word);
        CHECK_THAT(listed, !Contains(" " + word + ","));
        CHECK_THAT(ask(bob, word + "x"), !Contains(word + "?"));
        CHECK_THAT(ask(bob, "help " + word), !Contains("admin"));
        bob.types(word);
        bob.types(word + " Bob");
    }
    CHECK(ask(bob, "shutdown") == ask(bob, "xyzzyxyzzy"));
    CHECK_THAT(server.log, !Contains("admin"));
    CHECK_FALSE(server.asked_to_stop);
}

TEST_CASE("each admin command is listed, has help and is logged", "[admin]") {
    TestServer server;
    TestClient& ann = server.log_in_admin("Ann");
    for (const std::string& word : admin_words) {
        CAPTURE(word);
        CHECK_THAT(ask(ann, "commands"), Contains(word));
        CHECK_THAT(ask(ann, "help " + word), Contains(word) && !Contains("admin.help"));
        if (word != "admin") {
            ann.types(word + " {red}%s");
            CHECK_THAT(server.log, Contains("admin Ann in inn:hall: " + word + " {red}%s\n"));
        }
    }
}

TEST_CASE("admin commands are typed in full, and leave abilities and abbreviations alone",
          "[admin]") {
    TestServer server;
    TestClient& ann = server.log_in_admin("Ann");
    ann.types({"shutdow", "relo", "north"});
    CHECK_FALSE(server.asked_to_stop);
    CHECK_THAT(ask(ann, "kick ogre"), Contains("You kick the ogre"));
    CHECK_THAT(ask(ann, "admin kick ogre"), Contains("No one called ogre"));
    ann.types("shutdown");
    CHECK(server.asked_to_stop);
}

TEST_CASE("a grant and a revoke reach a player who is online", "[admin]") {
    TestServer server;
    TestClient& ann = server.log_in("Ann");
    for (const bool admin : {true, false}) {
        server.storage.characters.at("Ann").role = admin ? "admin" : "";
        server.game().refresh_rights();
        server.settle();
        CHECK_THAT(news_for(ann), Contains(admin ? "now an admin" : "no longer on the staff"));
        ann.types(admin ? "goto yard" : "goto hall");
        CHECK(room_of(server, "Ann") == "inn:yard");
    }
}

TEST_CASE("goto takes a room, an area, an NPC or a player, and summon fetches one", "[admin]") {
    TestServer server;
    TestClient& ann = server.log_in_admin("Ann");
    TestClient& bob = server.log_in("Bob");
    for (const auto& [place, room] : {std::pair{"ARENA:Yard", "arena:yard"},
                                      {"bob", "inn:hall"},
                                      {"yard", "inn:yard"},
                                      {"arena", "arena:shrine"},
                                      {"yard", "arena:yard"},
                                      {"ogre", "inn:yard"}}) {
        ann.types(std::string("goto ") + place);
        CHECK(room_of(server, "Ann") == room);
    }
    CHECK_THAT(ask(ann, "goto nowhere"), Contains("goes by nowhere"));
    ann.types("summon bob");
    CHECK_THAT(news_for(bob), Contains("calls you away") && Contains("Inn Yard"));
}

TEST_CASE("spawn makes things, and purge spares players and their followers", "[admin]") {
    TestServer server;
    TestClient& ann = server.log_in_admin("Ann");
    ann.types({"north", "spawn troll", "spawn hound", "spawn item key", "drop key", "kill troll"});
    world::bind(server.world(), *server.body("Ann"), *server.body("the hound"), content::Bond::Pet);
    CHECK_THAT(ask(ann, "spawn unicorn"), Contains("No NPC or item"));
    CHECK_THAT(ask(ann, "purge ann"), Contains("Nothing like that"));
    CHECK_THAT(ask(ann, "purge"), Contains("3 things"));
    CHECK_FALSE(server.body("Ann")->fight.engaged);
    server.wait(10min);
    CHECK(count_called(server, "the hound") == 1);
    CHECK(count_called(server, "the ogre") == 1);
    CHECK(count_called(server, "the troll") == 0);
}

TEST_CASE("stat names the file and line that a thing came from", "[admin]") {
    TestServer server{"{\"styles\": [\n\n{\"id\": \"crane\"}]}"};
    TestClient& ann = server.log_in_admin("Ann");
    CHECK_THAT(ask(ann, "stat"), Contains("inn.json:4") && Contains("inn:yard"));
    CHECK_THAT(ask(ann, "stat brass"), Contains("inn.json:9") && Contains("inn:key"));
    CHECK_THAT(ask(ann, "stat crane"), Contains("extra.json:3"));
    CHECK_THAT(ask(ann, "stat self"), Contains("Player Ann, admin") && Contains("warrior"));
    ann.types("north");
    CHECK_THAT(ask(ann, "stat ogre"), Contains("npcs.json:") && Contains("inn:yard"));
    CHECK_THAT(ask(ann, "stat unicorn"), Contains("nothing has that id"));
}

TEST_CASE("set changes a figure within its range, and the change is saved", "[admin]") {
    TestServer server;
    TestClient& ann = server.log_in_admin("Ann");
    server.log_in("Bob");
    ann.types(
        {"north", "set bob level 11", "set bob coins 0", "set bob str 20", "set bob health 5"});
    CHECK(server.body("Bob")->sheet.max_health == 1100);
    CHECK(server.body("Bob")->vitals.health == 5);
    for (const std::string figure : {"0", "101", "-1", "1.5", "many", "", "99999999999999999999"}) {
        CHECK_THAT(ask(ann, "set bob level " + figure), Contains("from 1 to 100"));
    }
    CHECK_THAT(ask(ann, "set ogre coins 1"), Contains("You can set level, health"));
    CHECK_THAT(ask(ann, "set bob admin 1"), Contains("You can set"));
    server.wait(1s);
    server.crash_and_restart();
    server.log_in("Bob");
    CHECK(server.body("Bob")->level == 11);
    CHECK(server.body("Bob")->coins == 0);
    CHECK(server.body("Bob")->stat(rules::Stat::Strength) == 20);
}

TEST_CASE("peace ends a fight and its grudges, and restore mends the harm", "[admin]") {
    TestServer server;
    TestClient& ann = server.log_in_admin("Ann");
    world::Character& body = *server.body("Ann");
    ann.types({"north", "spawn troll", "kill troll", "set self health 500"});
    world::apply_effect(server.world(), body, server.id<content::Effect>("stun"), {});
    ann.types({"peace", "restore"});
    CHECK(body.vitals.health == 1000);
    CHECK_FALSE(body.is_helpless());
    server.wait(10s);
    CHECK_FALSE(body.fight.engaged);
    CHECK_THAT(ask(ann, "quit"), Contains("Goodbye"));
}

TEST_CASE("an announcement reaches everyone as plain text, and a mute lasts", "[admin]") {
    TestServer server;
    TestClient& ann = server.log_in_admin("Ann");
    TestClient& bob = server.log_in("Bob").types({"north", "sleep"});
    ann.types({"announce {red}closing", "mute bob"});
    CHECK_THAT(news_for(bob), Contains("[Ann announces] {red}closing"));
    TestClient& again = (bob.types("quit"), server.log_in("Bob"));
    ann.saw();
    again.types("tell ann psst");
    CHECK_THAT(ann.saw(), !Contains("psst"));
    ann.types("unmute bob");
    again.types("tell ann psst");
    CHECK_THAT(ann.saw(), Contains("psst"));
}

TEST_CASE("a kick saves a player and takes it out, linked or not", "[admin]") {
    TestServer server;
    TestClient& ann = server.log_in_admin("Ann");
    TestClient& bob = server.log_in("Bob").types({"get key", "north", "kill ogre"});
    if (GENERATE(false, true)) {
        bob.hangs_up();
        ann.types("kick bob");
    } else {
        ann.types("kick bob cool off");
        CHECK_THAT(news_for(bob), Contains("cool off"));
    }
    CHECK_FALSE(bob.is_connected());
    CHECK_FALSE(server.body("Bob"));
    server.wait(2min);
    CHECK_THAT(ask(server.log_in("Bob"), "inventory"), Contains("brass key"));
    CHECK_THAT(ask(ann, "kick ann"), Contains("yourself"));
}

TEST_CASE("a ban puts a character out and keeps it out until it is lifted", "[admin]") {
    TestServer server;
    TestClient& ann = server.log_in_admin("Ann");
    TestClient& bob = server.log_in("Bob");
    CHECK_THAT(ask(ann, "ban bOB shouting"), Contains("Bob is banned"));
    CHECK_FALSE(bob.is_connected());
    CHECK_THAT(news_for(server.log_in("Bob")), Contains("shouting"));
    CHECK_FALSE(server.body("Bob"));
    CHECK_THAT(ask(ann, "ban"), Contains("1 character is") && Contains("shouting"));
    CHECK_THAT(ask(ann, "ban Cat"), Contains("no character called Cat"));
    CHECK_THAT(ask(ann, "ban ann"), Contains("yourself"));
    CHECK_THAT(ask(ann, "unban bob"), Contains("no longer banned"));
    CHECK(server.log_in("Bob").is_connected());
}

TEST_CASE("a reset password is shown to the admin alone", "[admin]") {
    TestServer server;
    TestClient& ann = server.log_in_admin("Ann");
    TestClient& bob = server.log_in("Bob");
    CHECK_THAT(ask(ann, "resetpassword bob"), Contains("is now temporary"));
    CHECK_FALSE(bob.is_connected());
    CHECK_THAT(server.log + bob.saw(), !Contains("temporary"));
    server.connect().types({"Bob", "temporary"});
    CHECK(server.body("Bob"));
    CHECK_THAT(ask(ann, "resetpassword cat"), Contains("no character called cat"));
}

TEST_CASE("status counts who is there, and says when saves are failing", "[admin]") {
    TestServer server;
    TestClient& ann = server.log_in_admin("Ann");
    server.log_in("Bob").hangs_up();
    server.storage.disk_full = true;
    ann.types("save");
    CHECK_THAT(ask(ann, "status"), Contains("2 (1 without a link)") && Contains("FAILING"));
}

} // namespace ninefold::testing
