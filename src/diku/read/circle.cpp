#include "records.hpp"

#include "ninefold/content/report.hpp"
#include "ninefold/text/words.hpp"

#include <fmt/format.h>

#include <charconv>
#include <cmath>

namespace ninefold::diku {

namespace {

constexpr std::string_view circle_npc_flags =
    "special sentinel scavenger - aware aggressive stay_area wimpy aggressive_to_evil "
    "aggressive_to_good aggressive_to_neutral memory helper no_charm no_summon no_sleep no_bash "
    "no_blind no_kill";
constexpr std::string_view circle_affects =
    "blind invisible detect_alignment detect_invisible detect_magic detect_hidden waterwalk "
    "sanctuary - curse infravision poison protect_evil protect_good sleep no_track flying scuba "
    "sneak hide - charm";
constexpr std::string_view circle_item_flags =
    "glow hum no_rent no_donate no_invisibility invisible magic no_drop bless anti_good anti_evil "
    "anti_neutral anti_mage anti_cleric anti_thief anti_warrior no_sell quest";
constexpr auto script_events =
    spelled("global random command speech act death greet greet_all entry receive fight "
            "hit_percent bribe load memory cast leave door - time damage",
            "global random command - - timer get drop give wear - remove - load - cast leave - "
            "consume time",
            "global random command speech - zone_reset enter drop - - - - - - - cast leave door "
            "login time");

class CircleReader {
public:
    CircleReader(World& world, Report& report) : world_(world), report_(report) {}

    void read(const SourceFile& file) {
        Reading reading{{file, true}, world_, report_};
        const std::string kind = std::filesystem::path(file.name).parent_path();
        if (kind == "shp" && reading.in.peek_line().find("v3.0") != std::string_view::npos) {
            reading.in.line();
        }
        if (const char first = reading.in.peek(); first != '#' && first != '$' && first != '*') {
            throw Refusal(reading.in.place().text() +
                          ": this is not a Circle-family file, which begins with a #NUMBER");
        }
        const auto each = [&](std::string_view what, const auto& read_one) {
            read_records(reading, what, [&](Record record) {
                record.area = kind == "zon" || kind == "shp" ? 0 : area_of(record);
                read_one(record);
            });
        };
        if (kind == "zon") {
            each("a zone", [&](const Record& record) { read_zone(reading, record); });
        } else if (kind == "wld") {
            each("a room", [&](const Record& record) {
                keep(reading, world_.rooms, read_room(reading, record));
            });
        } else if (kind == "mob") {
            each("an NPC", [&](const Record& record) {
                keep(reading, world_.npcs, read_npc(reading.in, record));
            });
        } else if (kind == "obj") {
            each("an item", [&](const Record& record) {
                keep(reading, world_.items, read_item(reading, record));
            });
        } else if (kind == "shp") {
            each("a shop", [&](const Record& record) {
                world_.shops.push_back(read_shop(reading.in, record.place));
            });
        } else if (kind == "trg") {
            each("a script", [&](const Record& record) {
                reading.keep(world_.scripts, read_script(reading.in, record));
            });
        } else {
            each("a quest", [&](const Record& record) {
                reading.keep(world_.quests, read_quest(reading.in, record));
            });
        }
    }

private:
    static std::string stem_of(const Place& place) {
        return std::filesystem::path(place.file).stem();
    }

    /// The zone whose numbers include the record's, or else the one that its file is named for.
    std::size_t area_of(const Record& record) {
        const auto zone = by_top_.lower_bound(record.vnum);
        if (zone != by_top_.end() && zone->second.first <= record.vnum) {
            return zone->second.second;
        }
        const auto [named, is_new] =
            by_stem_.try_emplace(stem_of(record.place), world_.areas.size());
        if (is_new) {
            world_.areas.push_back({record.place, "zone " + named->first, "Zone " + named->first});
        }
        return named->second;
    }

    template <class Kind>
    static void keep(Reading& reading, std::map<Vnum, Kind>& records, Kind thing) {
        while (reading.in.peek() == 'T') {
            thing.scripts.push_back(to_number(reading.in.fields(2)[1]));
        }
        reading.keep(records, std::move(thing));
    }

