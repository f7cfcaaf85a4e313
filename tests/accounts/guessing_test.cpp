#include "support/inn.hpp"

#include <catch2/catch.hpp>

namespace ninefold::testing {

using Catch::Contains;
using namespace std::literals;

TEST_CASE("each wrong password waits twice as long, and the fifth ends the connection", "[login]") {
    Inn inn;
    inn.log_in("Ann").types("quit");
    Guest& guesser = inn.connect(GENERATE("127.0.0.1", "192.0.2.1"));
    guesser.types({"Ann", "guess 1", "guess 2", "guess 3", "guess 4", "guess 5", Inn::password});
    for (const Duration delay : {1s, 2s, 4s, 8s, 8s}) {
        inn.wait(delay - 1ms);
        CHECK_THAT(guesser.saw(), !Contains("Wrong password"));
        inn.wait(1ms);
        CHECK_THAT(guesser.saw(), Contains("Wrong password"));
    }
    CHECK_FALSE(guesser.is_connected());
    CHECK(guesser.hidings == std::vector{true, false});
    CHECK(inn.body("Ann") == nullptr);
    CHECK_THAT(inn.log, Contains("wrong password for Ann") && !Contains("guess 1"));
}

TEST_CASE("hanging up, or guessing on many connections, is no faster", "[login]") {
    Inn inn;
    inn.log_in("Ann").types("quit");
    inn.connect("192.0.2.1").types({"Ann", "guess"}).hangs_up();
    for (int connection = 0; connection < 5; ++connection) {
        inn.connect("192.0.2.1").types({"Ann", "guess"});
    }
    CHECK(inn.storage.passwords_checked == 1);
    inn.wait(1s + 2s + 4s - 1ms);
    CHECK(inn.storage.passwords_checked == 3);
}

TEST_CASE("a guesser does not delay the owner", "[login]") {
    Inn inn;
    inn.log_in("Ann").types("quit");
    inn.connect(GENERATE("127.0.0.1", "192.0.2.1")).types({"Ann", "one", "two", "three"});
    inn.wait(2s);
    CHECK_THAT(inn.log_in("Ann").saw(), Contains("Inn Hall"));
}

TEST_CASE("an address is forgiven after a quarter of an hour", "[login]") {
    Inn inn;
    inn.log_in("Ann").types("quit");
    inn.connect("192.0.2.1").types({"Ann", "one", "two", "three"});
    inn.wait(16min);
    Guest& later = inn.connect("192.0.2.1").types({"Ann", "four"});
    inn.wait(1s);
    CHECK_THAT(later.saw(), Contains("Wrong password"));
}

TEST_CASE("those who hang up while waiting for a password check cost no hash", "[login]") {
    Inn inn;
    inn.log_in("Ann").types("quit");
    std::vector<Guest*> crowd;
    while (crowd.size() < 30) {
        crowd.push_back(&inn.connect().types("Ann"));
    }
    Guest& ann = inn.connect().types("Ann");
    inn.storage_stalled = true;
    for (Guest* ghost : crowd) {
        ghost->types(Inn::password).hangs_up();
    }
    ann.types(Inn::password);
    inn.storage_stalled = false;
    inn.settle();
    CHECK_THAT(ann.saw(), Contains("Inn Hall"));
    CHECK(inn.storage.passwords_checked == 8 + 1);
}

TEST_CASE("time spent waiting for the server is not idling", "[login]") {
    Inn inn;
    inn.log_in("Ann").types("quit");
    inn.storage_stalled = true;
    Guest& ann = inn.connect().types("Ann");
    inn.wait(239s);
    inn.storage_stalled = false;
    inn.wait(119s);
    CHECK_THAT(ann.types(Inn::password).saw(), Contains("Inn Hall"));
}

TEST_CASE("an address makes one character at a time, and none for one who has gone", "[login]") {
    Inn inn;
    const auto newcomer = [&](const std::string& name) -> Guest& {
        return inn.connect("192.0.2.1").types({name, "yes", Inn::password, Inn::password, "human"});
    };
    inn.log_in("Dan");
    inn.connect("192.0.2.1").types({"Dan", "a wrong guess delays none of them"});
    Guest& ann = newcomer("Ann");
    Guest& bob = newcomer("Bob");
    Guest& cat = newcomer("Cat");
    inn.storage_stalled = true;
    ann.types("warrior").hangs_up();
    bob.types("warrior").hangs_up();
    cat.types("warrior");
    inn.storage_stalled = false;
    inn.settle();
    CHECK_THAT(cat.saw(), Contains("Inn Hall"));
    CHECK_FALSE(inn.storage.characters.contains("Bob"));
}

} // namespace ninefold::testing
