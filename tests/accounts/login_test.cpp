#include "support/test_server.hpp"

#include <catch2/catch.hpp>

namespace ninefold::testing {

using Catch::Contains;
using Catch::EndsWith;
using namespace std::literals;

TEST_CASE("a new character is asked six questions, and none typed ahead is lost", "[login]") {
    TestServer server;
    TestClient& ann =
        server.connect().types({"aNN", "y", "my password", "my password", "hum", "WARR"});
    REQUIRE(ann.prompts.size() == 7);
    CHECK_THAT(ann.prompts.back(), Contains("hp") && EndsWith("> "));
    ann.prompts.pop_back();
    CHECK(ann.prompts == std::vector{"Name: "s, "Create Ann? (yes/no) "s, "New password: "s,
                                     "Repeat password: "s, "Race: "s, "Class: "s});
    CHECK_THAT(ann.saw(), Contains("Inn Hall") && !Contains("my password"));
    CHECK_THAT(server.log, Contains("Ann logged in") && !Contains("my password"));
    CHECK(server.body("Ann")->equipment[content::Slot::MainHand].has_value());
}

TEST_CASE("a known name, in any case, is asked only for its password", "[login]") {
    TestServer server;
    server.log_in("Ann").types("quit");
    TestClient& ann = server.connect().types({" ANN ", TestServer::password, "north"});
    CHECK(ann.prompts.at(1) == "Password: ");
    CHECK(ann.hidings == std::vector{true, false});
    CHECK_THAT(ann.saw(), Contains("Inn Yard"));
}

TEST_CASE("a name is 3 to 12 ASCII letters, and no word that commands use", "[login]") {
    TestServer server;
    const auto accepts = [&](const char* name) {
        return server.connect().types(name).prompts.back() != "Name: ";
    };
    CHECK(accepts("Ann"));
    CHECK(accepts("Abcdefghijkl"));
    for (const char* name : {"Al", "Abcdefghijklm", "Ann2", "Ann Lee", "Zoë", "{red}", "ALL",
                             "self", "North", "ogre"}) {
        INFO(name);
        CHECK_FALSE(accepts(name));
    }
}

TEST_CASE("the game's own words are refused as names, but only to new characters", "[login]") {
    const std::string name =
        GENERATE("Someone", "Something", "Nothing", "Yourself", "Them", "The", "Admin", "Staff",
                 "Leave", "Join", "Invite", "Remove", "Corpse", "Door", "Gold", "From", "Ninefold");
    CAPTURE(name);
    TestServer server;
    TestClient& newcomer = server.connect().types(name);
    CHECK_THAT(newcomer.saw(), Contains(name + " already means something else"));
    CHECK(newcomer.prompts.back() == "Name: ");
    CHECK(newcomer.types(name + "ly").prompts.back() == "Create " + name + "ly? (yes/no) ");

    server.log_in("Ann").types("quit");
    server.storage.characters[name] = server.storage.characters.at("Ann");
    server.storage.passwords[name] = TestServer::password;
    CHECK_THAT(server.log_in(name).saw(), Contains("Welcome back, " + name));
}

TEST_CASE("a character keeps a name that the data later gives to an NPC", "[login]") {
    TestServer server;
    server.log_in("Grendel");
    server.restart(R"({"npcs": [{"id": "grendel", "name": "Grendel", "level": 1}]})");
    CHECK_THAT(server.log_in("Grendel").saw(), Contains("Inn Hall"));
}

TEST_CASE("a password is 8 to 128 bytes, and stays hidden through every retry", "[login]") {
    TestServer server;
    TestClient& ann = server.connect().types({"Ann", "yes"});
    CHECK_THAT(ann.types("1234567").saw(), Contains("too short"));
    CHECK_THAT(ann.types(std::string(129, 'x')).saw(), Contains("too long"));
    CHECK_THAT(ann.types({"12345678", "12345679"}).saw(), Contains("do not match"));
    CHECK(ann.hidings == std::vector{true});

    const std::string longest = " \t\xe9" + std::string(124, 'x') + ' ';
    ann.types({longest, longest, "1", "1"});
    CHECK(ann.hidings == std::vector{true, false});
    CHECK(server.storage.passwords.at("Ann") == longest);
}

TEST_CASE("race and class take help, and say what is wrong with a choice", "[login]") {
    TestServer server(R"({"races": [{"id": "elf", "description": "Tall and old."},
                                          {"id": "elfling", "description": "Short."}]})");
    TestClient& ann =
        server.connect().types({"Ann", "yes", TestServer::password, TestServer::password});
    CHECK_THAT(ann.types("help elf").saw(), Contains("Tall and old.") && EndsWith("Race: "));
    CHECK_THAT(ann.types("el").saw(), Contains("elf or elfling") && EndsWith("Race: "));
    CHECK_THAT(ann.types("99").saw(), Contains("not one of the choices") && EndsWith("Race: "));
    ann.types({"elf", "warrior"});
    CHECK(server.body("Ann")->player->race == server.id<content::Race>("elf"));
}

