// What triggers cost where there are none, and where no one is. scripts/bench-triggers runs it.
//   usage: ninefold_bench_triggers DATA commands|idle COUNT

#include "load/mix.hpp"

#include "ninefold/content/load.hpp"
#include "ninefold/game/text_game.hpp"
#include "ninefold/play/entry.hpp"
#include "ninefold/play/population.hpp"
#include "ninefold/world/placement.hpp"

#include <fmt/core.h>

#include <cstdio>
#include <ctime>

namespace ninefold::bench {
namespace {

/// The shipped data, and a ring of rooms that each have these further keys.
std::shared_ptr<const content::Catalogue> with_ring(const char* data, int rooms,
                                                    std::string_view keys) {
    std::string file =
        R"({"area": {"id": "ring"}, "npcs": [{"id": "golem", "name": "the golem"}], "rooms": [)";
    for (int room = 0; room < rooms; ++room) {
        file += fmt::format(
            R"({}{{"id": "r{}", "name": "A Street", "description": "Tall houses lean together over the cobbles.", )"
            R"("exits": {{"east": "r{}", "west": "r{}"}}, {}}})",
            room == 0 ? "" : ",\n", room, (room + 1) % rooms, (room + rooms - 1) % rooms, keys);
    }
    const content::Loaded loaded = content::load(data, {{"ring.json", file + "]}"}});
    if (!loaded.catalogue) {
        throw std::runtime_error(content::to_text(loaded.diagnostics));
    }
    return loaded.catalogue;
}

/// Four players and an NPC to a room, who type the load benchmark's mix in turn.
void type_commands(const char* data, std::size_t count) {
    constexpr int rooms = 10;
    rules::SeededDice dice(1);
    game::TextGame text_game(with_ring(data, rooms, R"("npcs": ["golem"])"), dice);
    world::World& world = text_game.world();
    const content::Catalogue& content = world.content();
    play::populate_world(world);
    std::vector<world::CharacterHandle> players;
    for (int made = 0; made < 4 * rooms + 1; ++made) {
        world::Character& player =
            world::make_player(world, fmt::format("Walker{}", made), content.game.default_race,
                               content.classes.begin()->id);
        play::outfit_newcomer(world, player);
        player.player->finished_quests.push_back(content.game.first_quest);
        text_game.screens().open(player);
        play::enter_world(world, player,
                          content.intern<content::RoomPlan>(fmt::format("ring:r{}", made % rooms)));
        players.push_back(player.handle);
    }
    for (std::size_t typed = 0; typed < count; ++typed) {
        text_game.type(world.characters[players[typed % players.size()]],
                       mix[typed % mix.size()].line, world.now);
        for (const world::CharacterHandle reader : text_game.screens().take_waiting()) {
            text_game.screens().take(reader);
        }
    }
}

/// Says whether a virtual hour had nothing at all to do.
bool idles(const char* data, int rooms) {
    rules::SeededDice dice(1);
    game::TextGame text_game(
        with_ring(data, rooms,
                  R"("triggers": [{"on": ["timer"], "seconds": 1, "message": "Drip."}])"),
        dice);
    play::populate_world(text_game.world());
    text_game.engine().advance_to(text_game.world().now);
    const std::size_t timers = text_game.world().agenda.timers.size();
    const std::clock_t start = std::clock();
    text_game.engine().play_until(text_game.world().now + std::chrono::hours{1});
    fmt::print(
        "{} rooms with a timer each and no players: {} timers set, and {} us of CPU for an hour\n",
        rooms, timers, (std::clock() - start) * 1'000'000 / CLOCKS_PER_SEC);
    return timers == 0;
}

} // namespace
} // namespace ninefold::bench

int main(int argc, char** argv) try {
    if (argc != 4) {
        throw std::invalid_argument("usage: ninefold_bench_triggers DATA commands|idle COUNT");
    }
    if (std::string_view(argv[2]) == "idle") {
        return ninefold::bench::idles(argv[1], std::stoi(argv[3])) ? 0 : 1;
    }
    ninefold::bench::type_commands(argv[1], std::stoul(argv[3]));
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
