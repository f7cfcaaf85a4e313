#include "support/test_server.hpp"

#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/effects.hpp"
#include "ninefold/world/placement.hpp"
#include "ninefold/world/vitals.hpp"

#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

namespace ninefold::testing {
namespace {

using Catch::Contains;
using namespace std::literals;

constexpr const char* curios = R"({
    "items": [{"id": "charm", "name": "a lucky charm", "slot": "neck"}],
    "runes": [{"id": "curio-rune", "price": 1}],
    "styles": [{"id": "curious"}],
    "cooldowns": [{"id": "curio-pause", "seconds": 60}],
    "effects": [{"id": "glow", "seconds": 60}],
    "npcs": [{"id": "ferret", "name": "the ferret", "level": 1}]
})";

/// Every field of version 1. This text must load in every later version, so it never changes.
constexpr const char* version_1 = R"({
    "version": 1, "race": "human", "class": "warrior", "level": 12, "experience": 345,
    "stat_points": 2,
    "stats": {"strength": 14, "agility": 11, "constitution": 12, "luck": 10, "speed": 10,
              "intelligence": 10, "wisdom": 13},
    "vitals": {"health": 17.5, "sp": 0, "ep": 30.25, "adrenaline": 8},
    "room": "inn:yard", "sanctuary": "inn:hall", "coins": 9000000000,
    "inventory": [{"uid": 901, "kind": "inn:key", "condition": 100}],
    "equipment": {"neck": {"uid": 902, "kind": "charm", "condition": 62.5, "edge": 7,
                           "spiked": true, "runes": ["curio-rune"]}},
    "shelved": [{"uid": 903, "kind": "gone:relic", "condition": 1}],
    "style": "curious", "masteries": [{"style": "curious", "practice": 40}],
    "weapon_skill": 3.5, "dodging": 1.25,
    "effects": [{"kind": "glow", "level": 9, "rank": 2, "stacks": 1, "ms_left": 41000,
                 "ms_to_tick": null, "pool": 5}],
    "cooldowns": [{"kind": "gone-ability", "ms_left": 8000}],
    "proc_cooldowns": [{"kind": "curio-pause", "ms_left": 3000}],
    "upkeep_owed": 0.75, "posture": "sitting", "dressed": true, "manual_swings": true,
    "left_hand_leads": true, "team": "The \"Ferrets\" é", "team_id": 904,
    "retinue": [{"kind": "ferret", "bond": "hero", "level": 11,
                 "vitals": {"health": 6, "sp": 0, "ep": 4}, "effects": [], "cooldowns": [],
                 "ms_left": null, "ridden": true},
                {"kind": "ferret", "bond": "mount", "level": 1,
                 "vitals": {"health": 2, "sp": 0, "ep": 4}, "effects": [], "cooldowns": [],
                 "ms_left": null, "mounted": true}],
    "preferences": {"numbers": true, "colour": false, "bell": true, "gossip": true}
})";

void plant_record(TestServer& server, const std::string& record) {
    server.storage.passwords["Ann"] = TestServer::password;
    server.storage.characters["Ann"] = {record};
}

nlohmann::json record_of_ann(TestServer& server) {
    return nlohmann::json::parse(server.storage.characters.at("Ann").record);
}

} // namespace

TEST_CASE("a version 1 record loads, and is saved again with nothing lost", "[saves]") {
    TestServer server(curios);
    plant_record(server, version_1);
    server.wait(1h);
    TestClient& guest = server.log_in("Ann");
    const world::Character& ann = *server.body("Ann");
    CHECK(ann.level == 12);
    CHECK(ann.stat(rules::Stat::Wisdom) >= 13);
    CHECK(ann.equipment[content::Slot::Neck]->condition == 62.5);
    CHECK(server.world().characters[ann.ridden].level == 11);
    CHECK(server.world().characters[ann.mount].room == ann.room);

    guest.types("quit");
    for (const auto& change :
         nlohmann::json::diff(nlohmann::json::parse(version_1), record_of_ann(server))) {
        INFO(change);
        CHECK(change["op"] == "add");
    }
}

TEST_CASE("effects, cooldowns and minions keep the time that they had left", "[saves]") {
    TestServer server(curios);
    TestClient& guest = server.log_in("Ann");
    world::Character* ann = server.body("Ann");
    world::apply_effect(server.world(), *ann, server.id<content::Effect>("glow"), {});
    world::start_cooldown(ann->proc_cooldowns, server.id<content::Cooldown>("curio-pause"),
                          server.world().now + 50s);
    auto& minion =
        world::spawn_npc(server.world(), server.id<content::NpcKind>("ferret"), ann->room);
    world::bind(server.world(), *ann, minion, content::Bond::Minion);
    minion.npc.leaves = server.world().now + 60s;
    server.wait(20s);
    guest.types("quit");
    server.wait(24h);

    server.log_in("Ann");
    ann = server.body("Ann");
    CHECK(ann->proc_cooldowns.at(0).ready - server.world().now == 30s);
    server.wait(39s);
    CHECK(ann->effects.size() == 1);
    CHECK(ann->retinue.size() == 1);
    server.wait(2s);
    CHECK(ann->effects.empty());
    CHECK(ann->retinue.empty());
}

