// Times a check of a generated world against merely parsing its JSON, and then the hold-up that
// reloading it causes. scripts/bench-data runs it.

#include "ninefold/content/load.hpp"
#include "ninefold/play/population.hpp"
#include "ninefold/play/reconcile.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <sstream>

namespace {

namespace fs = std::filesystem;
using namespace ninefold;

constexpr int rooms_per_area = 150;
constexpr int npcs_per_area = 40;

/// The rooms of an area form a ring, and the first rooms of the areas form another.
std::string room_json(int area, int areas, int room) {
    const std::string stairs =
        room > 0 ? ""
                 : fmt::format(R"(, "up": "zone{}:room0", "down": "zone{}:room0")",
                               (area + 1) % areas, (area + areas - 1) % areas);
    return fmt::format(R"(    {{
      "id": "room{0}",
      "name": "Gallery {0}",
      "description": "Pillars of wet stone march away into the dark, and water ticks from the roof into a gutter cut along the foot of the wall.",
      "exits": {{"east": "room{1}", "west": "room{2}"{3}}},
      "npcs": ["npc{4}"]
    }})",
                       room, (room + 1) % rooms_per_area,
                       (room + rooms_per_area - 1) % rooms_per_area, stairs, room % npcs_per_area);
}

std::string npc_json(int npc, int lowest_level) {
    return fmt::format(R"(    {{
      "id": "npc{0}",
      "name": "the cave lurker",
      "description": "It is pale, eyeless and longer than it first looks.",
      "level": {1}, "tier": "tough", "flags": ["aggressive"],
      "attack": {{"verb": ["bite", "bites"]}},
      "loot": [{{"item": "fang", "chance": 25}}]
    }})",
                       npc, npc + lowest_level);
}

std::string area_json(int area, int areas, int lowest_level) {
    std::vector<std::string> rooms(rooms_per_area);
    std::vector<std::string> npcs(npcs_per_area);
    std::ranges::generate(rooms,
                          [&, room = 0]() mutable { return room_json(area, areas, room++); });
    std::ranges::generate(npcs, [&, npc = 0]() mutable { return npc_json(npc++, lowest_level); });
    return fmt::format(R"({{
  "area": {{"id": "zone{}"}},
  "items": [{{"id": "fang", "name": "a pale fang", "value": 5}}],
  "rooms": [
{}
  ],
  "npcs": [
{}
  ]
}})",
                       area, fmt::join(rooms, ",\n"), fmt::join(npcs, ",\n"));
}

void write_areas(const fs::path& folder, int areas, int lowest_level) {
    for (int area = 0; area < areas; ++area) {
        std::ofstream(folder / fmt::format("zone{}.json", area))
            << area_json(area, areas, lowest_level);
    }
}

void generate_world(const fs::path& base, const fs::path& folder, int areas) {
    fs::create_directories(folder);
    fs::copy(base, folder);
    write_areas(folder, areas, 1);
}

void parse_all(const fs::path& folder) {
    for (const fs::directory_entry& file : fs::directory_iterator(folder)) {
        std::ostringstream text;
        text << std::ifstream(file.path()).rdbuf();
        const auto parsed = nlohmann::json::parse(text.view());
    }
}

void check_all(const fs::path& folder) {
    if (const auto loaded = content::load(folder); !loaded.catalogue) {
        throw std::runtime_error(content::headline(loaded.diagnostics.listed.front()));
    }
}

/// The processor time of `work` in a new process, so that no run starts with another's memory.
double milliseconds_for(void (*work)(const fs::path&), const fs::path& folder) {
    const pid_t child = ::fork();
    if (child == 0) {
        work(folder);
        std::_Exit(0);
    }
    int status = 0;
    rusage used{};
    if (child < 0 || ::wait4(child, &status, 0, &used) < 0 || status != 0) {
        throw std::runtime_error("a timed run failed");
    }
    return static_cast<double>(used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1000 +
           static_cast<double>(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1000;
}

double median(std::vector<double> times) {
    std::ranges::sort(times);
    return times[times.size() / 2];
}

/// The swap is all of a reload that runs on the game's thread. Each one here changes every NPC's
/// level, in a world that has an NPC in every room.
bool reload_meets_target(const fs::path& folder) {
    rules::SeededDice dice(1);
    // Held here until the timing is over, as the server holds it for another thread to free.
    auto running = content::load(folder).catalogue;
    world::World world(running, dice);
    play::populate_world(world);
    std::vector<double> swaps;
    for (int run = 0; run < 9; ++run) {
        write_areas(folder, 100, run + 2);
        auto edited = content::load(folder, {}, running->symbols).catalogue;
        const auto start = std::chrono::steady_clock::now();
        play::adopt_content(world, edited);
        const auto took = std::chrono::steady_clock::now() - start;
        swaps.push_back(std::chrono::duration<double, std::milli>(took).count());
        running = std::move(edited);
    }
    const double swap = median(swaps);
    const double percent = 100 * swap / static_cast<double>(world.figures().timing.round.count());
    fmt::print("reload 15,000 rooms and  4,000 NPCs {:7.1f} ms {:5.1f} % of a round (under 2)\n",
               swap, percent);
    return percent < 2;
}

bool meets_targets(const fs::path& base, const fs::path& scratch) {
    generate_world(base, scratch / "world", 100);
    generate_world(base, scratch / "tenfold", 1000);
    // The three take turns, so that other work on the machine slows them alike.
    std::vector<double> parses;
    std::vector<double> checks;
    std::vector<double> tenfolds;
    for (int run = 0; run < 9; ++run) {
        parses.push_back(milliseconds_for(parse_all, scratch / "world"));
        checks.push_back(milliseconds_for(check_all, scratch / "world"));
        tenfolds.push_back(milliseconds_for(check_all, scratch / "tenfold"));
    }
    const double parse = median(parses);
    const double check = median(checks);
    const double tenfold = median(tenfolds);
    fmt::print("parse  15,000 rooms and  4,000 NPCs {:7.1f} ms\n", parse);
    fmt::print("check  15,000 rooms and  4,000 NPCs {:7.1f} ms {:5.1f} x the parse (at most 5)\n",
               check, check / parse);
    fmt::print("check 150,000 rooms and 40,000 NPCs {:7.1f} ms {:5.1f} x the check (at most 12)\n",
               tenfold, tenfold / check);
    return reload_meets_target(scratch / "world") && check <= 5 * parse && tenfold <= 12 * check;
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 3) {
        std::fputs("usage: ninefold_bench_data BASE_DATA SCRATCH_FOLDER\n", stderr);
        return 2;
    }
    try {
        return meets_targets(argv[1], argv[2]) ? 0 : 1;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
