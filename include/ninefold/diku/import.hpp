#pragma once

#include "ninefold/diku/write.hpp"

namespace ninefold::diku {

struct ImportOptions {
    std::optional<Family> format;
    std::string encoding = "UTF-8";
    double stretch = 1;
    std::string prefix;
    /// A room of the game to join the new world to.
    std::string join;
    /// Whether new characters begin in the new world.
    bool start = false;
    /// By default the Temple of Midgaard, or else the first room.
    std::optional<Vnum> entrance;
    /// Whether files of an earlier import may be replaced.
    bool force = false;
};

struct Imported {
    Family family = Family::Merc;
    Counts counts;
    Report report;
    /// Where all of the report was written.
    std::filesystem::path report_file;
    /// The id of the room by which players come in. Empty for a world with no rooms.
    std::string entrance;
    /// The exit that leads there from the room that was joined.
    std::string way_in;
    /// How many `ninefold check` now gives.
    std::size_t warnings = 0;
};

/// Adds a world to a data folder, whole or not at all. Throws `Refusal`.
[[nodiscard]] Imported import_world(
    const std::filesystem::path& source, const std::filesystem::path& data,
    const ImportOptions& options, const Progress& progress = [](double) {});

[[nodiscard]] std::string to_text(const Imported& imported);
[[nodiscard]] std::string to_json(const Imported& imported);

} // namespace ninefold::diku
