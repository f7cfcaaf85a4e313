#include "support/paths.hpp"
#include "support/test_server.hpp"

#include "ninefold/combat/attack.hpp"
#include "ninefold/content/load.hpp"
#include "ninefold/content/room_number.hpp"
#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/calendar.hpp"
#include "ninefold/world/effects.hpp"
#include "ninefold/world/events/speech.hpp"
#include "ninefold/world/placement.hpp"

#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

namespace ninefold::testing {
namespace {

using Catch::Contains;
using Json = nlohmann::json;
using namespace std::literals;

/// The bodies of the messages of one name.
std::vector<Json> bodies_of(const std::vector<std::string>& messages, const std::string& name) {
    std::vector<Json> bodies;
    for (const std::string& message : messages) {
        if (message.starts_with(name + " ")) {
            bodies.push_back(Json::parse(message.substr(name.size())));
        }
    }
    return bodies;
}

Json only(const std::vector<std::string>& messages, const std::string& name) {
    const std::vector<Json> bodies = bodies_of(messages, name);
    REQUIRE(bodies.size() == 1);
    return bodies.front();
}

TestClient& with_gmcp(TestServer& server, const std::string& name) {
    return server.log_in(name).sends_gmcp(R"(Core.Hello {"client": "Test"})");
}

std::string credentials(const std::string& account, const std::string& password) {
    return "Char.Login.Credentials " + Json{{"account", account}, {"password", password}}.dump();
}

} // namespace

TEST_CASE("a client without GMCP is sent none", "[gmcp]") {
    TestServer server;
    TestClient& ann = server.log_in("Ann").types({"say hello", "north", "kill ogre"});
    CHECK(ann.gmcp().empty());
}

TEST_CASE("experience can be left out of the vitals, and that is saved", "[gmcp]") {
    TestServer server;
    server.log_in("Ann").types({"config xpgauge off", "quit"});
    const Json vitals = only(with_gmcp(server, "Ann").gmcp(), "Char.Vitals");
    CHECK(vitals.contains("hp"));
    CHECK_FALSE((vitals.contains("xp") || vitals.contains("maxxp")));
}

TEST_CASE("a huge fight's message is cut short, and keeps the reader's own blows", "[gmcp]") {
    TestServer server{
        R"({"npcs": [{"id": "ogre", "level": 1, "flags": ["indestructible", "passive"]},
                                   {"id": "imp", "name": "the imp", "extends": "rat"}]})"};
    TestClient& ann = with_gmcp(server, "Ann").types({"north", "kill ogre"});
    world::World& world = server.world();
    constexpr std::size_t imps = 400;
    for (std::size_t imp = 0; imp < imps; ++imp) {
        combat::attack(
            world,
            world::spawn_npc(world, server.id<content::NpcKind>("imp"), server.body("Ann")->room),
            *server.body("the ogre"));
    }
    server.wait(2s);
    ann.gmcp();
    server.wait(2s);

    const Json round = only(ann.gmcp(), "Char.Combat");
    CHECK(round.dump().size() < 32'100);
    CHECK(round.at("omitted").get<std::size_t>() + round.at("events").size() > imps);
    CHECK(round.at("events").front().at("actor") == "Ann");
}

TEST_CASE("vitals, status and room come in Mudlet's shapes", "[gmcp]") {
    TestServer server;
    const auto messages = with_gmcp(server, "Ann").gmcp();
    const Json vitals = only(messages, "Char.Vitals");
    for (const char* key : {"hp", "maxhp", "mp", "maxmp", "mv", "maxmv", "xp", "maxxp"}) {
        CHECK(vitals.at(key).is_number_integer());
    }
    CHECK(vitals.at("hp") == 1000);
    CHECK_FALSE(vitals.contains("enemypct"));
    CHECK(only(messages, "Char.Status").at("name") == "Ann");
    CHECK(only(messages, "Room.Info") == Json{{"num", content::room_number("inn:hall")},
                                              {"name", "Inn Hall"},
                                              {"area", "The Inn"},
                                              {"environment", "sanctuary"},
                                              {"exits", {{"n", content::room_number("inn:yard")}}},
                                              {"details", Json::array()}});
}

TEST_CASE("a room's number depends on its id alone", "[gmcp]") {
    // 1 + FNV-1a(id) mod (2^31 - 1), with the published 64-bit hash of "foobar".
    CHECK(content::room_number("foobar") == 1 + (0x85944171f73967e8U % 0x7fffffffU));
    TestServer server;
    const Json before = only(with_gmcp(server, "Ann").gmcp(), "Room.Info");
    server.restart(
        R"({"area": {"id": "a"}, "rooms": [{"id": "a", "name": "A", "description": "New."}]})");
    CHECK(only(with_gmcp(server, "Ann").gmcp(), "Room.Info") == before);
}

