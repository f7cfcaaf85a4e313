#pragma once

#include "cursor.hpp"

namespace ninefold::diku {

/// One file, on its way into the world.
struct Reading {
    Cursor in;
    World& world;
    Report& report;
    std::size_t area = 0;
    int faults = 0;

    [[nodiscard]] bool is_circle() const { return world.family == Family::Circle; }
    /// Throws `Refusal` once the file has had too many.
    void fault(std::string_view what, const Place& place, const Broken& broken);

    /// Keeps a record, unless its number is taken.
    template <class Kind>
    void keep(std::map<Vnum, Kind>& records, std::type_identity_t<Kind>&& record) {
        const Vnum number = record.vnum;
        const auto [kept, is_new] = records.try_emplace(number, std::move(record));
        if (!is_new) {
            throw Broken{"its number is taken, at " + kept->second.place.text()};
        }
    }
};

/// Calls `read` for each `#NUMBER` up to the end of a file or a section, and reports those that
/// are broken.
void read_records(Reading& reading, std::string_view what,
                  const std::function<void(const Record&)>& read);

/// The four strings that begin an NPC or an item.
void read_strings(Cursor& in, Thing& thing);
[[nodiscard]] Detail read_detail(Cursor& in);

[[nodiscard]] Room read_room(Reading& reading, const Record& record);
/// A line of M, O, G, E, P or D, which the families write nearly alike.
[[nodiscard]] Reset read_reset(const Fields& fields, const Place& place, Family family);

/// The figures of a CircleMUD or Merc NPC, after its flags.
void read_simple_figures(Cursor& in, Npc& npc, Family family);
[[nodiscard]] std::string item_type(int number, Family family);
[[nodiscard]] std::string attack_word(int number, Family family);
/// Gives an item's values their meaning, by its type.
void read_values(const Cursor& in, Item& item, const Fields& values, Family family);
void read_wear_flags(const Cursor& in, Item& item, std::string_view field);
/// An item's E and A lines, and ROM's F. It stops at any other.
void read_item_extras(Reading& reading, Item& item);

void read_circle_world(const Source& source, World& world, Report& report);
void read_area_file(Reading& reading);
[[nodiscard]] Npc read_rom_npc(Reading& reading, Npc npc);
[[nodiscard]] Item read_rom_item(Reading& reading, Item item);

} // namespace ninefold::diku
