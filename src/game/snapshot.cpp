#include "ninefold/game/snapshot.hpp"

#include "ninefold/content/load.hpp"
#include "ninefold/game/game.hpp"

#include <fmt/format.h>

namespace ninefold::game {

void write_snapshot_head(ArchiveWriter& archive, const content::Catalogue& catalogue) {
    archive(snapshot_format, catalogue.symbols->names(), *catalogue.source);
}

Snapshot::Snapshot(std::string_view bytes) : archive(bytes, symbols.get()) {
    if (const int format = archive.take<int>(); format > snapshot_format) {
        throw UnreadableArchive(
            fmt::format("the snapshot's format is {}, and this Ninefold reads up to {}", format,
                        snapshot_format));
    }
    // Reading the spellings in order gives each id the number that the snapshot knows it by.
    archive.take<std::vector<std::string_view>>();
    const content::Loaded loaded = content::load_again(archive.take<content::DataFiles>(), symbols,
                                                       content::Warnings::not_sought);
    if (!loaded.catalogue) {
        throw UnreadableArchive("this program finds faults in the snapshot's data:\n" +
                                content::to_text(loaded.diagnostics));
    }
    catalogue = loaded.catalogue;
}

Game::Game(Snapshot& snapshot, rules::SeededDice& dice, accounts::Storage& storage,
           accounts::Log& log, Platform& platform)
    : Game(std::move(snapshot.catalogue), dice, storage, log, platform) {
    std::apply(std::ref(snapshot.archive), parts());
}

void Game::write_snapshot(ArchiveWriter& archive) {
    saver_.note_changes();
    write_snapshot_head(archive, world().content());
    std::apply(std::ref(archive), parts());
}

} // namespace ninefold::game
