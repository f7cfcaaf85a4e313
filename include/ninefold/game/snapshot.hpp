#pragma once

#include "ninefold/content/catalogue.hpp"
#include "ninefold/core/archive_reader.hpp"
#include "ninefold/core/archive_writer.hpp"

namespace ninefold::game {

/// A snapshot with a higher number is not read. Adding or removing a field does not raise it.
inline constexpr int snapshot_format = 1;

/// Begins a snapshot: its format, the spelling of each id in it, and the data that the game has.
/// Holding the data lets any later program go on from it, and then take up edits as in any reload.
void write_snapshot_head(ArchiveWriter& archive, const content::Catalogue& catalogue);

/// A snapshot whose head has been read. `Game` reads the rest.
struct Snapshot {
    /// The bytes must outlive it. Throws `UnreadableArchive`.
    explicit Snapshot(std::string_view bytes);

    std::shared_ptr<Symbols> symbols = std::make_shared<Symbols>();
    ArchiveReader archive;
    std::shared_ptr<const content::Catalogue> catalogue;
};

} // namespace ninefold::game
