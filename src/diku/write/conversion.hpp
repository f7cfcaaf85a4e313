#pragma once

#include "json.hpp"
#include "placements.hpp"

#include "ninefold/diku/write.hpp"

namespace ninefold::diku {

/// A file of `templates/import/`.
[[nodiscard]] std::string_view import_template(std::string_view name);

/// What every part of the writer works from.
class Conversion {
public:
    Conversion(const World& source, const content::Catalogue& into, const WriteOptions& chosen,
               Report& faults);

    const World& world;
    const content::Catalogue& game;
    const WriteOptions& options;
    Report& report;
    const std::vector<std::string> areas;
    const Placements placements;
    const Json mapping;
    Counts counts;

    /// As a file of the area `from` writes it.
    [[nodiscard]] std::string id_of(const Record& record, std::size_t from,
                                    std::size_t variant = 0) const;
    /// Empty unless the room is in this world, or in one that was imported before.
    [[nodiscard]] std::string room_id(Vnum room, std::size_t from) const;
    [[nodiscard]] Json item_ids(const std::vector<Vnum>& items, std::size_t from) const;

    /// Stretched, and kept within the game's levels.
    [[nodiscard]] int level(int old) const;
    /// The levels of most of an area's NPCs.
    [[nodiscard]] std::pair<int, int> levels_of(std::size_t area) const { return levels_[area]; }

    /// What the mapping has under a section and a key, or null.
    [[nodiscard]] const Json& mapped(std::string_view section, const std::string& key) const;
    /// The ability that stands for a spell, or null.
    [[nodiscard]] const Json& ability_for(const std::string& spell) const;

    /// A thing's id, name and further keywords.
    [[nodiscard]] Json named(const Thing& thing) const;
    [[nodiscard]] Json details(const std::vector<Detail>& all, const Place& place) const;
    /// Its state, key and `pick_level`, where they differ from `usual` and from none.
    void add_lock(Json& object, content::Latch state, content::Latch usual, Vnum key,
                  bool pickproof, std::size_t area, const Place& place) const;
    void report_flags(std::string_view whose, const Flags& flags, const Place& place) const;

private:
    Json abilities_;
    std::vector<std::pair<int, int>> levels_;
    std::map<Vnum, std::string> earlier_rooms_;
};

[[nodiscard]] Json write_room(Conversion& conversion, const Room& room,
                              const std::string& area_terrain);
/// Empty for a room indoors.
[[nodiscard]] std::string terrain_of(const Conversion& conversion, const Room& room);

// These two give an entry for each of the ways in which the resets equip or fill the thing.
[[nodiscard]] Json write_npc(Conversion& conversion, const Npc& npc, const Json& triggers);
[[nodiscard]] Json write_item(const Conversion& conversion, const Item& item, const Json& triggers,
                              Json& abilities);
/// Null for an item that can't be worn. A weapon or a shield has a slot without saying so.
[[nodiscard]] Json slot_of(const Conversion& conversion, const Item& item);
[[nodiscard]] Json write_merchant(const Conversion& conversion, const Npc& keeper,
                                  const Loadout& loadout);
/// Null for one that is left out.
[[nodiscard]] Json write_quest(const Conversion& conversion, const Quest& quest);

} // namespace ninefold::diku
