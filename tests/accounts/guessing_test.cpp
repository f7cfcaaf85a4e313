#include "support/test_server.hpp"

#include <catch2/catch.hpp>

namespace ninefold::testing {

using Catch::Contains;
using namespace std::literals;

TEST_CASE("each wrong password waits twice as long, and the fifth ends the connection", "[login]") {
    TestServer server;
    server.log_in("Ann").types("quit");
    TestClient& guesser = server.connect(GENERATE("127.0.0.1", "192.0.2.1"));
    guesser.types(
        {"Ann", "guess 1", "guess 2", "guess 3", "guess 4", "guess 5", TestServer::password});
    for (const Duration delay : {1s, 2s, 4s, 8s, 8s}) {
        server.wait(delay - 1ms);
        CHECK_THAT(guesser.saw(), !Contains("Wrong password"));
        server.wait(1ms);
        CHECK_THAT(guesser.saw(), Contains("Wrong password"));
    }
    CHECK_FALSE(guesser.is_connected());
    CHECK(guesser.hidings == std::vector{true, false});
    CHECK(server.body("Ann") == nullptr);
    CHECK_THAT(server.log, Contains("wrong password for Ann") && !Contains("guess 1"));
}

TEST_CASE("hanging up, or guessing on many connections, is no faster", "[login]") {
    TestServer server;
    server.log_in("Ann").types("quit");
    server.connect("192.0.2.1").types({"Ann", "guess"}).hangs_up();
    for (int connection = 0; connection < 5; ++connection) {
        server.connect("192.0.2.1").types({"Ann", "guess"});
    }
    CHECK(server.storage.passwords_checked == 1);
    server.wait(1s + 2s + 4s - 1ms);
    CHECK(server.storage.passwords_checked == 3);
}

TEST_CASE("a guesser does not delay the owner", "[login]") {
    TestServer server;
    server.log_in("Ann").types("quit");
    server.connect(GENERATE("127.0.0.1", "192.0.2.1")).types({"Ann", "one", "two", "three"});
    server.wait(2s);
    CHECK_THAT(server.log_in("Ann").saw(), Contains("Inn Hall"));
}

TEST_CASE("an address is forgiven after a quarter of an hour", "[login]") {
    TestServer server;
    server.log_in("Ann").types("quit");
    server.connect("192.0.2.1").types({"Ann", "one", "two", "three"});
    server.wait(16min);
    TestClient& later = server.connect("192.0.2.1").types({"Ann", "four"});
    server.wait(1s);
    CHECK_THAT(later.saw(), Contains("Wrong password"));
}

TEST_CASE("those who hang up while waiting for a password check cost no hash", "[login]") {
    TestServer server;
    server.log_in("Ann").types("quit");
    std::vector<TestClient*> crowd;
    while (crowd.size() < 30) {
        crowd.push_back(&server.connect().types("Ann"));
    }
    TestClient& ann = server.connect().types("Ann");
    server.storage_stalled = true;
    for (TestClient* ghost : crowd) {
        ghost->types(TestServer::password).hangs_up();
    }
    ann.types(TestServer::password);
    server.storage_stalled = false;
    server.settle();
    CHECK_THAT(ann.saw(), Contains("Inn Hall"));
    CHECK(server.storage.passwords_checked == 8 + 1);
}

TEST_CASE("time spent waiting for the server is not idling", "[login]") {
    TestServer server;
    server.log_in("Ann").types("quit");
    server.storage_stalled = true;
    TestClient& ann = server.connect().types("Ann");
    server.wait(239s);
    server.storage_stalled = false;
    server.wait(119s);
    CHECK_THAT(ann.types(TestServer::password).saw(), Contains("Inn Hall"));
}

TEST_CASE("an address makes one character at a time, and none for one who has gone", "[login]") {
    TestServer server;
    const auto newcomer = [&](const std::string& name) -> TestClient& {
        return server.connect("192.0.2.1")
            .types({name, "yes", TestServer::password, TestServer::password, "human"});
    };
    server.log_in("Dan");
    server.connect("192.0.2.1").types({"Dan", "a wrong guess delays none of them"});
    TestClient& ann = newcomer("Ann");
    TestClient& bob = newcomer("Bob");
    TestClient& cat = newcomer("Cat");
    server.storage_stalled = true;
    ann.types("warrior").hangs_up();
    bob.types("warrior").hangs_up();
    cat.types("warrior");
    server.storage_stalled = false;
    server.settle();
    CHECK_THAT(cat.saw(), Contains("Inn Hall"));
    CHECK_FALSE(server.storage.characters.contains("Bob"));
}

} // namespace ninefold::testing
