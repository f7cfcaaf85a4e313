// After a reload, nothing is left in a state that the new data could not have made.

#include "admin/asking.hpp"

#include "ninefold/world/doors.hpp"
#include "ninefold/world/effects.hpp"

#include <fmt/format.h>

namespace ninefold::testing {
namespace {

std::string cellar_with(std::string_view chest, int respawn_seconds = 30) {
    return fmt::format(
        R"({{"area": {{"id": "cellar", "respawn_seconds": {}}},
            "rooms": [{{"id": "vault", "name": "The Vault", "items": ["chest"], "npcs": ["newt"],
                        "exits": {{"north": {{"to": "nook", "door": {{"name": "the hatch"}}}}}}}},
                      {{"id": "nook", "name": "The Nook", "exits": {{"south": "vault"}}}}],
            "npcs": [{{"id": "newt", "name": "the newt"}}],
            "items": [{{"id": "gem", "name": "a gem"}}, {{"id": "chest", "name": "a chest"{}}}]}})",
        respawn_seconds, chest);
}

constexpr std::string_view three_gems =
    R"(, "container": {"contents": [{"item": "gem"}, {"item": "gem"}, {"item": "gem"}]})";

TestClient& admin_in_the_vault(TestServer& server) {
    return server.log_in_admin("Ann").types("goto cellar:vault");
}

std::string slow_poison(int seconds, int max_stacks) {
    return fmt::format(
        R"({{"effects": [{{"id": "poison", "seconds": {}, "stacking": "stack", "max_stacks": {}}}],
            "abilities": [{{"id": "bash", "cooldown_seconds": {}}}]}})",
        seconds, max_stacks, seconds);
}

} // namespace

TEST_CASE("a chest holds an item as often as it lists it, and is topped up to that", "[reload]") {
    TestServer server{cellar_with(three_gems)};
    TestClient& ann = admin_in_the_vault(server);
    CHECK_THAT(ask(ann, "look chest"), Contains("gem (x3)"));
    ann.types("get gem chest");
    CHECK_THAT(ask(ann, "look chest"), Contains("gem (x2)"));
    server.wait(30s);
    CHECK_THAT(ask(ann, "look chest"), Contains("gem (x3)"));
}

TEST_CASE("an edited chest is refilled, unless it is waiting to be", "[reload]") {
    TestServer server{cellar_with(R"(, "container": {"contents": [{"item": "gem"}]})")};
    TestClient& ann = admin_in_the_vault(server);
    const bool robbed = GENERATE(false, true);
    if (robbed) {
        ann.types("get gem chest");
    }
    server.reload(cellar_with(three_gems));
    CHECK_THAT(ask(ann, "look chest"), Contains(robbed ? "empty" : "gem (x3)"));
}

TEST_CASE("what was in a chest that is no longer one falls out", "[reload]") {
    TestServer server{cellar_with(three_gems)};
    TestClient& ann = admin_in_the_vault(server);
    server.reload(cellar_with(""));
    ann.types("get all.gem");
    CHECK_THAT(ask(ann, "inventory"), Contains("gem (x3)"));
}

TEST_CASE("a locked box whose key is taken out of the data can be opened", "[reload]") {
    TestServer server{cellar_with(R"(, "container": {"starts": "locked", "key": "gem"})")};
    TestClient& ann = admin_in_the_vault(server).types("get chest");
    REQUIRE(server.body("Ann")->inventory.back().latch == content::Latch::Locked);
    const std::string keyless = cellar_with(R"(, "container": {})");
    SECTION("by a reload") {
        server.reload(keyless);
        ann.types("open chest");
    }
    SECTION("by a restart") {
        server.restart(keyless);
        server.log_in("Ann").types("open chest");
    }
    CHECK(server.body("Ann")->inventory.back().latch == content::Latch::Open);
}

TEST_CASE("a shortened respawn delay reaches what is already waiting", "[reload]") {
    TestServer server{cellar_with(three_gems, 36000)};
    TestClient& ann = admin_in_the_vault(server).types({"get chest", "purge", "open hatch"});
    REQUIRE(count_called(server, "the newt") == 0);
    server.reload(cellar_with(three_gems, 36));
    server.wait(35s);
    CHECK(count_called(server, "the newt") == 0);
    ann.saw();
    server.wait(1s);
    CHECK_THAT(news_for(ann), Contains("hatch"));
    CHECK_THAT(ask(ann, "look"), Contains("newt") && Contains("chest"));
    CHECK_THAT(ask(ann, "north"), Contains("The door is closed."));
}

TEST_CASE("effects, stacks and cooldowns are cut to what the new data allows", "[reload]") {
    TestServer server{slow_poison(36000, 5)};
    server.log_in("Ann");
    const auto poison = [&] { return server.id<content::Effect>("poison"); };
    const auto bash = [&] { return server.id<content::Ability>("bash"); };
    for (int dose = 0; dose < 5; ++dose) {
        world::apply_effect(server.world(), *server.body("Ann"), poison(), {});
    }
    world::start_cooldown(server.body("Ann")->ability_cooldowns, bash(),
                          server.world().now + 36000s);
    SECTION("by a reload") {
        server.reload(slow_poison(1, 2));
    }
    SECTION("at login") {
        server.restart(slow_poison(1, 2));
        server.log_in("Ann");
    }
    const world::Character& ann = *server.body("Ann");
    CHECK(world::find_effect(ann, poison())->stacks == 2);
    CHECK(world::ready_at(ann.ability_cooldowns, bash()) == server.world().now + 1s);
    server.wait(3s);
    CHECK(world::find_effect(ann, poison()) == nullptr);
}

TEST_CASE("an effect that something applies for longer than usual keeps that time", "[reload]") {
    const std::string data = R"({"abilities": [{"id": "bash", "actions":
        [{"do": "apply", "effect": "blessing", "seconds": 600}]}]})";
    TestServer server{data};
    server.log_in("Ann");
    const auto blessing = server.id<content::Effect>("blessing");
    world::apply_effect(server.world(), *server.body("Ann"), blessing, {.duration = 600s});
    server.reload(data);
    CHECK(world::find_effect(*server.body("Ann"), blessing)->ends == server.world().now + 600s);
}

TEST_CASE("litter lasts no longer than the new data says", "[reload]") {
    TestServer server;
    TestClient& ann = server.log_in_admin("Ann").types({"spawn dagger", "drop dagger"});
    REQUIRE_THAT(ask(ann, "look"), Contains("dagger"));
    server.reload(R"({"game": {"timing": {"litter_seconds": 5}}})");
    server.wait(5s);
    CHECK_THAT(ask(ann, "look"), !Contains("dagger"));
}

TEST_CASE("no one is told that a level needs less than no experience", "[reload]") {
    TestServer server;
    TestClient& ann = server.log_in("Ann");
    server.body("Ann")->player->experience = 1'000'000;
    CHECK_THAT(ask(ann, "worth"), Contains("need 1 experience"));
}

} // namespace ninefold::testing
