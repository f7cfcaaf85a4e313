// What NPCs do when no one is fighting them.

#include "support/arena.hpp"

namespace ninefold::testing {
namespace {

/// The frozen arena, with a `peasant` in the yard who has these further keys.
std::string with_peasant(const std::string& keys, const std::string& rooms = {},
                         const std::string& more = {}) {
    return R"({"game": {"clock": {"hour_seconds": 60, "starts": 8}}, "area": "arena", )" + more +
           R"("npcs": [{"id": "peasant", "name": "the peasant", "pace_seconds": 10, )" + keys +
           R"(}], "rooms": [{"id": "den", "npcs": []}, )" + rooms +
           R"({"id": "yard", "npcs": ["peasant"]}]})";
}

/// The rooms in which a peasant is seen, looking once a second.
std::set<std::string> haunts(Arena& arena, int seconds) {
    std::set<std::string> rooms;
    for (int second = 0; second < seconds; ++second) {
        arena.wait(1s);
        for (const content::RoomPlan& plan : arena.content().rooms) {
            for (const world::CharacterHandle handle : arena.world().room(plan.id).occupants) {
                if (arena.world().characters[handle].name == "the peasant") {
                    rooms.insert(plan.name);
                }
            }
        }
    }
    return rooms;
}

TEST_CASE("an NPC is seen in what it wears, and leaves it in its corpse", "[npcs]") {
    Arena arena{with_peasant(R"("tier": "trivial", "wears": ["axe", "helm"])")};
    arena.populate();
    auto& ann = arena.player("Ann").level(20).wields("sword");
    CHECK_THAT(ann.types("look peasant"), Contains("an axe") && Contains("a helm"));
    ann.types("kill peasant");
    arena.next_rounds(5);
    CHECK_THAT(ann.saw(), Contains("The peasant hacks you"));
    CHECK_THAT(ann.types("loot"), Contains("an axe") && Contains("a helm"));
}

TEST_CASE("a roamer keeps to its area, and out of peaceful and forbidden rooms", "[npcs]") {
    Arena arena{with_peasant(R"("flags": ["roams"])", R"({"id": "field", "flags": ["no_npcs"]},)")};
    arena.populate();
    arena.player("Ann").in("cell");
    CHECK(haunts(arena, 300) == std::set<std::string>{"The Yard", "The Lane", "The Den"});
}

TEST_CASE("an area with no player in it does nothing, and falls asleep again", "[npcs]") {
    Arena arena{with_peasant(R"("flags": ["roams"])")};
    arena.populate();
    CHECK(haunts(arena, 100) == std::set<std::string>{"The Yard"});
    CHECK(arena.world().agenda.timers.size() == 0);
    auto& ann = arena.player("Ann");
    CHECK(haunts(arena, 100).size() > 1);
    ann.in("sand");
    arena.wait(100s);
    CHECK(haunts(arena, 200).size() == 1);
}

TEST_CASE("a patrol takes the shortest way to each of its rooms in turn", "[npcs]") {
    Arena arena{with_peasant(R"("patrol": ["den", "field"])")};
    arena.populate();
    arena.player("Ann").in("cell");
    arena.wait(9s);
    for (const char* room : {"The Lane", "The Den", "The Lane", "The Yard", "The Field"}) {
        CHECK(haunts(arena, 10) == std::set<std::string>{room});
    }
}

TEST_CASE("an NPC keeps its hours", "[npcs]") {
    Arena arena{with_peasant(R"("hours": [9, 11])")};
    arena.populate();
    auto& ann = arena.player("Ann");
    CHECK_THAT(ann.types("look"), !Contains("peasant"));
    arena.wait(60s);
    CHECK_THAT(ann.types("look"), Contains("peasant"));
    arena.wait(120s);
    CHECK_THAT(ann.types("look"), !Contains("peasant"));
}

TEST_CASE("a scavenger takes the best thing, and gives it up when it dies", "[npcs]") {
    Arena arena{with_peasant(R"("tier": "trivial", "flags": ["scavenges"])")};
    arena.populate();
    auto& ann = arena.player("Ann").level(20).wields("sword").carries("tail").carries("ring");
    ann.types("drop all");
    arena.wait(10s);
    CHECK_THAT(ann.types("look"), Contains("tail") && !Contains("ring"));
    ann.types("kill peasant");
    arena.next_rounds(4);
    CHECK_THAT(ann.types("loot"), Contains("a ring"));
}

TEST_CASE("an NPC helps its kin, and no one else", "[npcs]") {
    const auto [victim, helps] =
        GENERATE(table<std::string, bool>({{"troll", true}, {"post", false}}));
    Arena arena{with_peasant(R"("flags": ["helps_kin"], "kin": ["troll"])")};
    auto& ann = arena.player("Ann").level(20);
    auto& peasant = arena.npc("arena:peasant");
    arena.npc(victim);
    ann.types("kill " + victim);
    arena.next_rounds(2);
    CHECK(peasant.swings().empty() != helps);
}

TEST_CASE("an escort follows whoever talks to it, and must come along", "[npcs][quests]") {
    Arena arena{with_peasant(R"("flags": ["protected"])", {}, R"("quests": [
        {"id": "home", "name": "Home", "giver": "priest", "steps": [
          {"visit": "den", "escort": "peasant", "hint": "Take him.", "done": "He is home."}]}],)")};
    arena.populate();
    arena.npc("priest").in("market");
    auto& ann = arena.player("Ann").in("market");
    ann.types("talk priest");
    ann.in("yard");
    CHECK_THAT(ann.types("2e"), !Contains("He is home."));
    ann.types("2w");
    ann.types("talk peasant");
    CHECK_THAT(ann.types("2e"), Contains("He is home."));
}

TEST_CASE("an area's limit holds for what rooms place and what triggers make", "[npcs]") {
    Arena arena{R"({"area": {"id": "arena", "npc_limits": {"ogre": 2}}, "rooms": [
      {"id": "yard", "npcs": ["ogre", "ogre", "ogre"], "triggers": [
        {"on": ["say"], "actions": [{"do": "spawn", "npc": "ogre"}]}]}]})"};
    arena.populate();
    arena.player("Ann").types("say more");
    CHECK(arena.room("yard").occupants.size() == 3);
}

} // namespace
} // namespace ninefold::testing
