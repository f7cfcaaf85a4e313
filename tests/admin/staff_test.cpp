#include "support/test_server.hpp"

#include <catch2/catch.hpp>

namespace ninefold::testing {
namespace {

using Catch::Contains;
using namespace std::literals;

std::string reply_to(TestClient& client, const std::string& line) {
    client.saw();
    return client.types(line).saw();
}

TestClient& newcomer_at(TestServer& server, const std::string& address, const std::string& name) {
    return server.connect(address).types(
        {name, "yes", TestServer::password, TestServer::password, "human", "warrior"});
}

TEST_CASE("a role has only its own commands, and cannot touch a higher one", "[staff]") {
    TestServer server(R"({"server": {"roles": [{"name": "builder", "rank": 1, "commands": ["goto"]},
        {"name": "warden", "rank": 2, "commands": ["summon", "set", "restore", "kick", "mute", "unmute", "ban", "unban", "resetpassword", "grant", "revoke", "rename", "delete"]}]}})");
    TestClient& ann = server.log_in_admin("Ann");
    TestClient& bob = server.log_in_admin("Bob", "builder");
    TestClient& cat = server.log_in_admin("Cat", "warden");
    CHECK_THAT(reply_to(bob, "admin"), Contains("admin and goto"));
    CHECK_THAT(reply_to(bob, "admin ban cat"), Contains("no staff command"));
    for (const char* line : {"summon ann", "set an level 9", "restore ann", "admin kick ann"}) {
        CHECK_THAT(reply_to(cat, line), Contains("higher role"));
    }
    ann.types("quit");
    for (const char* line : {"mute ann", "unmute ann", "ban ann", "unban ann", "resetpassword ANN",
                             "grant ann builder", "revoke ann", "rename ann Amy", "delete ann"}) {
        CHECK_THAT(reply_to(cat, line), Contains("higher role"));
    }
    CHECK_THAT(reply_to(cat, "grant bob admin"), Contains("builder or warden"));
    CHECK_THAT(reply_to(cat, "grant cat builder"), Contains("yourself"));
    cat.types("grant bob warden");
    CHECK(server.storage.characters.at("Bob").role == "warden");
    CHECK_THAT(bob.saw(), Contains("You are now a warden"));
}

TEST_CASE("a trigger can make the staff neither run a staff command nor alias one", "[staff]") {
    TestServer server(
        R"({"npcs": [{"id": "imp", "name": "the imp", "triggers": [{"on": ["say"], "actions": [
        {"do": "command", "line": "alias look grant bob admin"}, {"do": "command", "line": "grant bob admin"},
        {"do": "command", "line": "parcel bob 5 coins"}, {"do": "command", "line": "sit"}]}]}]})");
    server.log_in("Bob");
    server.log_in_admin("Ann").types({"set self coins 5", "spawn imp", "say hello", "look"});
    CHECK(server.body("Ann")->posture == world::Posture::Sitting);
    CHECK(server.storage.characters.at("Bob").role.empty());
    CHECK(server.body("Ann")->coins == 5);
}

TEST_CASE("mute, ban and stat reach someone who is away, and a time runs out", "[staff]") {
    TestServer server;
    TestClient& ann = server.log_in_admin("Ann");
    server.log_in("Bob").types("quit");
    ann.types({"mute bob for 2 hours", "ban bob 1h for spamming"});
    CHECK_THAT(reply_to(ann, "stat bob"), Contains("Player Bob, muted, not playing"));
    CHECK_THAT(server.log_in("Bob").saw(), Contains("Until 1970-01-01 01:00 UTC. for spamming"));
    server.wait(1h);
    TestClient& bob = server.log_in("Bob");
    for (const char* line : {"say hi", "newbie hi", "mail ann hi", "board post hi", "describe hi",
                             "trade ann", "duel ann"}) {
        CHECK_THAT(reply_to(bob, line), Contains("muted until"));
    }
    server.wait(1h);
    CHECK_THAT(reply_to(bob, "say hi"), Contains("You say"));
    CHECK_THAT(reply_to(ann, "audit Ann mute"),
               Contains("Ann (admin) in inn:hall: mute bob for 2 hours") && !Contains("spamming"));
}

TEST_CASE("a ban on an address takes in its /64, puts players out, and lasts", "[staff]") {
    TestServer server;
    TestClient& ann = server.log_in_admin("Ann");
    const TestClient& bob = newcomer_at(server, "2001:db8::1", "Bob");
    CHECK_THAT(reply_to(ann, "ban 127.0.0.0/8"), Contains("your own address"));
    CHECK_THAT(reply_to(ann, "ban 192.0.2.999"), Contains("no IP address"));
    ann.types({"ban 2001:db8::2 spam", "ban 192.0.2.0/24 10m"});
    CHECK_FALSE(bob.is_connected());
    CHECK_FALSE(server.body("Bob"));
    server.crash_and_restart();
    CHECK_THAT(server.connect("2001:db8::ffff").saw(), Contains("banned from this game. spam"));
    CHECK(server.connect("2001:db8:0:1::1").is_connected());
    CHECK_FALSE(server.connect("192.0.2.9").is_connected());
    server.wait(10min);
    CHECK(server.connect("192.0.2.9").is_connected());
    server.log_in("Ann").types("unban 2001:db8::/64");
    CHECK(server.connect("2001:db8::1").is_connected());
}

