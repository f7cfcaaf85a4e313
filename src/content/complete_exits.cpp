#include "ids.hpp"
#include "keywords.hpp"
#include "sections.hpp"

#include "ninefold/text/words.hpp"

#include <fmt/format.h>

namespace ninefold::content {
namespace {

void complete_portal(ItemKind& item, Symbols& symbols) {
    Exit exit = *item.portal;
    // A direction's name would have it replace, or pass for, an ordinary exit.
    const std::string_view word = last_keyword(item);
    exit.way = Way{symbols.name(
        symbols.intern(is_id_part(word) && !value_named<Direction>(word) ? word : "portal"))};
    exit.one_way = true;
    exit.going = exit.going.empty() ? "into " + item.name : exit.going;
    exit.keywords.insert(exit.keywords.end(), item.keywords.begin(), item.keywords.end());
    item.portal = std::make_shared<Exit>(std::move(exit));
}

std::string usual_going(Way way) {
    const bool stands_alone =
        way.direction() ||
        std::ranges::count(spelled("in", "out", "inside", "outside", "back"), way.name()) > 0;
    return fmt::format("{}{}", stands_alone ? "" : "by the ", way.name());
}

/// The exit beyond that is the same passage: the opposite direction, one of the same name, or else
/// one that leads back and has no such partner of its own. Two directions pair only as opposites.
Way way_back(const RoomPlan& room, const Exit& exit, const RoomPlan& beyond) {
    const auto partner = [](Way way) { return way.direction() ? opposite(*way.direction()) : way; };
    if (beyond.exits[partner(exit.way)].to == room.id) {
        return partner(exit.way);
    }
    const auto other = std::ranges::find_if(beyond.exits, [&](const Exit& back) {
        return back.to == room.id && !(back.way.direction() && exit.way.direction()) &&
               room.exits[partner(back.way)].to != beyond.id;
    });
    return other == beyond.exits.end() ? Way{} : other->way;
}

void hang_door(Exit& exit, RoomPlan* beyond) {
    Door door = *exit.door;
    add_words_of(door.name, door.keywords);
    add_keyword(door.keywords, "door");
    exit.door = std::make_shared<Door>(door);
    if (beyond && exit.back && !door.one_sided && !beyond->exits[exit.back].door) {
        door.secret = false;
        door.is_inside = true;
        std::ranges::find(beyond->exits, exit.back, &Exit::way)->door =
            std::make_shared<Door>(std::move(door));
    }
}

} // namespace

void complete_exits(Sections& sections, Workspace& work) {
    for (ItemKind& item : sections.items.entries) {
        if (item.portal) {
            complete_portal(item, work.symbols);
        }
    }
    for (RoomPlan& room : sections.rooms.entries) {
        for (const Id<ItemKind> id : room.items) {
            const ItemKind* item = sections.items.find(id);
            if (item && item->portal && item->fixed && !room.exits[item->portal->way].to) {
                room.exits.set(*item->portal);
            }
        }
    }
    for (RoomPlan& room : sections.rooms.entries) {
        for (Exit& exit : room.exits) {
            RoomPlan* beyond = sections.rooms.find(exit.to);
            exit.back = beyond ? way_back(room, exit, *beyond) : Way{};
            exit.going = exit.going.empty() ? usual_going(exit.way) : exit.going;
            if (!exit.way.direction()) {
                sections.named_ways.insert(exit.way);
            }
            if (exit.door && !exit.door->is_inside) {
                hang_door(exit, beyond);
            }
        }
    }
}

} // namespace ninefold::content
