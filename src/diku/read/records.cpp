#include "records.hpp"

#include "ninefold/content/report.hpp"
#include "ninefold/core/joined.hpp"
#include "ninefold/text/words.hpp"

#include <fmt/format.h>

namespace ninefold::diku {

namespace {

constexpr std::string_view circle_room_flags =
    "dark death no_mob indoors peaceful soundproof no_track no_magic tunnel private gods_only "
    "house - atrium - - world_map";
constexpr std::string_view merc_room_flags =
    "dark - no_mob indoors - - - - - private peaceful solitary pet_shop no_recall owners_only "
    "gods_only heroes_only newbies_only law nowhere";
constexpr std::string_view circle_sectors =
    "inside city field forest hills mountain shallows water air underwater";
constexpr std::string_view merc_sectors =
    "inside city field forest hills mountain shallows water underwater air desert";

/// The number of a line such as `#3001`, or `#3001~` in a shop file.
std::optional<Vnum> heading_number(std::string_view line) {
    std::string_view number = line.starts_with('#') ? text::first_word(line.substr(1)).word : "";
    number.remove_suffix(number.ends_with('~') ? 1 : 0);
    return is_number(number) && to_number(number) >= 0 ? std::optional{to_number(number)}
                                                       : std::nullopt;
}

bool ends_records(const Reading& reading) {
    const std::string_view line = reading.in.peek_line();
    return reading.is_circle() ? line == "$" || line == "$~"
                               : line.size() > 1 && line[0] == '#' &&
                                     (line[1] == '$' || (line[1] >= 'A' && line[1] <= 'Z'));
}

content::Direction to_direction(std::string_view field, Family family) {
    using enum content::Direction;
    const bool is_circle = family == Family::Circle;
    const std::array all{North,
                         East,
                         South,
                         West,
                         Up,
                         Down,
                         is_circle ? Northwest : Northeast,
                         is_circle ? Northeast : Northwest,
                         Southeast,
                         Southwest};
    const auto number = static_cast<std::size_t>(to_number(field));
    if (number >= all.size()) {
        throw Broken{content::quote(field) + " is no direction"};
    }
    return all.at(number);
}

void read_exit(Reading& reading, Room& room, const Place& place) {
    Cursor& in = reading.in;
    const content::Direction direction = to_direction(in.word(), reading.world.family);
    Exit exit{.place = place};
    exit.description = in.text();
    exit.keywords = in.text();
    const Fields fields = in.fields(3);
    const int door = to_number(fields[0]);
    exit.door = door != 0;
    exit.pickproof = door == 2 || door == 4;
    // In ROM, 3 and 4 only keep out those who pass through doors, as no one here can.
    exit.hidden = reading.is_circle() && (door == 3 || door == 4);
    exit.key = to_number(fields[1]);
    exit.to = to_number(fields[2]);
    if (!room.exits.insert_or_assign(direction, std::move(exit)).second) {
        reading.report.left_out("an exit that a later one replaces", place);
    }
}

} // namespace

void Reading::fault(std::string_view what, const Place& place, const Broken& broken) {
    constexpr int most_faults = 200;
    if (++faults > most_faults) {
        throw Refusal(fmt::format(
            "{}: over {} records are broken, so this is not a format that can be read; here, {}",
            place.text(), most_faults, broken.why));
    }
    report.broken(fmt::format("{} that can't be read", what), place, broken.why);
}

void read_records(Reading& reading, std::string_view what,
                  const std::function<void(const Record&)>& read) {
    Cursor& in = reading.in;
    while (!ends_records(reading)) {
        if (in.peek() == '\0') {
            throw in.cut_off();
        }
        const Place place = in.place();
        const std::string_view heading = in.line();
        const std::optional<Vnum> vnum = heading_number(heading);
        if (vnum == 0 && !reading.is_circle()) {
            return;
        }
        // Old Circle files end with a last, empty record.
        if (heading.starts_with('*') || (vnum == 99999 && ends_records(reading))) {
            continue;
        }
        const Cursor start = in;
        try {
            if (!vnum) {
                throw Broken{content::quote(heading) + " stands where a #NUMBER should"};
            }
            read({*vnum, place, reading.area});
        } catch (const Broken& broken) {
            reading.fault(what, place,
                          {vnum ? fmt::format("#{}: {}", *vnum, broken.why) : broken.why});
            // A lost ~ may have swallowed the records that follow.
            for (in = start;
                 in.peek() != '\0' && !heading_number(in.peek_line()) && !ends_records(reading);) {
                in.line();
            }
        }
    }
}

void read_strings(Cursor& in, Thing& thing) {
    thing.keywords = in.text();
    thing.name = in.text();
    thing.presence = in.text();
    thing.description = in.text();
}

Detail read_detail(Cursor& in) {
    return {in.text(), in.text()};
}

Room read_room(Reading& reading, const Record& record) {
    Cursor& in = reading.in;
    Room room{{record}};
    room.name = in.text();
    room.description = in.text();
    const Fields head = in.fields(3);
    constexpr std::size_t tba_fields = 6;
    in.add_flags(room.flags, head[1], reading.is_circle() ? circle_room_flags : merc_room_flags);
    room.sector = word_at(
        reading.is_circle() ? circle_sectors : merc_sectors,
        to_number(head[reading.is_circle() && head.size() >= tba_fields ? tba_fields - 1 : 2]));
    for (;;) {
        const Place place = in.place();
        const std::string_view line = in.peek_line();
        const char letter = in.letter();
        if (letter == 'S') {
            return room;
        }
        if (letter == 'D') {
            read_exit(reading, room, place);
        } else if (letter == 'E') {
            room.details.push_back(read_detail(in));
        } else if (!reading.is_circle() && (letter == 'H' || letter == 'M')) {
            in.word();
            reading.report.left_out("a room's rate of healing", place);
        } else if (!reading.is_circle() && (letter == 'C' || letter == 'O' || letter == 'R')) {
            in.text();
            reading.report.left_out("a room's clan, owner or program", place);
        } else {
            throw Broken{fmt::format("{}, on line {}, stands where D, E or S should",
                                     content::quote(line), place.line)};
        }
    }
}

Reset read_reset(const Fields& fields, const Place& place, Family family) {
    constexpr std::string_view letters = "MOGEPD";
    const std::size_t kind = letters.find(fields.at(0));
    Reset reset{static_cast<Reset::Kind>(kind), place};
    const bool goes_to_npc = reset.kind == Reset::Kind::Give || reset.kind == Reset::Kind::Equip;
    if (kind == std::string_view::npos || fields[0].size() != 1 ||
        fields.size() < (goes_to_npc ? 4U : 5U)) {
        throw Broken{content::quote(joined(fields, " ")) + " is not one"};
    }
    if (reset.kind == Reset::Kind::Door) {
        reset.where = to_number(fields[2]);
        reset.direction = to_direction(fields[3], family);
        reset.latch = static_cast<content::Latch>(std::clamp(to_number(fields[4]), 0, 2));
        return reset;
    }
    reset.what = to_number(fields[2]);
    reset.where = goes_to_npc ? no_vnum : to_number(fields[4]);
    if (reset.kind == Reset::Kind::Npc || family == Family::Circle) {
        reset.limit = std::max(0, to_number(fields[3]));
    }
    if (family == Family::Rom && fields.size() > 5 && is_number(fields[5])) {
        (reset.kind == Reset::Kind::Put ? reset.count : reset.room_limit) =
            std::clamp(to_number(fields[5]), 1, 50);
    }
    return reset;
}

void read_simple_figures(Cursor& in, Npc& npc, Family family) {
    const Fields figures = in.fields(5);
    npc.level = to_number(figures[0]);
    // Merc rolls hit points from the level, whatever the file says.
    if (family == Family::Circle) {
        const double level = std::max(1, npc.level);
        npc.hardiness = mean_of_dice(figures[3]) / (10 * level + level * level / 4);
    }
    in.fields(2);
    npc.sex = word_at("neuter male female", to_number(in.fields(3)[2]));
}

World read_world(const Source& source, Report& report) {
    World world;
    world.family = source.family.value_or(Family::Merc);
    if (world.family == Family::Circle) {
        read_circle_world(source, world, report);
    } else {
        for (const SourceFile& file : source.files) {
            Reading reading{{file, false}, world, report};
            read_area_file(reading);
        }
    }
    if (world.rooms.empty() && world.npcs.empty() && world.items.empty()) {
        throw Refusal("the source has no room, NPC or item that can be read\n" + report.to_text(3));
    }
    return world;
}

} // namespace ninefold::diku
