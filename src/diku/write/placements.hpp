#pragma once

#include "ninefold/diku/model.hpp"

namespace ninefold::diku {

/// What one copy of an NPC is given.
struct Loadout {
    std::vector<Vnum> wears;
    std::vector<Vnum> carries;
    const Shop* shop = nullptr;
    std::vector<Vnum> pets;

    bool operator==(const Loadout&) const = default;
};

struct Placed {
    Vnum vnum = no_vnum;
    /// Which of its loadouts, or of its lists of contents, this copy has.
    std::size_t variant = 0;
};

/// The world as its resets would first fill it.
struct Placements {
    std::map<Vnum, std::vector<Loadout>> loadouts;
    std::map<Vnum, std::vector<std::vector<Vnum>>> contents;
    /// By room.
    std::map<Vnum, std::vector<Placed>> npcs;
    std::map<Vnum, std::vector<Placed>> items;
    std::map<std::pair<Vnum, content::Direction>, content::Latch> doors;
};

[[nodiscard]] Placements run_resets(const World& world, Report& report);

} // namespace ninefold::diku
