// Walks and fights through a world that has been imported. scripts/bench-import runs it.

#include "ninefold/diku/write.hpp"
#include "ninefold/game/text_game.hpp"
#include "ninefold/play/entry.hpp"
#include "ninefold/play/population.hpp"
#include "ninefold/sim/run.hpp"
#include "ninefold/text/words.hpp"
#include "ninefold/world/placement.hpp"
#include "ninefold/world/vitals.hpp"

#include <fmt/format.h>

#include <thread>

namespace ninefold::bench {

namespace {

using content::Direction;

/// Tries each exit of the source as a player would, with a light, a boat and the door's key.
class Walker final : private world::Observer {
public:
    Walker(const diku::World& source, const std::shared_ptr<const content::Catalogue>& data)
        : source_(source), areas_(diku::area_ids(source, *data, "")), builder_(*data),
          entrant_(
              builder_.prepare(content::Fighter{.name = "Walker",
                                                .character_class = data->classes.begin()->id,
                                                .level = data->game.figures.progress.max_level})),
          game_(builder_.catalogue(), dice_), world_(game_.world()) {
        world_.add_observer(*this);
    }

    /// Says whether every exit that a player could take led where the source says.
    bool walk_all() {
        std::map<std::string, int> tally;
        for (const auto& [vnum, room] : source_.rooms) {
            for (const auto& [direction, exit] : room.exits) {
                const std::string outcome = walk(room, direction, exit);
                ++tally[outcome];
                if (outcome == "went wrong") {
                    fmt::print("  {}: {} from #{}\n{}\n", exit.place.text(), name_of(direction),
                               vnum, read_);
                }
            }
        }
        for (const auto& [outcome, count] : tally) {
            fmt::print("Exits that {}: {}\n", outcome, count);
        }
        return !tally.contains("went wrong");
    }

private:
    template <class Kind>
    [[nodiscard]] Id<Kind> id_of(const diku::Record& record) const {
        return world_.content().intern<Kind>(
            fmt::format("{}:{}", areas_[record.area], record.vnum));
    }

    std::string walk(const diku::Room& room, Direction direction, const diku::Exit& exit) {
        const diku::Room* beyond = diku::find(source_.rooms, exit.to);
        if (!beyond) {
            return "lead nowhere in the source";
        }
        // A new player each time, since scripts move, mark and kill them.
        world::Character& player = sim::bring(world_, entrant_, id_of<content::RoomPlan>(room));
        player_ = player.handle;
        player.player->finished_quests.push_back(world_.content().game.first_quest);
        const diku::Item* key = exit.key > 0 ? diku::find(source_.items, exit.key) : nullptr;
        for (const Id<content::ItemKind> kind :
             {light_, boat_, key ? id_of<content::ItemKind>(*key) : light_}) {
            player.inventory.push_back(world_.make_item(kind));
        }
        world::refill(world_, player);
        game_.screens().open(player).client.width = 0;
        arrived_ = {};
        read_.clear();
        const std::string way(name_of(direction));
        if (exit.door) {
            type("search");
            type("unlock " + way);
            for (int tries = 0;
                 tries < 10 && type("open " + way).find("locked") != std::string::npos; ++tries) {
                type("pick " + way);
                game_.engine().play_until(world_.now + world_.figures().picking.takes);
            }
        }
        const bool is_locked = type(way).find("locked") != std::string::npos;
        if (world::Character* still = world_.characters.find(player_)) {
            play::leave_world(world_, *still);
        }
        return arrived_ == id_of<content::RoomPlan>(*beyond) ? "led where the source says"
               : !arrived_ && is_locked && exit.pickproof && !key
                   ? "are locked for good in the source"
               : !arrived_ && !room.scripts.empty() ? "the room's script refused"
                                                    : "went wrong";
    }

    std::string type(const std::string& line) {
        if (const world::Character* player = world_.characters.find(player_)) {
            game_.type(*player, line, world_.now);
        }
        std::string lines = game_.screens().take(player_).lines;
        read_ += lines;
        return lines;
    }

