// Plays worlds whose triggers are made up at random. Whatever they say, the game must go on.

#include "support/test_server.hpp"

#include "ninefold/core/random.hpp"

#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include <set>

namespace ninefold::testing {
namespace {

using nlohmann::json;

class TriggerAuthor {
public:
    explicit TriggerAuthor(std::uint64_t seed) : random_(seed) {}

    std::size_t below(std::size_t count) { return random_.next() % count; }
    json any_of(const json& choices) { return choices[below(choices.size())]; }

    std::string world() {
        json data = json::parse(R"({"area": {"id": "maze", "respawn_seconds": 10},
          "game": {"start_room": "maze:a", "triggers": {"depth": 6, "actions": 60, "room_npcs": 6}, "gear": {"ground_items": 20}},
          "variables": [{"id": "p", "of": "player"}, {"id": "g", "of": "area", "saved": true}, {"id": "s", "of": "self"}],
          "rooms": [{"id": "a", "name": "A", "npcs": ["elf", "orc"], "items": ["orb", "bag"], "exits": {"north": {"to": "b", "door": {"starts": "open"}}}},
                    {"id": "b", "name": "B", "npcs": ["elf"], "items": ["orb"], "exits": {"south": "a", "north": "b"}}],
          "npcs": [{"id": "elf", "name": "the elf", "flags": ["tameable"]}, {"id": "orc", "name": "the orc", "level": 3, "flags": ["aggressive"]}],
          "items": [{"id": "orb", "name": "an orb", "weapon": {"kind": "sword"}}, {"id": "bag", "name": "a bag", "slot": "body", "container": {}}],
          "effects": [{"id": "hex", "seconds": 3, "stacking": "stack", "max_stacks": 3}],
          "quests": [{"id": "q", "name": "Q", "steps": [{"do": "trigger", "hint": "Wait."}, {"visit": "b", "hint": "Go."}]}]})");
        data["area"]["triggers"] = triggers();
        for (const char* section : {"rooms", "npcs", "items", "effects"}) {
            for (json& entry : data[section]) {
                entry["triggers"] = triggers();
            }
        }
        data["routines"] = {{{"id", "r"}, {"actions", actions(1)}}};
        data["abilities"] = {{{"id", "zap"},
                              {"target", any_of({"enemy", "enemies", "self"})},
                              {"actions", actions(2)}}};
        data["npcs"][1]["tactics"] = {
            {{"when", {{"chance", 30}}}, {"use", "smash"}},
            {{"when", condition()}, {"actions", actions(1)}, {"use", "zap"}}};
        data["items"][0]["use"] = {{"actions", actions(1)}};
        return data.dump();
    }

private:
    json condition() {
        static const json simple = json::parse(
            R"([{}, {"chance": 50}, {"variables": {"p": 0}}, {"variables": {"s": {"at_least": 1}}},
            {"target_carries": ["orb"]}, {"health_below": 60}, {"is": ["targeted"]}, {"target_is_not": ["in_danger"]}, {"doors": {"north": "open"}},
            {"npcs_here": {"elf": 1}}, {"ally_health_below": 90}, {"foes_at_least": 1}, {"target_quests": {"q": "active"}}])");
        return below(4) == 0 ? json{{"not", any_of(simple)}} : any_of(simple);
    }