TEST_CASE("a menu gives the first sentence about each choice", "[login]") {
    TestServer server(
        R"({"races": [{"id": "elf", "description": "Tall and old. Fond of trees."}]})");
    TestClient& ann = server.connect().types({"Ann", "yes", TestServer::password});
    CHECK_THAT(ann.types(TestServer::password).saw(),
               Contains(". elf") && Contains("Tall and old.") && !Contains("trees"));
}

TEST_CASE("of two who create one name at once, the second is told to choose again", "[login]") {
    TestServer server;
    TestClient& first =
        server.connect().types({"Ann", "yes", "first password", "first password", "1"});
    TestClient& second =
        server.connect().types({"Ann", "yes", "other password", "other password", "1"});
    first.types("1");
    CHECK_THAT(second.types("1").saw(), Contains("just taken") && EndsWith("Name: "));
    CHECK(first.is_connected());
    CHECK(server.storage.passwords.at("Ann") == "first password");
}

TEST_CASE("a line that is too long is refused, and the player stays", "[login]") {
    TestServer server;
    TestClient& guest = GENERATE(true, false) ? server.log_in("Ann") : server.connect();
    const std::size_t prompts = guest.prompts.size();
    guest.sends({.too_long = true});
    CHECK_THAT(guest.saw(), Contains("too long"));
    CHECK(guest.prompts.size() == prompts + 1);
    CHECK(guest.is_connected());
}

TEST_CASE("a login ends after two idle minutes, or ten in all", "[login]") {
    TestServer server;
    TestClient& idle = server.connect();
    TestClient& dawdler = server.connect();
    TestClient& player = server.log_in("Ann");
    for (int minute = 1; minute <= 10; ++minute) {
        CHECK(dawdler.types("").is_connected());
        server.wait(1min);
        CHECK(idle.is_connected() == (minute < 2));
    }
    CHECK_FALSE(dawdler.is_connected());
    CHECK_THAT(idle.saw(), Contains("too long to log in"));
    CHECK(player.is_connected());
}

TEST_CASE("an address may have ten connections, unless it is trusted", "[login]") {
    TestServer server;
    TestClient& first = server.connect("192.0.2.1");
    for (int more = 0; more < 9; ++more) {
        CHECK(server.connect("192.0.2.1").is_connected());
    }
    CHECK_THAT(server.connect("192.0.2.1").saw(), Contains("too many connections"));
    CHECK(server.connect("192.0.2.2").is_connected());
    first.hangs_up();
    CHECK(server.connect("192.0.2.1").is_connected());

    for (int local = 0; local < 20; ++local) {
        CHECK(server.connect("127.0.0.1").is_connected());
    }
}

TEST_CASE("admin rights come from the account, and a ban keeps a character out", "[login]") {
    TestServer server;
    server.log_in("Ann");
    CHECK_FALSE(server.body("Ann")->player->is_staff());
    server.storage.characters.at("Ann").role = "admin";
    TestClient& admin = server.log_in("Ann");
    CHECK(server.body("Ann")->player->is_staff());

    admin.types("quit");
    server.storage.characters.at("Ann").ban = "Spam.";
    CHECK_THAT(server.log_in("Ann").saw(), Contains("banned") && Contains("Spam."));
    CHECK(server.body("Ann") == nullptr);
}

TEST_CASE("a password that cannot be checked is the staff's problem, not a guess", "[login]") {
    TestServer server;
    server.log_in("Bob").types("quit");
    TestClient& admin = server.log_in_admin("Ann");
    TestClient& cat = server.log_in("Cat");
    const bool damaged = GENERATE(true, false);
    server.storage.password_failure = {"a bad row", damaged};

    TestClient& bob = server.connect();
    for (int attempt = 0; attempt < 10; ++attempt) {
        CHECK_THAT(bob.types({"Bob", TestServer::password}).saw(),
                   Contains(damaged ? "damaged" : "Try again shortly") && !Contains("Wrong") &&
                       !Contains("a bad row"));
        CHECK(Contains("cannot log Bob in: a bad row").match(admin.saw()) == (attempt == 0));
    }
    CHECK_THAT(server.log, Contains("cannot log Bob in: a bad row") && !Contains("wrong password"));
    CHECK_THAT(cat.saw(), !Contains("[Admin]"));

    server.wait(1min);
    cat.types({"password", TestServer::password, "new password", "new password"});
    CHECK_THAT(cat.saw(), Contains(damaged ? "damaged" : "Try again shortly"));
    CHECK_THAT(admin.saw(), Contains("cannot change a password: a bad row"));

    server.storage.password_failure.reset();
    CHECK_THAT(bob.types({"Bob", TestServer::password}).saw(), Contains("Welcome back"));
}

} // namespace ninefold::testing