    void observe(const world::Event& event) override {
        const auto* arrival = event.as<world::Arrived>();
        if (arrival && arrival->character == player_ &&
            arrival->passage.by == world::Travel::Walk && !arrived_) {
            arrived_ = event.room;
        }
    }

    const diku::World& source_;
    std::vector<std::string> areas_;
    sim::BoutBuilder builder_;
    sim::Entrant entrant_;
    rules::SeededDice dice_{1};
    game::TextGame game_;
    world::World& world_;
    Id<content::ItemKind> light_ = world_.content().intern<content::ItemKind>("walkers-light");
    Id<content::ItemKind> boat_ = world_.content().intern<content::ItemKind>("walkers-boat");
    world::CharacterHandle player_;
    Id<content::RoomPlan> arrived_;
    std::string read_;
};

/// Each ordinary NPC meets a skilled player of its level, of each class in turn. To count, the
/// player must win most of their fights, in 3 to 20 rounds on average.
bool fight_all(const diku::World& source, const content::Catalogue& data) {
    const std::vector<std::string> areas = diku::area_ids(source, data, "");
    sim::BoutBuilder builder(data);
    std::vector<sim::Bout> bouts;
    for (const auto& [vnum, old] : source.npcs) {
        const content::NpcKind& npc =
            data.npcs[data.intern<content::NpcKind>(fmt::format("{}:{}", areas[old.area], vnum))];
        if (!npc.flags.has(content::NpcFlag::Protected) && !data.tiers[npc.tier].meant_for) {
            const content::Class& own =
                *(data.classes.begin() +
                  static_cast<std::ptrdiff_t>(bouts.size() % data.classes.size()));
            const content::Fighter player{.name = "Ann",
                                          .character_class = own.id,
                                          .level = npc.level,
                                          .gear = content::BestKit::Best,
                                          .plays = content::Plays::Skilled};
            bouts.push_back(builder.prepare(sim::Scenario{
                .fights = 20, .sides = {{player}, {{.name = "foe", .npc = npc.id}}}}));
        }
    }
    std::map<std::string, std::size_t> tally;
    for (const sim::Tally& result :
         sim::run(bouts, {static_cast<int>(std::max(1U, std::thread::hardware_concurrency()))})) {
        const double rounds = result.rounds.mean().value;
        ++tally[2 * result.wins[0] <= result.fights() ? "not beaten"
                : rounds < 3                          ? "beaten sooner"
                : rounds > 20                         ? "beaten later"
                                                      : "beaten in 3 to 20 rounds"];
    }
    for (const auto& [outcome, count] : tally) {
        fmt::print("Ordinary NPCs {}: {} of {} ({:.1f}%)\n", outcome, count, bouts.size(),
                   100.0 * static_cast<double>(count) / static_cast<double>(bouts.size()));
    }
    return 5 * tally["beaten in 3 to 20 rounds"] >= 4 * bouts.size();
}

bool measure(const char* path, const char* data, const char* encoding) {
    diku::Report report;
    const diku::World source = read_world(diku::open_source(path, {}, encoding, report), report);
    const content::Loaded loaded = content::load(data, {{"walker.json", R"({"items": [
        {"id": "walkers-light", "name": "a light", "light": true}, {"id": "walkers-boat", "name": "a boat", "boat": true}]})"}});
    if (!loaded.catalogue) {
        throw std::runtime_error(content::to_text(loaded.diagnostics));
    }
    const bool walked = Walker(source, loaded.catalogue).walk_all();
    return fight_all(source, *loaded.catalogue) && walked;
}

} // namespace
} // namespace ninefold::bench

int main(int argc, char** argv) try {
    if (argc != 4) {
        throw std::invalid_argument("usage: ninefold_bench_import SOURCE DATA ENCODING");
    }
    return ninefold::bench::measure(argv[1], argv[2], argv[3]) ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
