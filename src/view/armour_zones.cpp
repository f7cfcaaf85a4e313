#include "armour_zones.hpp"

namespace ninefold::view {

Phrases armour_zones(const Page& page, const world::Character& character) {
    Phrases zones;
    for (const rules::Zone zone : values_of<rules::Zone>) {
        if (const double points = character.sheet.zones[zone];
            points != 0 && !character.is_player()) {
            zones.push_back(
                page.phrase(points < 0 ? "tactics.soft_zone"_msg : "tactics.hard_zone"_msg,
                            {.zone = name_of(zone)}));
        }
    }
    return zones;
}

} // namespace ninefold::view