    json actions(int depth) {
        static const json simple = json::parse(
            R"([{"do": "damage", "amount": 20}, {"do": "damage", "amount": 5000}, {"do": "heal", "amount": 9, "per_stack": "hex"},
            {"do": "apply", "effect": "hex"}, {"do": "apply", "effect": "stun"}, {"do": "cure", "effects": ["hex"]}, {"do": "swing"}, {"do": "flurry"},
            {"do": "riposte"}, {"do": "summon", "npc": "elf", "seconds": 5}, {"do": "taunt"}, {"do": "tame"},
            {"do": "move", "room": "a"}, {"do": "move", "room": "b"}, {"do": "give", "item": "orb"}, {"do": "take", "item": "orb"}, {"do": "take", "item": "bag"},
            {"do": "pay", "coins": 1, "experience": 90}, {"do": "charge", "coins": 1}, {"do": "start_quest", "quest": "q"}, {"do": "advance_quest", "quest": "q"},
            {"do": "command", "line": "drop all"}, {"do": "command", "line": "run 2n"}, {"do": "command", "line": "kill elf"}, {"do": "command", "line": "poke"}])");
        static const json unaimed = json::parse(
            R"([{"do": "message", "text": "{actor} {target} {item} {variable:s}"}, {"do": "say", "text": "{target}"},
            {"do": "emote", "text": "x"}, {"do": "set", "variable": "p", "add": 1}, {"do": "set", "variable": "g", "add": 1000000000}, {"do": "set", "variable": "s", "add": 1},
            {"do": "wait", "seconds": 0}, {"do": "wait", "seconds": 3}, {"do": "run", "routine": "r"}, {"do": "door", "direction": "north", "state": "barred"},
            {"do": "door", "direction": "north", "state": "open"}, {"do": "spawn", "npc": "orc"}, {"do": "spawn", "npc": "elf", "seconds": 4}, {"do": "spawn", "item": "bag"},
            {"do": "remove"}, {"do": "remove", "npc": "orc"}, {"do": "remove", "item": "bag"}, {"do": "walk", "direction": "north"}, {"do": "follow"}, {"do": "attack"},
            {"do": "use", "ability": "zap"}, {"do": "use", "ability": "smash"}])");
        static const json blocks = json::parse(
            R"([{"do": "in", "room": "b"}, {"do": "each", "of": "everyone"}, {"do": "each", "of": "foes"}, {"do": "as", "npc": "elf"}])");
        json list = json::array();
        for (std::size_t left = 1 + below(3); left > 0; --left) {
            const std::size_t kind = below(depth > 0 ? 8 : 6);
            json action = kind < 3 ? any_of(simple) : any_of(kind < 6 ? unaimed : blocks);
            if (kind < 3) {
                action["on"] = any_of({"target", "target", "self"});
            } else if (kind == 6) {
                action["actions"] = actions(depth - 1);
            } else if (kind == 7) {
                action = {{"do", "if"},
                          {"when", condition()},
                          {"then", actions(depth - 1)},
                          {"else", actions(depth - 1)}};
            }
            list.push_back(action);
        }
        return list;
    }

    json triggers() {
        json list = json::array();
        for (std::size_t left = below(5); left > 0; --left) {
            const content::Cue cue = values_of<content::Cue>[below(count_of<content::Cue>)];
            json trigger{{"on", {name_of(cue)}},
                         {"when", condition()},
                         {"message", "{actor} and {target}."},
                         {"actions", actions(2)},
                         {"all_foes", below(8) == 0}};
            if (content::is_an_act(cue)) {
                trigger["by"] = "anyone";
            }
            if (below(6) == 0) {
                trigger["actions"].insert(trigger["actions"].begin(), json{{"do", "refuse"}});
            }
            if (cue == content::Cue::Command) {
                trigger["verbs"] = {"poke", "kill"};
            } else if (cue == content::Cue::Timer) {
                trigger["seconds"] = 2;
            } else if (cue == content::Cue::Health) {
                trigger["below"] = 90;
            }
            list.push_back(trigger);
        }
        return list;
    }

    Random random_;
};

/// No item is in two places, no room is over its limits, and each knows who is in it.
bool is_sound(const world::World& world) {
    std::set<world::Uid> seen;
    bool sound = true;
    const auto count = [&](const world::Item& item) {
        sound = seen.insert(item.uid).second && sound;
        for (const world::Item& inner : item.contents) {
            sound = seen.insert(inner.uid).second && sound;
        }
    };
    for (const world::CharacterHandle handle : world.characters.handles()) {
        const world::Character& one = world.characters[handle];
        std::ranges::for_each(one.inventory, count);
        for (const Boxed<world::Item>& worn : one.equipment.values) {
            if (worn) {
                count(*worn);
            }
        }
        const world::Room& room = world.room_of(one);
        sound = sound && std::ranges::count(room.occupants, handle) == 1 &&
                std::ranges::count(room.fighters, handle) == (one.fight.engaged ? 1 : 0);
    }
    for (const content::RoomPlan& plan : world.content().rooms) {
        std::ranges::for_each(world.room(plan.id).items, count);
        // Stock returns to a full room, and NPCs flee into one, with their minions.
        sound = sound && world.room(plan.id).items.size() <= 20 + plan.items.size() &&
                world.room(plan.id).occupants.size() < 120;
    }
    return sound;
}

void play_random_triggers(std::uint64_t seed) {
    static const json lines = {"north",
                               "south",
                               "poke",
                               "say hello",
                               "get all",
                               "drop all",
                               "wield orb",
                               "wear bag",
                               "remove all",
                               "put orb in bag",
                               "get all from bag",
                               "give orb elf",
                               "give all bob",
                               "use orb",
                               "kill elf",
                               "kill orc",
                               "flee",
                               "close north",
                               "open north",
                               "recall",
                               "tame elf",
                               "follow ann",
                               "run 2n",
                               "stop",
                               "stand",
                               "loot",
                               "trace",
                               "peace",
                               "purge",
                               "dodge"};
    TriggerAuthor author(seed);
    const std::string data = author.world();
    CAPTURE(seed, data);
    TestServer server{data};
    const std::array players{&server.log_in_admin("Ann"), &server.log_in("Bob")};
    for (int turn = 0; turn < 150; ++turn) {
        players.at(author.below(2))->types(author.any_of(lines).get<std::string>()).saw();
        server.wait(author.below(3) * Duration{700});
        if (turn == 100) {
            server.reload(author.world());
        }
        REQUIRE(is_sound(server.world()));
    }
    REQUIRE_THAT(server.log, !Catch::Contains("fault in") && Catch::Contains("reloaded"));
}

TEST_CASE("random triggers never hang or crash the game, or double an item", "[triggers]") {
    play_random_triggers(GENERATE(range<std::uint64_t>(1, 21)));
}

TEST_CASE("the same holds for many more seeds", "[.][triggers-long]") {
    play_random_triggers(GENERATE(range<std::uint64_t>(21, 1000)));
}

} // namespace
} // namespace ninefold::testing
