#pragma once

#include "ninefold/content/catalogue.hpp"
#include "ninefold/content/load.hpp"
#include "ninefold/diku/read.hpp"

namespace ninefold::diku {

/// Within the data folder. A game's own areas are elsewhere, so no import replaces one.
inline constexpr std::string_view imported_folder = "areas/imported";

/// The one exit between the game and the new world.
struct Doorway {
    /// The game's room.
    std::string room;
    /// As one leaves the new world.
    content::Direction way_out = content::Direction::Up;
};

struct WriteOptions {
    /// Multiplies every level.
    double stretch = 1;
    /// Goes before each area's id.
    std::string prefix;
    /// The room by which players come in, which becomes a sanctuary.
    Vnum entrance = no_vnum;
    std::optional<Doorway> doorway;
};

struct Counts {
    std::size_t areas = 0;
    std::size_t rooms = 0;
    std::size_t exits = 0;
    std::size_t npcs = 0;
    std::size_t items = 0;
    std::size_t shops = 0;
    std::size_t quests = 0;
    std::size_t scripts_found = 0;
    std::size_t scripts_attached = 0;
    std::size_t scripts_translated = 0;
};

struct Written {
    /// One for each area, and the spells and weapon kinds unless the game has them already.
    std::vector<content::MemoryFile> files;
    Counts counts;
};

/// What each area will be called. It steps aside for an area of the game's own.
[[nodiscard]] std::vector<std::string> area_ids(const World& world, const content::Catalogue& game,
                                                std::string_view prefix);

[[nodiscard]] Written write_world(const World& world, const content::Catalogue& game,
                                  const WriteOptions& options, Report& report,
                                  const Progress& progress);

} // namespace ninefold::diku
