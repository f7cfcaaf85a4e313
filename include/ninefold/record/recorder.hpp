#pragma once

#include "ninefold/core/workers.hpp"
#include "ninefold/game/game.hpp"

#include <atomic>
#include <filesystem>

namespace ninefold::record {

/// Keeps a snapshot of a game and its inputs since, in a file that only its owner can read.
///
/// When the file has taken half of the disk that the settings allow, it takes the place of the one
/// before it, and a new file begins with a new snapshot. Another process takes each snapshot and
/// another thread does the writing, so the game waits for neither.
class Recorder final : private game::Journal {
public:
    /// It goes on after whatever the file holds already. Throws `std::runtime_error` if the file
    /// cannot be written, or is something else. The log is used from another thread.
    Recorder(std::filesystem::path file, std::string version, game::Game& game, accounts::Log& log);
    ~Recorder() override;

    /// Call between turns. Gives when to call again.
    Instant keep_up();

    /// Waits until all that has happened so far is in the file.
    void drain();

private:
    void note(const game::Input& input) override { inputs_(input); }
    [[nodiscard]] std::string place() const override;
    void begin_segment();
    void flush();

    // The worker does these.
    void open_file();
    void append(std::string_view chunk, std::uintmax_t most);

    std::filesystem::path path_;
    std::string version_;
    game::Game& game_;
    accounts::Log& log_;
    ArchiveWriter inputs_;
    bool recording_ = false;
    Instant flush_due_ = never;
    Instant next_try_{};

    int file_ = -1;
    std::atomic<std::uintmax_t> size_ = 0;
    std::atomic<int> jobs_waiting_ = 0;
    /// A chunk has been left out, so the rest of its segment is of no use.
    std::atomic<bool> broken_ = false;
    Workers worker_{1};
};

} // namespace ninefold::record
