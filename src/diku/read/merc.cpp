#include "records.hpp"

#include "ninefold/content/report.hpp"
#include "ninefold/text/words.hpp"

#include <fmt/format.h>

namespace ninefold::diku {

// The sections of an area file, which ROM shares, and Merc's own NPCs and items.

namespace {

constexpr std::string_view merc_npc_flags =
    "- sentinel scavenger - - aggressive stay_area wimpy pet trainer practice";
constexpr std::string_view merc_affects =
    "blind invisible detect_evil detect_invisible detect_magic detect_hidden - sanctuary "
    "faerie_fire infravision curse - "
    "poison protect_evil - sneak hide sleep charm flying pass_door";
constexpr std::string_view merc_item_flags = "glow hum dark - evil invisible magic no_drop bless "
                                             "anti_good anti_evil anti_neutral no_remove inventory";

class AreaReader {
public:
    explicit AreaReader(Reading& reading)
        : reading_(reading), in_(reading.in), world_(reading.world) {}

    void read() {
        if (!at_section()) {
            throw Refusal(
                in_.place().text() +
                ": this is not a Merc or ROM area, which begins with a section such as #AREA");
        }
        for (;;) {
            while (in_.peek() != '\0' && !at_section()) {
                in_.line();
            }
            if (in_.peek() == '\0') {
                throw in_.cut_off();
            }
            const Place place = in_.place();
            const std::string_view section = in_.word();
            if (section.starts_with("#$")) {
                return;
            }
            try {
                read_section(section, place);
            } catch (const Broken& broken) {
                reading_.fault("a section", place, broken);
            }
        }
    }

private:
    [[nodiscard]] bool at_section() const {
        const std::string_view line = in_.peek_line();
        return line.starts_with("#$") || (line.size() > 2 && line[0] == '#' && line[1] >= 'A' &&
                                          line[1] <= 'Z' && line[2] >= 'A' && line[2] <= 'Z');
    }

    void read_section(std::string_view section, const Place& place) {
        if (section == "#AREA") {
            read_heading(begin_area(place));
        } else if (section == "#AREADATA") {
            read_area_data(begin_area(place));
        } else if (section == "#MOBILES" || section == "#MOBOLD") {
            each("an NPC",
                 [&](const Record& record) { reading_.keep(world_.npcs, read_npc(record)); });
        } else if (section == "#OBJECTS" || section == "#OBJOLD") {
            each("an item",
                 [&](const Record& record) { reading_.keep(world_.items, read_item(record)); });
        } else if (section == "#ROOMS" || section == "#ROOMDATA") {
            each("a room", [&](const Record& record) {
                reading_.keep(world_.rooms, read_room(reading_, record));
            });
        } else if (section == "#RESETS") {
            each_line("a reset", "S", &AreaReader::add_reset);
        } else if (section == "#SHOPS") {
            each_line("a shop", "0", &AreaReader::add_shop);
        } else if (section == "#SPECIALS") {
            each_line("a special", "S", &AreaReader::add_special);
        } else if (section == "#HELPS") {
            skip_helps();
        } else {
            reading_.report.left_out("a section, such as socials or programs", place,
                                     content::quote(section));
        }
    }

    Area& begin_area(const Place& place) {
        const std::string stem = std::filesystem::path(place.file).stem();
        reading_.area = world_.areas.size();
        has_area_ = true;
        return world_.areas.emplace_back(Area{place, stem, text::capitalised(stem)});
    }

    void each(std::string_view what, const std::function<void(const Record&)>& read_one) {
        if (!has_area_) {
            begin_area(in_.place());
        }
        read_records(reading_, what, read_one);
    }

    void each_line(std::string_view what, std::string_view last,
                   void (AreaReader::*add)(const Fields&, const Place&)) {
        while (!at_section() && in_.peek() != '\0') {
            const Place place = in_.place();
            const std::string_view line = in_.line();
            const Fields fields = text::split_words(line.substr(0, line.find_first_of(";*")));
            if (!fields.empty() && fields[0] == last) {
                return;
            }
            try {
                if (!fields.empty()) {
                    (this->*add)(fields, place);
                }
            } catch (const Broken& broken) {
                reading_.fault(what, place, broken);
            }
        }
    }

    /// Gives the name from a line such as `{ 5 20} Author  The Name`, and keeps its author.
    static std::string read_credits(Area& area, std::string_view line) {
        line = text::trimmed(line);
        if (line.starts_with('{') || line.starts_with('[')) {
            line.remove_prefix(line.find_first_of("}]") + 1);
        }
        const auto [author, name] = text::first_word(line);
        area.credits = author;
        return std::string(name.empty() ? author : name);
    }

