#include "spoken_map.hpp"
#include "wording.hpp"

#include "ninefold/play/ways.hpp"
#include "ninefold/view/navigation.hpp"
#include "ninefold/view/surroundings.hpp"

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
    const auto shows = [&](const content::Exit& exit) {
        return play::is_apparent(page.world, page.reader, room, exit);
    };
    const auto is_named = [&](const content::Exit& exit) {
        return !exit.way.direction() && shows(exit);
    };
    const bool up = shows(room.exits[Direction::Up]);
    const bool down = shows(room.exits[Direction::Down]);
    const std::array<std::pair<bool, char>, 7> marks{
        {{room.id == page.reader.room, '@'},
         {room.flags.has(content::RoomFlag::Sanctuary), 'S'},
         {std::ranges::any_of(room.npcs, trades), '$'},
         {std::ranges::any_of(room.exits, is_named), '*'},
         {up && down, 'x'},
         {up, '^'},
         {down, 'v'}}};
    const auto first = std::ranges::find(marks, true, &std::pair<bool, char>::first);
    return first == marks.end() ? ' ' : first->second;
}

/// Two diagonals can cross.
char link_for(Square step, char drawn) {
    if (step.x == 0 || step.y == 0) {
        return step.x == 0 ? '|' : '-';
    }
    const char slant = step.x == step.y ? '\\' : '/';
    return drawn == ' ' || drawn == slant ? slant : 'X';
}

} // namespace

void show_map(const Page& page) {
    if (is_too_dark_for(page)) {
        return;
    }
    if (page.is_spoken()) {
        speak_map(page);
        return;
    }
    constexpr std::array<std::pair<Direction, Square>, 8> ways{{{Direction::North, {0, -1}},
                                                                {Direction::East, {1, 0}},
                                                                {Direction::South, {0, 1}},
                                                                {Direction::West, {-1, 0}},
                                                                {Direction::Northeast, {1, -1}},
                                                                {Direction::Northwest, {-1, -1}},
                                                                {Direction::Southeast, {1, 1}},
                                                                {Direction::Southwest, {-1, 1}}}};
    Sketch sketch;
    std::deque<std::pair<const RoomPlan*, Square>> frontier{{&page.world.plan_of(page.reader), {}}};
    sketch.draw_room({}, '@');
    for (; !frontier.empty(); frontier.pop_front()) {
        const auto [room, square] = frontier.front();
        for (const auto& [direction, step] : ways) {
            const content::Exit& exit = room->exits[direction];
            if (!play::is_apparent(page.world, page.reader, *room, exit)) {
                continue;
            }
            const bool open = play::is_clear(page.world, page.reader, *room, exit);
            char& link = sketch.at(square, 2 * step.x, step.y);
            link = open ? link_for(step, link) : '+';
            const Square next{square.x + step.x, square.y + step.y};
            if (open && sketch.has_space_for(next)) {
                const RoomPlan& beyond = page.content.rooms[exit.to];
                sketch.draw_room(next, mark_for(page, beyond));
                frontier.emplace_back(&beyond, next);
            }
        }
    }
    sketch.write(page.out);
    page.say("map.legend"_msg);
    const RoomPlan& here = page.world.plan_of(page.reader);
    for (const content::Exit& exit : here.exits) {
        if (!exit.way.direction() && play::is_clear(page.world, page.reader, here, exit)) {
            page.say("map.named_exit"_msg,
                     {.name = room_name(page, exit.to), .direction = exit.way.name()});
        }
    }
}

} // namespace ninefold::view