TEST_CASE("Room.Info drops a secret door when it shuts itself", "[gmcp]") {
    TestServer server{R"({"area": {"id": "cave", "respawn_seconds": 60}, "rooms": [
        {"id": "den", "name": "Den",
         "exits": {"east": {"to": "nook", "door": {"name": "a slab", "secret": true}}}},
        {"id": "nook", "name": "Nook", "exits": {"west": "den"}}]})"};
    TestClient& ann = with_gmcp(server, "Ann");
    world::place(server.world(), *server.body("Ann"), server.id<content::RoomPlan>("cave:den"));
    ann.types("look").gmcp();
    CHECK(only(ann.types("open east").gmcp(), "Room.Info").at("exits").contains("e"));
    ann.types(GENERATE("stand", "sleep"));
    server.wait(60s);
    CHECK(only(ann.gmcp(), "Room.Info").at("exits").empty());
}

TEST_CASE("Room.Info follows an exit's condition while the player stays put", "[gmcp]") {
    TestServer server{R"({"area": {"id": "cave"}, "rooms": [
        {"id": "den", "name": "Den",
         "exits": {"east": {"to": "nook", "when": {"variables": {"lever": 1}}}},
         "triggers": [{"on": ["say"], "actions": [{"do": "set", "variable": "lever", "to": 1}]}]},
        {"id": "nook", "name": "Nook", "exits": {"west": "den"}}],
        "variables": [{"id": "lever", "of": "area"}]})"};
    TestClient& ann = with_gmcp(server, "Ann");
    world::place(server.world(), *server.body("Ann"), server.id<content::RoomPlan>("cave:den"));
    CHECK(bodies_of(ann.types("look").gmcp(), "Room.Info").back().at("exits").empty());
    CHECK(only(ann.types("say heave").gmcp(), "Room.Info").at("exits").contains("e"));
}

TEST_CASE("Room.Info tells when night darkens the room", "[gmcp]") {
    TestServer server{R"({"area": {"id": "moor", "dark_nights": true, "dusk": "Dusk."},
                          "rooms": [{"id": "tor", "name": "Tor"}]})"};
    TestClient& ann = with_gmcp(server, "Ann");
    world::place(server.world(), *server.body("Ann"), server.id<content::RoomPlan>("moor:tor"));
    CHECK_FALSE(bodies_of(ann.types("look").gmcp(), "Room.Info").back().contains("dark"));
    while (!world::is_night(server.world())) {
        server.wait(server.world().figures().clock.hour);
    }
    CHECK(only(ann.types("look").gmcp(), "Room.Info").at("dark") == true);
}

TEST_CASE("two rooms that would share a number are reported", "[gmcp]") {
    const content::Loaded loaded = content::load(checkout_path("tests/data"), {{"maze.json", R"({
        "area": {"id": "maze"},
        "rooms": [{"id": "qeljmn", "name": "One", "description": "A room."},
                  {"id": "fnumgt", "name": "Two", "description": "A room."}]})"}});
    CHECK_THAT(content::to_text(loaded.diagnostics), Contains("get the same number"));
}

TEST_CASE("an NPC's speech and an announcement are chat too", "[gmcp]") {
    TestServer server;
    TestClient& ann = with_gmcp(server, "Ann").types("north");
    const world::Character& ogre = *server.body("the ogre");
    server.world().emit(ogre, world::Said{.speaker = ogre.handle, .words = "Begone"});
    server.log_in_admin("Bob").types("announce Supper");
    const std::vector<Json> chat = bodies_of(ann.gmcp(), "Comm.Channel.Text");
    REQUIRE(chat.size() == 2);
    CHECK(chat[0].at("talker") == "the ogre");
    CHECK_THAT(chat[0].at("text").get<std::string>(), Contains("Begone"));
    CHECK(chat[1].at("channel") == "announce");
}

TEST_CASE("a reload tells of a changed room under its old number", "[gmcp]") {
    const auto den_called = [](const std::string& name) {
        return R"({"area": {"id": "cave"}, "rooms": [{"id": "den", "description": "A den.", "name": ")" +
               name + R"("}]})";
    };
    TestServer server{den_called("Den")};
    TestClient& ann = with_gmcp(server, "Ann");
    world::place(server.world(), *server.body("Ann"), server.id<content::RoomPlan>("cave:den"));
    Json room = bodies_of(ann.types("look").gmcp(), "Room.Info").back();
    server.reload(den_called("Lair"));
    room["name"] = "Lair";
    CHECK(only(ann.gmcp(), "Room.Info") == room);
}

