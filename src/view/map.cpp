#include "spoken_map.hpp"

#include "ninefold/view/navigation.hpp"
#include "ninefold/world/doors.hpp"

#include <algorithm>
#include <array>
#include <deque>

namespace ninefold::view {
namespace {

using content::Direction;
using content::RoomPlan;

// In rooms either side of the reader. A room and its links take four columns and two rows.
constexpr int map_reach_across = 5;
constexpr int map_reach_down = 3;

struct Square {
    int x = 0;
    int y = 0;
};

class Sketch {
public:
    char& at(Square square, int across = 0, int down = 0) {
        const int row = 2 * (square.y + map_reach_down) + 1 + down;
        const int column = 4 * (square.x + map_reach_across) + 2 + across;
        return rows_[static_cast<std::size_t>(row)][static_cast<std::size_t>(column)];
    }

    bool has_space_for(Square square) {
        return std::abs(square.x) <= map_reach_across && std::abs(square.y) <= map_reach_down &&
               at(square, -1) == ' ';
    }

    void draw_room(Square square, char mark) {
        at(square, -1) = '[';
        at(square) = mark;
        at(square, 1) = ']';
    }

    void write(text::Output& out) const {
        for (const std::string& row : rows_) {
            if (const std::size_t last = row.find_last_not_of(' '); last != std::string::npos) {
                out.write(std::string_view{row}.substr(0, last + 1)).end_unwrapped_line();
            }
        }
    }

private:
    std::vector<std::string> rows_{4 * map_reach_down + 3,
                                   std::string(8 * map_reach_across + 5, ' ')};
};

char mark_for(const Page& page, const RoomPlan& room) {
    const auto trades = [&](auto npc) { return page.content.npcs[npc].merchant.has_value(); };
    const bool up = world::is_apparent(page.world, room, Direction::Up);
    const bool down = world::is_apparent(page.world, room, Direction::Down);
    const std::array<std::pair<bool, char>, 6> marks{
        {{room.id == page.reader.room, '@'},
         {room.flags.has(content::RoomFlag::Sanctuary), 'S'},
         {std::ranges::any_of(room.npcs, trades), '$'},
         {up && down, 'x'},
         {up, '^'},
         {down, 'v'}}};
    const auto first = std::ranges::find(marks, true, &std::pair<bool, char>::first);
    return first == marks.end() ? ' ' : first->second;
}

} // namespace

void show_map(const Page& page) {
    if (page.is_spoken()) {
        speak_map(page);
        return;
    }
    constexpr std::array<std::pair<Direction, Square>, 4> ways{{{Direction::North, {0, -1}},
                                                                {Direction::East, {1, 0}},
                                                                {Direction::South, {0, 1}},
                                                                {Direction::West, {-1, 0}}}};
    Sketch sketch;
    std::deque<std::pair<const RoomPlan*, Square>> frontier{{&page.world.plan_of(page.reader), {}}};
    sketch.draw_room({}, '@');
    for (; !frontier.empty(); frontier.pop_front()) {
        const auto [room, square] = frontier.front();
        for (const auto& [direction, step] : ways) {
            if (!world::is_apparent(page.world, *room, direction)) {
                continue;
            }
            const bool open = world::is_passable(page.world, *room, direction);
            const char link = step.x == 0 ? '|' : '-';
            sketch.at(square, 2 * step.x, step.y) = open ? link : '+';
            const Square next{square.x + step.x, square.y + step.y};
            if (open && sketch.has_space_for(next)) {
                const RoomPlan& beyond = page.content.rooms[room->exits[direction].to];
                sketch.draw_room(next, mark_for(page, beyond));
                frontier.emplace_back(&beyond, next);
            }
        }
    }
    sketch.write(page.out);
    page.say("map.legend"_msg);
}

} // namespace ninefold::view