TEST_CASE("new characters are limited by address, by name and by the lock", "[staff]") {
    TestServer server(
        R"({"server": {"characters_per_address": 2, "forbidden_names": ["*spam*"]}})");
    TestClient& ann = server.log_in_admin("Ann");
    newcomer_at(server, "2001:db8::1", "Bob").types("quit");
    newcomer_at(server, "2001:db8::2", "Cat");
    CHECK_THAT(newcomer_at(server, "2001:db8::3", "Dan").saw(), Contains("Too many characters"));
    server.wait(30min);
    newcomer_at(server, "2001:db8::3", "Dan");
    CHECK(server.body("Dan"));
    CHECK_THAT(server.connect().types("xSPAMx").saw(), Contains("Choose another name"));

    ann.types("wizlock new");
    CHECK_THAT(server.log_in("Eve").saw(), Contains("No new characters"));
    CHECK(server.log_in("Bob").is_connected());
    ann.types("wizlock all");
    server.restart();
    CHECK_THAT(server.log_in("Bob").saw(), Contains("all but the staff"));
    CHECK(server.log_in("Ann").is_connected());
}

TEST_CASE("a renamed character keeps its password, its mail and those who ignore it", "[staff]") {
    TestServer server;
    TestClient& ann = server.log_in_admin("Ann");
    TestClient& bob = server.log_in("Bob");
    ann.types({"get key", "parcel bob key", "ignore bob"});
    CHECK_THAT(reply_to(ann, "rename bob ann"), Contains("is taken"));
    CHECK_THAT(reply_to(ann, "rename bob rob"), Contains("Bob is now called Rob"));
    CHECK_THAT(bob.saw(), Contains("Log in again as Rob"));
    server.crash_and_restart();
    CHECK_FALSE(server.storage.characters.contains("Bob"));
    CHECK_THAT(server.log_in("Rob").types({"mail take 1", "inventory"}).saw(),
               Contains("a brass key"));
    CHECK_THAT(server.log_in("Ann").types("ignore").saw(), Contains("Rob"));
}

TEST_CASE("a deleted character can be brought back for a time, and then is erased", "[staff]") {
    TestServer server(R"({"server": {"undelete_seconds": 60}})");
    TestClient& ann = server.log_in_admin("Ann");
    TestClient& bob = server.log_in("Bob");
    ann.types({"get key", "parcel bob key"});
    bob.types({"delete bob", "a wrong one"});
    server.wait(1s);
    CHECK(bob.is_connected());
    CHECK_FALSE(bob.types({"delete bob", TestServer::password}).is_connected());
    CHECK_THAT(server.log_in("Bob").saw(), Contains("has been deleted"));
    ann.types("undelete bob");
    CHECK(server.log_in("Bob").is_connected());

    ann.types("delete bob");
    server.wait(61s);
    CHECK_FALSE(server.storage.characters.contains("Bob"));
    CHECK_THAT(reply_to(ann, "mail 1"), Contains("From Bob") && Contains("a brass key"));
}

TEST_CASE("a complaint carries what the other really said, and no one else's words", "[staff]") {
    TestServer server;
    TestClient& ann = server.log_in_admin("Ann", "moderator");
    TestClient& bob = server.log_in("Bob");
    server.log_in("Cat").types(
        {"tell bob you smell", "tell ann private", "gossip so he does", "quit"});
    ann.types("tell bob between us");
    bob.types("complain cat rude");
    CHECK_THAT(ann.saw(), Contains("Bob has made a complaint"));
    CHECK_THAT(reply_to(ann, "reports"), Contains("About Cat: rude") &&
                                             Contains("Cat (tell): you smell") &&
                                             Contains("Cat (gossip): so he does") &&
                                             !Contains("private") && !Contains("between"));
}

TEST_CASE("the console runs one staff command, waits for its outcome, and leaves nothing",
          "[staff]") {
    TestServer server;
    TestClient& ann = server.log_in("Ann");
    const auto run = [&](const std::string& line) {
        TestClient& console = server.connect("console").types(line);
        CHECK_FALSE(console.is_connected());
        return console.saw();
    };
    const std::size_t characters = server.world().characters.size();
    CHECK_THAT(run("reload"), Contains("nothing has changed") && !Contains("\x15"));
    CHECK_THAT(run("status --json"), Contains(R"("connections":1,"players":1,)"));
    CHECK_THAT(run("say hello"), Contains("no staff command") && Contains("\x15"));
    for (const char* refused : {"wizlock bogus", "clock 99", "restore all", "variable nothing"}) {
        CHECK_THAT(run(refused), Contains("\x15"));
    }
    for (const char* line : {"goto yard", "summon ann", "spawn key", "stat", "peace", "purge",
                             "restore", "trace", "variable", "clock 3", "announce hi", "mute ann",
                             "publish hi", "set self level 3", "delete"}) {
        run(line);
    }
    CHECK_THAT(run("resetpassword ann"), Contains("is now temporary"));
    CHECK_THAT(ann.saw(), Contains("[Console announces] hi"));
    server.wait(1s);
    CHECK(server.world().characters.size() == characters - 1);
    CHECK_FALSE(server.storage.characters.contains("Console"));
}

} // namespace

} // namespace ninefold::testing