TEST_CASE("a state is sent when it changes, and only then", "[gmcp]") {
    TestServer server;
    TestClient& ann = with_gmcp(server, "Ann");
    ann.gmcp();
    ann.types({"look", "score"});
    server.wait(10s);
    CHECK(ann.gmcp().empty());

    world::apply_effect(server.world(), *server.body("Ann"), server.id<content::Effect>("blessing"),
                        {});
    const Json effect = only(ann.types("look").gmcp(), "Char.Effects").at("effects").at(0);
    CHECK(effect.at("id") == "blessing");
    CHECK(effect.at("ms_left") == 60'000);
    server.wait(59s);
    CHECK(ann.gmcp().empty());
    server.wait(2s);
    CHECK(only(ann.gmcp(), "Char.Effects").at("effects").empty());
}

TEST_CASE("recovery reaches the gauges with no text and no prompt", "[gmcp]") {
    TestServer server;
    TestClient& ann = with_gmcp(server, "Ann");
    server.body("Ann")->vitals.health = 1;
    ann.types("look").saw();
    server.wait(30min);
    CHECK(bodies_of(ann.gmcp(), "Char.Vitals").back().at("hp") == 1000);
    CHECK(ann.saw().empty());
}

TEST_CASE("an enemy's gauge follows what befalls it between rounds", "[gmcp]") {
    TestServer server{R"({"npcs": [{"id": "ogre", "level": 50, "flags": ["passive"]}]})"};
    TestClient& ann = with_gmcp(server, "Ann").types({"north", "kill ogre", "look"});
    ann.gmcp();
    world::Character& ogre = *server.body("the ogre");
    ogre.vitals.health = ogre.sheet.max_health / 4;
    CHECK(only(ann.types("look").gmcp(), "Char.Vitals").at("enemypct") == 25);
}

TEST_CASE("Core.Supports chooses the messages", "[gmcp]") {
    TestServer server;
    TestClient& ann =
        server.connect().sends_gmcp(R"(Core.Supports.Set ["Char.Skills 1", "room 1"])");
    ann.types({"Ann", "yes", TestServer::password, TestServer::password, "human", "warrior",
               "say hello"});
    CHECK_THAT(ann.gmcp().at(0), Catch::StartsWith("Room.Info"));

    ann.sends_gmcp(R"(Core.Supports.Add ["Char.Vitals 1", "Comm.Channel 1"])").types("say hello");
    const auto added = ann.gmcp();
    CHECK(added.size() == 2);
    CHECK(only(added, "Char.Vitals").at("hp") == 1000);
    CHECK(only(added, "Comm.Channel.Text").at("channel") == "say");

    ann.sends_gmcp(R"(Core.Supports.Remove ["Comm", "Room"])").types({"say hello", "north"});
    CHECK_THAT(Json(ann.gmcp()).dump(), !Contains("Comm.") && !Contains("Room."));
}

TEST_CASE("a ping is answered, and bad or unknown GMCP is ignored", "[gmcp]") {
    TestServer server;
    TestClient& ann = with_gmcp(server, "Ann");
    ann.gmcp();
    ann.saw();
    for (const std::string& message :
         {" "s, "look"s, "Core.Hello 7"s, "Core.Hello {\"client\": \"\xc3\"}"s,
          "Core.Supports.Set {"s, "Core.Supports.Set [1]"s, R"(Core.Supports.Set "Char")"s,
          "Core.Supports.Set " + std::string(4000, '[') + std::string(4000, ']'),
          "Char.Login.Credentials []"s, credentials("Ann", TestServer::password)}) {
        ann.sends_gmcp(message);
    }
    CHECK(ann.saw().empty());
    CHECK(ann.sends_gmcp("core.ping 40").gmcp() == std::vector{"Core.Ping"s});
    CHECK(only(ann.types("north").gmcp(), "Room.Info").at("name") == "Inn Yard");
}

TEST_CASE("all chat is also sent as the whole line, and stays text", "[gmcp]") {
    TestServer server;
    TestClient& ann = server.log_in("Ann");
    TestClient& bob = with_gmcp(server, "Bob").types("colour off");
    const std::string words = R"(","x":"\ {red} )" + std::string(100, 'a');
    for (const auto& [command, channel] :
         {std::pair{"say ", "say"}, std::pair{"tell bob ", "tell"}, std::pair{"gossip ", "gossip"},
          std::pair{"emote ", "emote"}}) {
        ann.types(command + words);
        const Json chat = only(bob.gmcp(), "Comm.Channel.Text");
        CHECK(chat.at("channel") == channel);
        CHECK(chat.at("talker") == "Ann");
        CHECK_THAT(chat.at("text").get<std::string>(), Contains("Ann ") && Contains(words));
        CHECK_THAT(bob.saw(), Contains("{red}"));
    }
    bob.types("ignore ann");
    ann.types("say hello");
    CHECK(bob.gmcp().empty());
}

TEST_CASE("a round's events come as one message, telegraphs included", "[gmcp][M8][C7]") {
    TestServer server{
        R"({"area": {"id": "cave"}, "rooms": [{"id": "den", "name": "Den", "description": "A den.",
        "npcs": ["giant"]}]})"};
    TestClient& ann = with_gmcp(server, "Ann");
    TestClient& bob = with_gmcp(server, "Bob");
    for (const char* name : {"Ann", "Bob"}) {
        world::place(server.world(), *server.body(name), server.id<content::RoomPlan>("cave:den"));
    }
    const Json id = bodies_of(ann.gmcp(), "Char.Status").at(0).at("id");
    const auto messages = ann.types("kill giant").gmcp();
    const Json events = only(messages, "Char.Combat").at("events");
    CHECK(events.front().at("type") == "swing");
    CHECK(events.front().at("phase") == 2);
    CHECK(events.front().at("actor_id") == id);
    CHECK(events.back().at("type") == "telegraph");
    CHECK(events.back().at("spots") == Json::array({"centre", "left"}));
    CHECK(events.back().at("rounds") == 2);
    CHECK(events.back().at("in_path") == true);
    CHECK(only(messages, "Char.Vitals").at("enemy") == "the giant");

    server.wait(4s);
    CHECK_THAT(bodies_of(ann.gmcp(), "Char.Combat").back().dump(), Contains("amount"));
    const Json watched = bodies_of(bob.gmcp(), "Char.Combat");
    CHECK(watched.size() == 3);
    CHECK_THAT(watched.dump(), Contains("strike") && !Contains("amount") && !Contains("critical"));
}

