#include "support/data.hpp"

#include "ninefold/content/catalogue.hpp"

#include <catch2/catch.hpp>

#include <algorithm>
#include <array>
#include <deque>
#include <map>
#include <set>

using namespace ninefold;
using content::Direction;
using content::NpcKind;
using content::RoomPlan;

namespace {

using Square = std::array<int, 3>;

/// A named exit is on no grid, so what lies beyond it is laid out on a floor of its own.
Square square_beyond(Square square, const content::Exit& exit) {
    constexpr EnumMap<Direction, Square> steps{{{{0, 1, 0},
                                                 {1, 0, 0},
                                                 {0, -1, 0},
                                                 {-1, 0, 0},
                                                 {0, 0, 1},
                                                 {0, 0, -1},
                                                 {1, 1, 0},
                                                 {-1, 1, 0},
                                                 {1, -1, 0},
                                                 {-1, -1, 0}}}};
    const std::optional<Direction> direction = exit.way.direction();
    if (!direction) {
        return {0, 0, 1000 * static_cast<int>(exit.to.symbol)};
    }
    std::ranges::transform(square, steps[*direction], square.begin(), std::plus{});
    return square;
}

/// Every room that can be walked to from the start, and where the first way there puts it.
/// A named exit is taken only when no direction leads anywhere new.
std::map<const RoomPlan*, Square> lay_out_rooms(const content::Catalogue& data) {
    std::deque<std::pair<const RoomPlan*, Square>> queue{{&data.rooms[data.game.start_room], {}}};
    std::map<const RoomPlan*, Square> squares;
    while (!queue.empty()) {
        const auto [room, square] = queue.front();
        queue.pop_front();
        if (squares.emplace(room, square).second) {
            for (const content::Exit& exit : room->exits) {
                queue.emplace(exit.way.direction() ? queue.begin() : queue.end(),
                              &data.rooms[exit.to], square_beyond(square, exit));
            }
        }
    }
    return squares;
}

std::vector<const NpcKind*> placed_in(const content::Catalogue& data, const content::Area& area) {
    std::vector<const NpcKind*> npcs;
    for (const RoomPlan& room : data.rooms) {
        for (const Id<NpcKind> npc : room.npcs) {
            if (room.area == area.id) {
                npcs.push_back(&data.npcs[npc]);
            }
        }
    }
    return npcs;
}

bool pays_when_killed(const NpcKind* npc) {
    return !npc->flags.has_any({content::NpcFlag::NoReward, content::NpcFlag::Protected});
}

} // namespace

TEST_CASE("The world has 12 areas, 300 rooms and 100 kinds of NPC, all within a walk") {
    const content::Catalogue& data = *testing::shipped_data();
    const auto squares = lay_out_rooms(data);
    std::set<Id<content::Area>> areas;
    std::set<Id<NpcKind>> kinds;
    for (const RoomPlan& room : data.rooms) {
        INFO(data.spelling(room.id));
        CHECK(squares.contains(&room));
        areas.insert(room.area);
        kinds.insert(room.npcs.begin(), room.npcs.end());
    }
    CHECK(areas.size() >= 12);
    CHECK(squares.size() >= 300);
    CHECK(kinds.size() >= 100);
}

TEST_CASE("Every exit leads to the next square of a grid, and no two rooms share a square") {
    const content::Catalogue& data = *testing::shipped_data();
    const auto squares = lay_out_rooms(data);
    std::set<Square> taken;
    for (const auto& [room, square] : squares) {
        INFO(data.spelling(room->id));
        CHECK(taken.insert(square).second);
        for (const content::Exit& exit : room->exits) {
            if (exit.way.direction() && !exit.one_way) {
                INFO(exit.way.name());
                CHECK(squares.at(&data.rooms[exit.to]) == square_beyond(square, exit));
            }
        }
    }
}

TEST_CASE("No two rooms have the same description") {
    const content::Catalogue& data = *testing::shipped_data();
    std::set<std::string> written;
    for (const RoomPlan& room : data.rooms) {
        INFO(data.spelling(room.id));
        CHECK(written.insert(room.description).second);
    }
}

TEST_CASE("At every level there is ordinary prey, from two levels below to one above") {
    const content::Catalogue& data = *testing::shipped_data();
    std::set<int> levels;
    for (const content::Area& area : data.areas) {
        for (const NpcKind* npc : placed_in(data, area)) {
            if (pays_when_killed(npc) && npc->tier == data.game.default_tier) {
                levels.insert(npc->level);
            }
        }
    }
    for (int level = 1; level <= data.game.figures.progress.max_level; ++level) {
        INFO("level " << level);
        CHECK(levels.lower_bound(level - 2) != levels.upper_bound(level + 1));
    }
}

TEST_CASE("Every hunting area on the road has a boss and a quest") {
    const content::Catalogue& data = *testing::shipped_data();
    for (const content::Area& area : data.areas) {
        const std::vector<const NpcKind*> npcs = placed_in(data, area);
        const bool is_a_side_trip = data.spelling(area.id) == "fen";
        if (is_a_side_trip || std::ranges::none_of(npcs, pays_when_killed)) {
            continue;
        }
        INFO(area.name);
        // A newcomer has no party, so the first area's boss is one that can be beaten alone.
        const bool is_first = area.id == data.rooms[data.game.start_room].area;
        CHECK(std::ranges::any_of(npcs, [&](const NpcKind* npc) {
            return pays_when_killed(npc) &&
                   data.spelling(npc->tier) == (is_first ? "elite" : "boss");
        }));
        CHECK(std::ranges::any_of(data.quests, [&](const content::Quest& quest) {
            return std::ranges::count(npcs, data.npcs.find(quest.giver)) > 0;
        }));
    }
}
