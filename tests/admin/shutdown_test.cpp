#include "asking.hpp"

using namespace ninefold;
using namespace ninefold::testing;

TEST_CASE("shutdown with a delay warns everyone, and stops only when it is up", "[admin]") {
    TestServer server;
    TestClient& ann = server.log_in_admin("Ann");
    TestClient& bob = server.log_in("Bob");
    ann.types("shutdown 10");
    CHECK_THAT(news_for(bob), Contains("The server will stop in 10 seconds."));
    server.wait(9999ms);
    CHECK_FALSE(server.asked_to_stop);
    server.wait(1ms);
    CHECK(server.asked_to_stop);
}

TEST_CASE("a long countdown gives reminders, and goes on without its admin", "[admin]") {
    TestServer server;
    TestClient& ann = server.log_in_admin("Ann");
    TestClient& bob = server.log_in("Bob");
    ann.types({GENERATE("shutdown 2 minutes", "shutdown 2m", "shutdown 120"), "quit"});
    CHECK_THAT(news_for(bob), Contains("in 2 minutes."));
    server.wait(60s);
    CHECK_THAT(news_for(bob), Contains("in 1 minute."));
    server.wait(30s);
    CHECK_THAT(news_for(bob), Contains("in 30 seconds."));
    server.wait(30s);
    CHECK(server.asked_to_stop);
}

TEST_CASE("a countdown can be called off or replaced", "[admin]") {
    TestServer server;
    TestClient& ann = server.log_in_admin("Ann");
    CHECK_THAT(ask(ann, "shutdown cancel"), Contains("No shutdown"));
    ann.types("shutdown 10");
    CHECK_THAT(ask(ann, "shutdown cancel"), Contains("not be stopping"));
    server.wait(20s);
    ann.types({"shutdown 10", "shutdown 30"});
    server.wait(29s);
    CHECK_FALSE(server.asked_to_stop);
    ann.types("shutdown now");
    CHECK(server.asked_to_stop);
}

TEST_CASE("shutdown with words that it does not know stops nothing", "[admin]") {
    TestServer server;
    TestClient& ann = server.log_in_admin("Ann");
    const std::string words = GENERATE("help", "-5", "10 weeks", "86401", "99999999999999999999");
    CHECK_THAT(ask(ann, "shutdown " + words), Contains("Nothing has changed."));
    server.wait(1min);
    CHECK_FALSE(server.asked_to_stop);
}