TEST_CASE("the party's message follows its members, wherever they are", "[gmcp]") {
    TestServer server;
    TestClient& ann = with_gmcp(server, "Ann");
    server.log_in("Bob").types("north");
    world::join_party(server.world(), *server.body("Bob"), *server.body("Ann"));
    const Json members = bodies_of(ann.types("look").gmcp(), "Char.Party").back().at("members");
    CHECK(members.at(0).at("leader") == true);
    CHECK(members.at(1).at("room") == content::room_number("inn:yard"));
    server.body("Bob")->vitals.health = 5;
    server.wait(1s);
    CHECK(only(ann.gmcp(), "Char.Party").at("members").at(1).at("hp") < 100);
}

TEST_CASE("Char.Login is offered to a client that has it, and logs in", "[gmcp][login]") {
    TestServer server;
    server.log_in("Ann").types("quit");
    CHECK(server.connect().sends_gmcp(R"(Core.Supports.Set ["Char 1"])").gmcp().empty());
    TestClient& ann =
        server.connect().sends_gmcp(R"(Core.Hello {"client": "Mudlet\n", "version": "5.0"})");
    ann.sends_gmcp(R"(Core.Supports.Set ["Char 1", "Char.Login 1"])");
    CHECK(only(ann.gmcp(), "Char.Login.Default").at("type") ==
          Json::array({"password-credentials"}));
    CHECK(ann.sends_gmcp("Char.Login.Credentials {}").gmcp().empty());

    CHECK(only(ann.sends_gmcp(credentials("Nobody", TestServer::password)).gmcp(),
               "Char.Login.Result")
              .at("success") == false);
    CHECK(only(ann.sends_gmcp(credentials("ann", TestServer::password)).gmcp(),
               "Char.Login.Result") == Json{{"success", true}});
    CHECK_THAT(ann.saw(), Contains("Inn Hall"));
    CHECK_THAT(server.log, Contains("with Mudlet 5.0") && !Contains(TestServer::password));
}