    void read_heading(Area& area) {
        const std::string first = in_.text();
        if (in_.peek() == '#' || in_.peek() == '\0') {
            area.name = read_credits(area, first);
            return;
        }
        // ROM's has the file's name, the area's, the credits and the range of numbers.
        world_.family = Family::Rom;
        area.name = in_.text();
        read_credits(area, in_.text());
    }

    void read_area_data(Area& area) {
        std::string builders;
        for (std::string_view key = in_.word(); key != "End" && !key.empty(); key = in_.word()) {
            if (key == "Name") {
                const std::string name = in_.text();
                area.name =
                    text::trimmed(name).starts_with('{') && name.find('}') != std::string::npos
                        ? read_credits(area, name)
                        : name;
            } else if (key == "Credits") {
                read_credits(area, in_.text());
            } else if (key == "Builders" || key == "Author") {
                builders = in_.text();
            } else if (!at_section()) {
                in_.line();
            }
            if (at_section()) {
                break;
            }
        }
        if (area.credits.empty()) {
            area.credits = builders;
        }
    }

    void skip_helps() {
        while (!at_section()) {
            const Place place = in_.place();
            in_.word();
            const std::string keywords = in_.text();
            if (text::trimmed(keywords).starts_with('$')) {
                return;
            }
            in_.text();
            reading_.report.left_out("a help page", place, content::quote(text::trimmed(keywords)));
        }
    }

    Npc read_npc(const Record& record) {
        Npc npc{{record}};
        read_strings(in_, npc);
        // Where Merc has flags, ROM has a race.
        if (in_.peek_line().ends_with('~')) {
            world_.family = Family::Rom;
            return read_rom_npc(reading_, std::move(npc));
        }
        const Fields head = in_.fields(4);
        in_.add_flags(npc.flags, head[0], merc_npc_flags);
        in_.add_flags(npc.flags, head[1], merc_affects);
        npc.alignment = to_number(head[head.size() - 2]);
        read_simple_figures(in_, npc, Family::Merc);
        while (in_.peek() == '>') {
            reading_.report.left_out("a MOBprogram", in_.place());
            in_.text();
            in_.text();
        }
        if (in_.peek() == '|') {
            in_.line();
        }
        return npc;
    }

    Item read_item(const Record& record) {
        Item item{{record}};
        read_strings(in_, item);
        // Where Merc numbers the type, ROM names it.
        if (!is_number(text::first_word(in_.peek_line()).word)) {
            world_.family = Family::Rom;
            return read_rom_item(reading_, std::move(item));
        }
        const Fields head = in_.fields(3);
        item.type = item_type(to_number(head[0]), Family::Merc);
        in_.add_flags(item.flags, head[1], merc_item_flags);
        read_wear_flags(in_, item, head[2]);
        // Envy writes each value as a string, so that a spell can go by its name.
        std::vector<std::string> strings;
        while (strings.size() < 4 && in_.peek_line().find('~') != std::string_view::npos) {
            strings.emplace_back(text::trimmed(in_.text()));
        }
        Fields values = strings.empty() ? in_.fields(4) : Fields(strings.begin(), strings.end());
        values.resize(4, "0");
        read_values(in_, item, values, Family::Merc);
        const Fields figures = in_.fields(3);
        item.weight = to_number(figures[0]);
        item.cost = to_number(figures[1]);
        read_item_extras(reading_, item);
        return item;
    }

    void add_reset(const Fields& fields, const Place& place) {
        if (fields[0] == "R") {
            reading_.report.left_out("a reset that shuffles a room's exits", place);
        } else {
            world_.resets.push_back(read_reset(fields, place, world_.family));
        }
    }

    void add_shop(const Fields& fields, const Place& place) {
        constexpr std::size_t types = 5;
        if (fields.size() < types + 5) {
            throw Broken{"it has fewer than ten numbers"};
        }
        Shop shop{.place = place,
                  .keeper = to_number(fields[0]),
                  .asks_percent = to_number(fields[types + 1]),
                  .pays_percent = to_number(fields[types + 2])};
        shop.hours.emplace_back(to_number(fields[types + 3]), to_number(fields[types + 4]));
        for (std::size_t index = 1; index <= types; ++index) {
            if (const int type = to_number(fields[index]); type > 0) {
                shop.buys.push_back(item_type(type, Family::Merc));
            }
        }
        world_.shops.push_back(std::move(shop));
    }

    void add_special(const Fields& fields, const Place& /*place*/) {
        const auto npc = fields.size() > 2 && fields[0] == "M"
                             ? world_.npcs.find(to_number(fields[1]))
                             : world_.npcs.end();
        if (npc == world_.npcs.end()) {
            throw Broken{"it names no NPC that has been read"};
        }
        npc->second.special = text::lowered(fields[2]);
    }

    Reading& reading_;
    Cursor& in_;
    World& world_;
    bool has_area_ = false;
};

} // namespace

void read_area_file(Reading& reading) {
    AreaReader(reading).read();
}

} // namespace ninefold::diku
