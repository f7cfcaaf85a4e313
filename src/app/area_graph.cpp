#include "subcommands.hpp"

#include "ninefold/content/names.hpp"
#include "ninefold/text/words.hpp"

#include <fmt/core.h>

#include <set>
#include <stdexcept>

namespace ninefold::app {
namespace {

using content::Catalogue;
using content::RoomPlan;

/// A DOT string that shows exactly these words. Graphviz reads entities in labels too.
std::string dot_string(std::string_view words) {
    std::string out = "\"";
    for (const char letter : words) {
        switch (letter) {
        case '"': out += "\\\""; break;
        case '\\': out += "\\\\"; break;
        case '\n': out += "\\n"; break;
        case '&': out += "&amp;"; break;
        default: out += letter;
        }
    }
    return out + '"';
}

void print_room_node(const Catalogue& data, const RoomPlan& room, std::string_view style) {
    const std::string_view id = data.spelling(room.id);
    fmt::print("  {} [label={}{}];\n", dot_string(id),
               dot_string(fmt::format("{}\n{}", room.name, id)), style);
}

void print_exit_edge(const Catalogue& data, const RoomPlan& room, const content::Exit& exit) {
    const RoomPlan& beyond = data.rooms[exit.to];
    const content::Exit& back = beyond.exits[exit.back];
    const bool both_ways = back.to == room.id && bool(exit.door) == bool(back.door) &&
                           !exit.requirement.when && !back.requirement.when;
    // A way there and back is one line, drawn from the room that was written first.
    if (both_ways && beyond.area == room.area && &beyond < &room) {
        return;
    }
    const std::string label =
        fmt::format("{}{}", exit.way.name(), exit.door ? '\n' + exit.door->name : "");
    const char* const door_style = exit.door ? ", style=bold" : "";
    const char* const style = exit.requirement.when ? ", style=dotted" : door_style;
    fmt::print("  {} -> {} [label={}{}{}];\n", dot_string(data.spelling(room.id)),
               dot_string(data.spelling(exit.to)), dot_string(label), both_ways ? ", dir=none" : "",
               style);
}

const content::Area& area_called(const Catalogue& data, const std::string& id) {
    if (const auto* area = data.areas.find({data.symbols->find(content::folded_id(id))})) {
        return *area;
    }
    std::vector<std::string_view> known;
    for (const content::Area& area : data.areas) {
        known.push_back(data.spelling(area.id));
    }
    throw std::runtime_error(
        fmt::format("there is no area \"{}\"; there are {}", id, text::listed(known)));
}

} // namespace

int print_map(const std::string& area_id, const std::filesystem::path& data) {
    const auto catalogue = load_or_report(data);
    if (!catalogue) {
        return failure;
    }
    const content::Area& area = area_called(*catalogue, area_id);
    fmt::print("digraph {} {{\n  label={};\n  node [shape=box];\n",
               dot_string(catalogue->spelling(area.id)), dot_string(area.name));
    std::set<Id<RoomPlan>> neighbours;
    for (const RoomPlan& room : catalogue->rooms) {
        if (room.area != area.id) {
            continue;
        }
        print_room_node(*catalogue, room, room.is_peaceful() ? ", style=rounded" : "");
        for (const content::Exit& exit : room.exits) {
            const RoomPlan& beyond = catalogue->rooms[exit.to];
            if (beyond.area != area.id && neighbours.insert(beyond.id).second) {
                print_room_node(*catalogue, beyond, ", style=dashed");
            }
            print_exit_edge(*catalogue, room, exit);
        }
    }
    fmt::print("}}\n");
    return success;
}

} // namespace ninefold::app