TEST_CASE("guesses by GMCP and at the prompt share one delay and one count", "[gmcp][login]") {
    TestServer server;
    server.log_in("Ann").types("quit");
    TestClient& guesser =
        server.connect(GENERATE("127.0.0.1", "192.0.2.1")).types({"Ann", "guess"});
    for (int guess = 0; guess < 4; ++guess) {
        guesser.sends_gmcp(credentials("Ann", "guess"));
    }
    guesser.sends_gmcp(credentials("Ann", TestServer::password));
    server.wait(1s);
    for (const Duration delay : {2s, 4s, 8s, 8s}) {
        server.wait(delay - 1ms);
        CHECK(guesser.gmcp().empty());
        server.wait(1ms);
        CHECK(only(guesser.gmcp(), "Char.Login.Result").at("success") == false);
    }
    CHECK_FALSE(guesser.is_connected());
    CHECK(server.body("Ann") == nullptr);
}

TEST_CASE("the View module goes only to a client that asks, and follows the login", "[gmcp]") {
    TestServer server;
    CHECK(bodies_of(with_gmcp(server, "Ann").gmcp(), "View.Room").empty());

    TestClient& guest = server.connect().sends_gmcp(R"(Core.Supports.Set ["View 1"])");
    const auto first = guest.gmcp();
    CHECK(only(first, "View.Game")["words"]["coins"] == "coins");
    CHECK(only(first, "View.Prompt")["asks"] == "name");
    CHECK(only(guest.types("ann").gmcp(), "View.Prompt")["secret"] == true);
    CHECK(only(guest.types(TestServer::password).gmcp(), "View.Prompt")["asks"] == "command");
}

TEST_CASE("what a player carries follows a gift and a reload, with no command", "[gmcp]") {
    const auto wand_called = [](const std::string& name) {
        return R"({"items": [{"id": "wand", "name": ")" + name + R"("}]})";
    };
    TestServer server{wand_called("a wand")};
    TestClient& ann = server.log_in_admin("Ann");
    TestClient& bob = server.log_in("Bob").sends_gmcp(R"(Core.Supports.Set ["View 1"])");
    bob.gmcp();
    ann.types({"spawn wand", "give wand to bob"});
    CHECK(only(bob.gmcp(), "View.Items")["carried"].back()["name"] == "a wand");
    server.reload(wand_called("a bent wand"));
    CHECK(only(bob.gmcp(), "View.Items")["carried"].back()["name"] == "a bent wand");
}

TEST_CASE("a reload reaches every client of a crowd, and repeats nothing", "[gmcp]") {
    const auto game_called = [](const std::string& name) {
        return R"({"game": {"name": ")" + name + R"("},
                   "items": [{"id": "wand", "name": "the wand of )" +
               name + R"("}]})";
    };
    TestServer server{game_called("Oz")};
    std::vector<TestClient*> crowd;
    for (char letter = 'a'; letter <= 'z'; ++letter) {
        const std::string name = std::string("Zq") + letter;
        crowd.push_back(&server.log_in(name));
        server.body(name)->inventory = {
            server.world().make_item(server.id<content::ItemKind>("wand"))};
        crowd.back()->sends_gmcp(R"(Core.Supports.Set ["View 1"])");
    }
    server.wait(2s);
    std::ranges::for_each(crowd, &TestClient::gmcp);

    server.reload(game_called("Oz"));
    server.wait(1ms);
    CHECK(std::ranges::all_of(crowd, [](TestClient* one) { return one->gmcp().empty(); }));

    server.reload(game_called("Ix"));
    server.wait(1ms);
    for (TestClient* one : crowd) {
        const auto told = one->gmcp();
        CHECK(only(told, "View.Game")["name"] == "Ix");
        CHECK(only(told, "View.Items")["carried"][0]["name"] == "the wand of Ix");
    }
}

TEST_CASE("View names each thing as a command would, and draws the fight", "[gmcp]") {
    TestServer server;
    world::spawn_npc(server.world(), server.id<content::NpcKind>("ogre"),
                     server.id<content::RoomPlan>("inn:yard"));
    TestClient& ann = server.log_in("Ann").sends_gmcp(R"(Core.Supports.Set ["View 1"])");
    CHECK(only(ann.gmcp(), "View.Room")["things"][0]["commands"] == Json{"look key", "get key"});
    CHECK(only(ann.types("get key").gmcp(), "View.Items")["carried"].back()["word"] == "key");
    CHECK(only(ann.types("north").gmcp(), "View.Room")["things"][1]["word"] == "2.ogre");

    ann.types({"kill 2.ogre", "step left"});
    const Json fight = bodies_of(ann.gmcp(), "View.Fight").back();
    CHECK(fight["round_at"].get<int>() - fight["now"].get<int>() == 2000);
    CHECK(fight["fighters"][0]["spot"] == "left");
    CHECK(fight["fighters"][1]["word"] == "2.ogre");
    CHECK(fight["fighters"][1]["side"] == "enemy");
}

} // namespace ninefold::testing