    void read_zone(Reading& reading, const Record& record) {
        Cursor& in = reading.in;
        Area area{record.place};
        area.name = in.text();
        if (in.peek_line().ends_with('~')) {
            area.credits = std::exchange(area.name, in.text());
        }
        area.label = area.name;
        // CircleMUD 3.0 leaves out the first number, which is the bottom of the range.
        const Fields head = in.fields(3);
        const std::size_t top = head.size() > 3 ? 1 : 0;
        area.reset_minutes = to_number(head[top + 1]);
        const Vnum bottom = top == 1 ? to_number(head[0]) : std::min(record.vnum, 10'000'000) * 100;
        const Vnum highest = to_number(head[top]);
        if (to_number(head[top + 2]) == 0) {
            report_.approximated("a zone that never resets, which now does", record.place);
        }
        // Only once all of its heading has been read, or its rooms would go to the next zone.
        by_top_.try_emplace(highest, bottom, world_.areas.size());
        by_stem_.try_emplace(stem_of(record.place), world_.areas.size());
        world_.areas.push_back(std::move(area));
        while (in.peek() != '$' && in.peek() != '#') {
            const Place place = in.place();
            const Fields fields = text::split_words(in.line());
            if (fields.empty() || fields[0] == "S") {
                return;
            }
            read_zone_command(reading, fields, place);
        }
    }

    void read_zone_command(Reading& reading, const Fields& fields, const Place& place) {
        if (fields[0] == "R") {
            report_.left_out("a reset that removes an item", place);
        } else if (fields[0] == "T" || fields[0] == "V") {
            report_.left_out("a reset that attaches a script or sets its variable", place);
        } else if (!fields[0].starts_with('*')) {
            try {
                world_.resets.push_back(read_reset(fields, place, Family::Circle));
            } catch (const Broken& broken) {
                reading.fault("a reset", place, broken);
            }
        }
    }

    static Npc read_npc(Cursor& in, const Record& record) {
        constexpr std::size_t tba_fields = 10;
        Npc npc{{record}};
        read_strings(in, npc);
        const Fields head = in.fields(4);
        in.add_flags(npc.flags, head[0], circle_npc_flags);
        if (head.size() >= tba_fields) {
            // tbaMUD counts these bits from 1.
            in.add_flags(npc.flags, head[4], "- " + std::string(circle_affects));
        } else {
            in.add_flags(npc.flags, head[1], circle_affects);
        }
        npc.alignment = to_number(head[head.size() - 2]);
        read_simple_figures(in, npc, Family::Circle);
        if (text::same_word(head.back(), "E")) {
            for (Fields extra = in.fields(1); extra[0] != "E"; extra = in.fields(1)) {
                if (extra[0] == "BareHandAttack:") {
                    npc.attack = attack_word(to_number(extra.back()), Family::Circle);
                }
            }
        }
        return npc;
    }

    static Item read_item(Reading& reading, const Record& record) {
        constexpr std::size_t tba_fields = 13;
        Cursor& in = reading.in;
        Item item{{record}};
        read_strings(in, item);
        const Fields head = in.fields(3);
        item.type = item_type(to_number(head[0]), Family::Circle);
        in.add_flags(item.flags, head[1], circle_item_flags);
        read_wear_flags(in, item, head[head.size() >= tba_fields ? 5 : 2]);
        if (head.size() > 3 && head[head.size() >= tba_fields ? 9 : 3] != "0") {
            reading.report.left_out("a spell or an immunity that an item gives its wearer",
                                    record.place);
        }
        Fields values = in.fields(4);
        values.resize(4);
        read_values(in, item, values, Family::Circle);
        const Fields figures = in.fields(3);
        item.weight = to_number(figures[0]);
        item.cost = to_number(figures[1]);
        item.level = figures.size() > 3 ? to_number(figures[3]) : 0;
        read_item_extras(reading, item);
        while (in.peek() == 'T') {
            item.scripts.push_back(to_number(in.fields(2)[1]));
            read_item_extras(reading, item);
        }
        return item;
    }

