#include "support/random_play.hpp"

#include "ninefold/commands/interpreter.hpp"
#include "ninefold/world/placement.hpp"
#include "ninefold/world/training.hpp"

namespace ninefold::testing {

void RandomPlay::arrive(std::size_t player) {
    const std::string name = names.at(player);
    TestClient& client = *(clients_.at(player) = &server.connect());
    client.sends_gmcp(player % 2 == 0 ? R"(Core.Supports.Set ["Char", "Room", "Comm", "View"])"
                                      : "Core.Ping");
    if (server.storage.characters.contains(name)) {
        client.types(
            {name, random_.between(0, 3) == 0 ? "wrong sesame" : "", name, TestServer::password});
        return;
    }
    client.types({name, "yes", TestServer::password, TestServer::password, "human",
                  one_of(server.world().content().classes).name});
    if (!server.storage.characters.contains(name)) {
        throw std::runtime_error(client.saw());
    }
    server.storage.characters.at(name).role = "admin";
    server.game().refresh_rights();
    server.settle();
    client.types({"set self level " + std::to_string(random_.between(5, 60)),
                  "set self coins 90000", "alias x look"});
}

std::string RandomPlay::choose_line(const world::Character& player) {
    const world::World& world = server.world();
    const content::Catalogue& data = world.content();
    const world::Character& other = world.characters[one_of(world.room_of(player).occupants)];
    const std::string here = other.player ? other.name : world.kind_of(other)->keywords.front();
    const std::string name = one_of(names);
    const content::NpcKind* anyone =
        &data.npcs.begin()[random_.between(0, static_cast<int>(data.npcs.size()) - 1)];
    const std::vector<std::string> lines{
        "kill " + here,
        "kill " + here,
        "talk " + here,
        "rematch " + here + " 1",
        "duel " + here,
        "trade " + here,
        "use " + data.abilities[one_of(lessons_of(world, player)).ability].name,
        "use " + data.abilities[one_of(lessons_of(world, player)).ability].name,
        "goto " + std::string(data.spelling(anyone->id)),
        "goto " + name,
        "spawn item " + std::string(data.spelling(one_of(data.items).id)),
        std::string(name_of(one_of(values_of<content::Direction>))),
        "open " + std::string(name_of(one_of(values_of<content::Direction>))),
        "follow " + name,
        "party " + name,
        "tell " + name + " hello",
        "mail " + name + " hello",
        "friend " + name,
        "finger " + name,
        "gossip " + here,
        "style " + one_of(data.styles).name};
    static const std::vector<std::string> plain{"dodge",
                                                "charge",
                                                "guard top",
                                                "guard off",
                                                "aim left",
                                                "step back",
                                                "flee",
                                                "explain",
                                                "explain taken",
                                                "review",
                                                "tactics",
                                                "score",
                                                "get all",
                                                "drop all",
                                                "wear all",
                                                "loot",
                                                "recall",
                                                "rest",
                                                "stand",
                                                "time",
                                                "history gossip",
                                                "history",
                                                "combat summary",
                                                "combat full",
                                                "trade offer 5 coins",
                                                "trade accept",
                                                "help warrior",
                                                "height 6",
                                                "",
                                                "!",
                                                "x",
                                                "save",
                                                "restore",
                                                "shutdown 600",
                                                "shutdown cancel"};
    const int kind = random_.between(0, 9);
    if (kind == 0) {
        return std::string(one_of(commands::command_names(data.game)));
    }
    return kind < 5 ? one_of(plain) : one_of(lines);
}

void RandomPlay::step() {
    const auto player = static_cast<std::size_t>(random_.between(0, names.size() - 1));
    TestClient* client = clients_.at(player);
    const world::Character* body = player_named(server.world(), names.at(player));
    if (!client || !client->is_connected()) {
        arrive(player);
    } else if (random_.between(0, 80) == 0) {
        client->hangs_up();
    } else {
        client->types(body ? choose_line(*body) : TestServer::password);
    }
    server.wait(Duration{random_.between(0, 1200)});
    collect();
}

void RandomPlay::collect() {
    for (std::size_t player = 0; player < names.size(); ++player) {
        if (TestClient* client = clients_.at(player)) {
            read.at(player) += client->saw();
            for (const std::string& message : client->gmcp()) {
                fed.at(player) += message + '\n';
            }
        }
    }
}

} // namespace ninefold::testing