TEST_CASE("what the data loses stays in the save, and works when it is back", "[saves]") {
    TestServer server;
    plant_record(server, version_1);
    TestClient& without = server.log_in("Ann").types({"inventory", "equipment", "score", "style"});
    CHECK_THAT(without.saw(), !Contains("charm") && !Contains("ferret"));

    server.restart(curios);
    TestClient& with = server.log_in("Ann");
    CHECK_THAT(with.types("inventory").saw(), Contains("a lucky charm"));
    const world::Character& ann = *server.body("Ann");
    CHECK(ann.sheet.style == server.id<content::Style>("curious"));
    CHECK(world::find_effect(ann, server.id<content::Effect>("glow")) != nullptr);
    CHECK(ann.retinue.size() == 2);
}

TEST_CASE("a player whose room has gone comes back at the start", "[saves]") {
    TestServer server;
    nlohmann::json record = nlohmann::json::parse(version_1);
    record["room"] = record["sanctuary"] = "gone:room";
    plant_record(server, record.dump());
    CHECK_THAT(server.log_in("Ann").saw(), Contains("Inn Hall"));
}

TEST_CASE("a record that cannot be read is reported and left untouched", "[saves]") {
    const auto changed = [](const char* patch) {
        nlohmann::json record = nlohmann::json::parse(version_1);
        record.merge_patch(nlohmann::json::parse(patch));
        return record.dump();
    };
    const std::vector<std::pair<std::string, std::string>> faults{
        {"", "not valid JSON"},
        {std::string(version_1).substr(0, 200), "not valid JSON"},
        {std::string(50000, '[') + std::string(50000, ']'), "should be an object"},
        {changed(R"({"version": 2})"), "version is 2"},
        {changed(R"({"level": null})"), "record.level is missing"},
        {changed(R"({"level": 0})"), "record.level should be at least 1"},
        {changed(R"({"level": 2.9})"), "record.level should be a whole number"},
        {changed(R"({"inventory": [{"uid": "7"}]})"), "record.inventory[0].uid"},
        {changed(R"({"admin": true})"), "record.admin is not known"},
        {changed(R"({"class": "juggler"})"), "no class \"juggler\""}};

    TestServer server;
    for (const auto& [record, fault] : faults) {
        INFO(fault);
        plant_record(server, record);
        server.log.clear();
        CHECK_THAT(server.log_in("Ann").saw(), Contains("cannot be read"));
        CHECK_THAT(server.log, Contains(fault));
        CHECK(server.body("Ann") == nullptr);
        server.wait(1min);
        CHECK(server.storage.characters.at("Ann").record == record);
    }
}

TEST_CASE("a player's corpse is saved with its owner, and goes when it decays", "[saves][W4]") {
    TestServer server;
    server.log_in("Ann").types("north");
    server.body("Ann")->level = 10;
    server.body("Ann")->coins = 500;
    world::wound(server.world(), *server.body("Ann"), 9999, {});
    server.wait(1min);
    server.crash_and_restart();

    TestClient& ann = server.log_in("Ann");
    CHECK(server.body("Ann")->coins == 0);
    const auto yard = server.id<content::RoomPlan>("inn:yard");
    REQUIRE(server.world().room(yard).corpses.size() == 1);
    const world::Corpse& corpse = server.world().room(yard).corpses[0];
    CHECK(corpse.coins == 500);
    CHECK(corpse.owned_until - server.world().now > 9min);

    SECTION("looted") {
        ann.types({"north", "get all from corpse"});
        server.wait(1s);
        server.crash_and_restart();
        server.log_in("Ann");
        CHECK(server.body("Ann")->coins == 500);
        for (const auto& [uid, record] : server.storage.world.corpses) {
            CHECK_THAT(record, Contains(R"("coins":0)"));
        }
    }
    SECTION("left") {
        server.wait(server.world().figures().death.corpse + 1s);
        CHECK(server.storage.world.corpses.empty());
    }
}

TEST_CASE("a corpse that cannot be read is reported and left untouched", "[saves]") {
    TestServer server;
    server.storage.world.corpses[5] = "{}";
    server.restart();
    server.restart();
    CHECK_THAT(server.log, Contains("corpse 5 is left as it is"));
    CHECK(server.storage.world.corpses.at(5) == "{}");
}

} // namespace ninefold::testing