    /// Lines up to a -1, of which only the first word counts.
    static Fields read_list(Cursor& in) {
        Fields list;
        for (std::string_view entry = in.fields(1)[0]; entry != "-1"; entry = in.fields(1)[0]) {
            list.push_back(entry);
        }
        return list;
    }

    static int read_percent(Cursor& in) {
        const std::string_view field = in.fields(1)[0];
        double factor = 0;
        if (std::from_chars(field.data(), field.data() + field.size(), factor).ec != std::errc{} ||
            std::isnan(factor) || factor < 0 || factor > 1000) {
            throw Broken{content::quote(field) + " stands where a profit such as 1.15 should"};
        }
        return static_cast<int>(std::lround(100 * factor));
    }

    Shop read_shop(Cursor& in, const Place& place) {
        constexpr int messages = 7;
        const auto number = [&] { return to_number(in.fields(1)[0]); };
        Shop shop{.place = place, .wares = std::vector<Vnum>{}};
        std::ranges::transform(read_list(in), std::back_inserter(*shop.wares), to_number);
        shop.asks_percent = read_percent(in);
        shop.pays_percent = read_percent(in);
        for (const std::string_view type : read_list(in)) {
            // A number may have a list of names glued to it.
            const std::string_view digits = type.substr(0, type.find_first_not_of("0123456789"));
            shop.buys.push_back(digits.empty() ? text::lowered(type)
                                               : item_type(to_number(digits), Family::Circle));
        }
        for (int skipped = 0; skipped < messages; ++skipped) {
            in.text();
        }
        in.fields(2);
        shop.keeper = number();
        if (in.fields(1)[0] != "0") {
            report_.left_out("the classes or alignments that a shop turns away", place);
        }
        std::ranges::transform(read_list(in), std::back_inserter(shop.rooms), to_number);
        for (int period = 0; period < 2; ++period) {
            const int opens = number();
            if (const int closes = number(); period == 0 || closes > 0) {
                shop.hours.emplace_back(opens, closes);
            }
        }
        report_.left_out("a shopkeeper's own phrases", place);
        return shop;
    }

    static Script read_script(Cursor& in, const Record& record) {
        Script script{record};
        in.text(); // Its name.
        const Fields head = in.fields(2);
        const auto bearer = static_cast<std::size_t>(to_number(head[0]));
        if (bearer >= script_events.size()) {
            throw Broken{"it is for neither an NPC, an item nor a room"};
        }
        script.bearer = static_cast<Script::Bearer>(bearer);
        in.add_flags(script.events, head[1], script_events.at(bearer));
        script.number = head.size() > 2 ? to_number(head[2]) : 0;
        script.argument = in.text();
        script.first_line = in.place().line;
        script.body = in.text();
        return script;
    }

    static Quest read_quest(Cursor& in, const Record& record) {
        Quest quest{record};
        quest.name = in.text();
        in.text(); // Its summary.
        quest.offer = in.text();
        quest.thanks = in.text();
        in.text();
        const Fields head = in.fields(7);
        quest.type =
            word_at("find_item find_room find_mob kill_mob save_mob return_item clear_room",
                    to_number(head[0]));
        quest.giver = to_number(head[1]);
        quest.target = to_number(head[3]);
        quest.after = to_number(head[4]);
        const Fields values = in.fields(7);
        quest.level = to_number(values[2]);
        quest.count = to_number(values[6]);
        quest.reward = to_number(in.fields(3)[2]);
        in.fields(1);
        return quest;
    }

    World& world_;
    Report& report_;
    /// By a zone's highest number: its lowest, and its area.
    std::map<Vnum, std::pair<Vnum, std::size_t>> by_top_;
    std::map<std::string, std::size_t> by_stem_;
};

} // namespace

void read_circle_world(const Source& source, World& world, Report& report) {
    CircleReader reader(world, report);
    for (const SourceFile& file : source.files) {
        reader.read(file);
    }
}

} // namespace ninefold::diku
