#include "support/test_server.hpp"

#include "ninefold/world/events/blows.hpp"
#include "ninefold/world/events/items.hpp"
#include "ninefold/world/events/speech.hpp"

#include <catch2/catch.hpp>

namespace ninefold::testing {
namespace {

using Catch::Contains;
using namespace std::literals;

/// Throws in the middle of whatever emits a `Fact`, for as long as it is armed.
template <class Fact>
class Tripwire final : public world::Observer {
public:
    explicit Tripwire(TestServer& server) { server.world().add_observer(*this); }

    void observe(const world::Event& event) override {
        if (armed && event.is<Fact>()) {
            ++trips;
            throw std::runtime_error("injected");
        }
    }

    bool armed = true;
    int trips = 0;
};

/// Takes everything from its actor, and fails before it has put it anywhere.
struct HalfATheft {
    static constexpr std::string_view name = "theft";
    void run(world::World& /*world*/, const world::Present& present) const {
        present.actor->inventory.clear();
        present.actor->coins = 0;
        throw std::runtime_error("injected");
    }
};

} // namespace

TEST_CASE("a fault in a command is logged, and the player and the staff are told", "[faults]") {
    TestServer server;
    TestClient& admin = server.log_in_admin("Root");
    TestClient& ann = server.log_in("Ann");
    TestClient& bob = server.log_in("Bob");
    const Tripwire<world::ItemTaken> wire(server);

    CHECK_THAT(ann.types("get key").saw(), Contains("Something went wrong"));
    const std::string report = R"(fault in command "get key" for Ann at inn:hall: injected)";
    CHECK_THAT(server.log, Contains(report));
    CHECK_THAT(admin.saw(), Contains(report));
    CHECK_THAT(bob.saw(), !Contains("injected"));

    CHECK_THAT(ann.types("north").saw(), Contains("Inn Yard"));
    CHECK_THAT(bob.types("look").saw(), Contains("brass key"));
}

TEST_CASE("a fault in a gift leaves the item with its giver, live and saved", "[faults][saves]") {
    TestServer server;
    TestClient& ann = server.log_in("Ann").types("get key");
    server.log_in("Bob");
    Tripwire<world::ItemGiven> wire(server);
    ann.types("give key to bob");
    REQUIRE(wire.trips == 1);
    CHECK_THAT(ann.types("inventory").saw(), Contains("brass key"));

    server.restart();
    CHECK_THAT(server.storage.characters.at("Ann").record, Contains("inn:key"));
    CHECK_THAT(server.storage.characters.at("Bob").record, !Contains("inn:key"));
}

TEST_CASE("a timer that fails half way changes no one's belongings", "[faults][saves]") {
    TestServer server;
    server.log_in("Ann").types("get key");
    server.body("Ann")->coins = 70;
    server.world().agenda.at(server.world().now + 5s, {.actor = server.body("Ann")->handle},
                             HalfATheft{});
    server.wait(10s);
    CHECK_THAT(server.log, Contains("fault in theft for Ann at inn:hall: injected"));

    server.crash_and_restart();
    CHECK_THAT(server.log_in("Ann").types("inventory").saw(), Contains("brass key"));
    CHECK(server.body("Ann")->coins == 70);
}

TEST_CASE("a room's clock runs on after a fault in its round", "[faults][R3]") {
    TestServer server;
    TestClient& ann = server.log_in("Ann").types({"north", "kill ogre"});
    TestClient& bob = server.log_in("Bob");
    Tripwire<world::Swing> wire(server);
    server.wait(6s);
    CHECK(wire.trips == 3);
    CHECK_THAT(server.log, Contains("fault in round at inn:yard with Ann fighting: injected"));
    CHECK_THAT(bob.types("get key").saw(), Contains("brass key"));

    wire.armed = false;
    ann.saw();
    server.wait(2s);
    CHECK_THAT(ann.saw(), Contains("Health:"));
}

TEST_CASE("the same fault is reported once a minute", "[faults]") {
    TestServer server;
    TestClient& ann = server.log_in("Ann");
    const Tripwire<world::Said> wire(server);
    ann.types("say hello");
    server.log.clear();

    server.wait(59s);
    CHECK_THAT(ann.types("say hello").saw(), Contains("Something went wrong"));
    CHECK_THAT(server.log, !Contains("injected"));
    server.wait(1s);
    ann.types("say hello");
    CHECK_THAT(server.log, Contains("injected"));
}

TEST_CASE("a line in a fault's report stays text", "[faults]") {
    TestServer server;
    TestClient& admin = server.log_in_admin("Root");
    TestClient& ann = server.log_in("Ann");
    const Tripwire<world::Said> wire(server);
    ann.types("say {red}{} %s");
    CHECK_THAT(admin.saw(), Contains(R"("say {red}{} %s")"));
}

} // namespace ninefold::testing
