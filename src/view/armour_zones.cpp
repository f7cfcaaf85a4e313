#include "armour_zones.hpp"

namespace ninefold::view {

Phrases armour_zones(const Page& page, const world::Character& character) {
    Phrases zones;
    if (const content::NpcKind* kind = page.world.kind_of(character)) {
        for (const auto& [zone, points] : kind->zones) {
            if (points != 0) {
                zones.push_back(
                    page.phrase(points < 0 ? "tactics.soft_zone"_msg : "tactics.hard_zone"_msg,
                                {.zone = name_of(zone)}));
            }
        }
    }
    return zones;
}

} // namespace ninefold::view
