#include "conversion.hpp"
#include "prose.hpp"

#include "ninefold/text/words.hpp"

#include <fmt/format.h>

namespace ninefold::diku {

namespace {

using content::Direction;
using content::Latch;

content::Latch latch_of(const Conversion& conversion, Vnum room, Direction direction) {
    const auto found = conversion.placements.doors.find({room, direction});
    return found == conversion.placements.doors.end() ? Latch::Open : found->second;
}

Json write_door(const Conversion& conversion, const Room& room, Direction direction,
                const Exit* back) {
    const Exit& exit = room.exits.at(direction);
    Json door = Json::object();
    std::vector<std::string> words = words_in(one_line(exit.keywords, conversion.world.family));
    const Json& nouns = conversion.mapping["door_nouns"];
    const auto known = std::ranges::find_if(
        words, [&](const std::string& word) { return std::ranges::count(nouns, Json(word)) > 0; });
    if (const std::string noun = known != words.end() ? *known
                                 : words.empty()      ? "door"
                                                      : words.front();
        noun != "door") {
        door["name"] = "the " + noun;
        std::erase(words, noun);
    }
    std::erase(words, "door");
    put(door, "keywords", words);
    Latch latch = latch_of(conversion, room.vnum, direction);
    if (back && back->door && latch_of(conversion, exit.to, opposite(direction)) != latch) {
        conversion.report.approximated("a door that is reset differently on its two sides",
                                       exit.place);
    }
    conversion.add_lock(door, latch, Latch::Closed, exit.key, exit.pickproof, room.area,
                        exit.place);
    if (exit.hidden) {
        door["secret"] = true;
    }
    if (back && !back->door) {
        door["one_sided"] = true;
    }
    return door;
}

Json write_exit(const Conversion& conversion, const Room& room, Direction direction,
                const std::string& to) {
    const Exit& exit = room.exits.at(direction);
    const Room* beyond = find(conversion.world.rooms, exit.to);
    const auto leads_here = [&](const auto& way) { return way.second.to == room.vnum; };
    const auto way_back = beyond ? beyond->exits.find(opposite(direction)) : room.exits.end();
    const Exit* back = beyond && way_back != beyond->exits.end() && leads_here(*way_back)
                           ? &way_back->second
                           : nullptr;
    Json written = keyed("to", to);
    if (!beyond || std::ranges::none_of(beyond->exits, leads_here)) {
        written["one_way"] = true;
    }
    if (exit.door) {
        written["door"] = write_door(conversion, room, direction, back);
    }
    put(written, "description", prose(exit.description, conversion.world.family));
    return written.size() == 1 ? Json(to) : written;
}

/// An exit that leads nowhere is still something to look at.
Json write_exits(Conversion& conversion, const Room& room, std::vector<Detail>& details) {
    Json exits;
    for (const auto& [direction, exit] : room.exits) {
        const std::string way(ninefold::name_of(direction));
        if (const std::string to = conversion.room_id(exit.to, room.area); !to.empty()) {
            exits[way] = write_exit(conversion, room, direction, to);
            ++conversion.counts.exits;
            continue;
        }
        if (exit.to > 0) {
            conversion.report.left_out("an exit to a room that was not imported", exit.place,
                                       fmt::format("#{}", exit.to));
        } else {
            conversion.report.approximated("an exit to nowhere, of which only a description stays",
                                           exit.place);
        }
        if (!one_line(exit.description, conversion.world.family).empty()) {
            details.push_back({fmt::format("{} {}", way, exit.keywords), exit.description});
        }
    }
    if (const std::optional<Doorway>& doorway = conversion.options.doorway;
        doorway && room.vnum == conversion.options.entrance) {
        exits[std::string(ninefold::name_of(doorway->way_out))] = doorway->room;
    }
    return exits;
}

Json placed_in(const Conversion& conversion, const Room& room,
               const std::map<Vnum, std::vector<Placed>>& by_room, const auto& records) {
    Json ids;
    if (const std::vector<Placed>* placed = find(by_room, room.vnum)) {
        for (const auto& [vnum, variant] : *placed) {
            ids.push_back(conversion.id_of(records.at(vnum), room.area, variant));
        }
    }
    return ids;
}

} // namespace

std::string terrain_of(const Conversion& conversion, const Room& room) {
    const Json& terrain = conversion.mapped("sectors", room.sector);
    return terrain.is_null() ? "" : terrain.get<std::string>();
}

Json write_room(Conversion& conversion, const Room& room, const std::string& area_terrain) {
    const Family family = conversion.world.family;
    const std::string name = one_line(room.name, family);
    Json entry{{"id", std::to_string(room.vnum)}, {"name", name.empty() ? "Somewhere" : name}};
    put(entry, "description", prose(room.description, family));

    Flags flags = room.flags;
    const std::string terrain = terrain_of(conversion, room);
    const bool indoors = flags.take("indoors") || terrain.empty();
    if (room.vnum == conversion.options.entrance) {
        add_to(entry, "flags", "sanctuary");
    }
    if (indoors) {
        add_to(entry, "flags", "indoors");
    }
    for (const auto& [old, flag] : conversion.mapping["room_flags"].items()) {
        if (flags.take(old)) {
            add_to(entry, "flags", flag);
        }
    }
    if (terrain != area_terrain || indoors) {
        put(entry, "terrain", terrain);
    }
    if (room.sector == "air" || room.sector == "underwater" ||
        (terrain.empty() && room.sector != "inside")) {
        conversion.report.approximated("air, deep water or unknown ground, which anyone can enter",
                                       room.place, room.sector);
    }

    std::vector<Detail> details = room.details;
    put(entry, "exits", write_exits(conversion, room, details));
    put(entry, "details", conversion.details(details, room.place));
    put(entry, "npcs",
        placed_in(conversion, room, conversion.placements.npcs, conversion.world.npcs));
    put(entry, "items",
        placed_in(conversion, room, conversion.placements.items, conversion.world.items));
    if (flags.take("death")) {
        conversion.report.approximated("a death trap, which leaves one point of health",
                                       room.place);
        add_to(entry, "triggers", conversion.mapping["death_trap"]);
    }
    flags.take("pet_shop");
    conversion.report_flags("a room's", flags, room.place);
    ++conversion.counts.rooms;
    return entry;
}

} // namespace ninefold::diku
