#include "ninefold/record/recorder.hpp"

#include "chunks.hpp"

#include "ninefold/core/child_process.hpp"
#include "ninefold/core/unnamed_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>

#include <future>

namespace ninefold::record {
namespace {

/// The most play that a crash can take off the end.
constexpr Duration flush_time{100};

/// A disk that has fallen this many chunks behind ends the segment, so that memory stays bounded.
constexpr int most_jobs_waiting = 600;

/// A snapshot that hangs would otherwise hold up the recording, and the server's stop, for good.
constexpr unsigned longest_snapshot_seconds = 120;

std::uintmax_t largest_file(game::Game& game) {
    return static_cast<std::uintmax_t>(game.world().content().server.recording_megabytes) *
           1'000'000 / 2;
}

} // namespace

Recorder::Recorder(std::filesystem::path file, std::string version, game::Game& game,
                   accounts::Log& log)
    : path_(std::move(file)), version_(std::move(version)), game_(game), log_(log) {
    if (std::filesystem::exists(path_) &&
        !(std::filesystem::is_regular_file(path_) && std::filesystem::is_empty(path_))) {
        ChunkReader earlier(path_);
        earlier.skip_to_end();
        std::filesystem::resize_file(path_, earlier.place());
    }
    open_file();
}

Recorder::~Recorder() {
    try {
        drain();
    } catch (const std::exception& fault) {
        log_.error(fault.what());
    }
    game_.record_in(nullptr);
    ::close(file_);
}

void Recorder::open_file() {
    file_ = ::open(path_.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file_ < 0 || ::fchmod(file_, S_IRUSR | S_IWUSR) != 0) {
        throw std::system_error(errno, std::generic_category(),
                                "cannot record to " + path_.string());
    }
    if (std::filesystem::is_empty(path_)) {
        write_all(file_, first_line);
    }
    size_ = std::filesystem::file_size(path_);
}

std::string Recorder::place() const {
    return fmt::format("to see it again, run: ninefold replay {} --to {}", path_.string(),
                       to_the_millisecond(game_.world().date()));
}

Instant Recorder::keep_up() {
    const Instant now = game_.world().now;
    if (recording_ && (broken_ || jobs_waiting_ > most_jobs_waiting)) {
        recording_ = false;
        game_.record_in(nullptr);
        next_try_ = now + std::chrono::seconds{broken_ ? 60 : 0};
    }
    const bool is_full = size_ >= largest_file(game_) / 10 * 9;
    if ((!recording_ || is_full) && now >= next_try_ && jobs_waiting_ == 0 && game_.is_quiet()) {
        begin_segment();
    }

    if (recording_ && inputs_.size() > 0) {
        flush_due_ = std::min(flush_due_, now + flush_time);
    }
    if (flush_due_ <= now) {
        flush();
    }
    return flush_due_;
}

void Recorder::begin_segment() {
    const std::uintmax_t most = largest_file(game_);
    const auto snapshot = std::make_shared<UnnamedFile>();
    pid_t child = 0;
    try {
        child = fork_child({snapshot->file()}, [&] {
            ::alarm(longest_snapshot_seconds);
            [[maybe_unused]] const int niceness = ::nice(10);
            ArchiveWriter archive;
            archive.keeps_secrets = false;
            game_.write_snapshot(archive);
            write_all(snapshot->file(), packed(Chunk::Kind::snapshot, archive.take()));
        });
    } catch (const std::system_error& fault) {
        log_.error(fmt::format("cannot take a snapshot for the recording: {}", fault.what()));
        next_try_ = game_.world().now + std::chrono::minutes{1};
        return;
    }
    // Only now, as a lock that the worker held at the fork would never be let go in the child.
    flush();
    inputs_ = {};
    recording_ = true;
    broken_ = false;
    game_.record_in(this);

    ++jobs_waiting_;
    worker_.add([this, child, snapshot, most] {
        try {
            if (wait_for(child) != 0) {
                throw std::runtime_error("the snapshot could not be taken");
            }
            const std::string head =
                packed(Chunk::Kind::program, version_ + " " + program_checksum()) +
                snapshot->read();
            if (head.size() > most / 2) {
                throw std::runtime_error("a snapshot takes over a quarter of recording_megabytes");
            }
            if (size_ + head.size() >= most / 10 * 9) {
                std::filesystem::rename(path_, earlier_half(path_));
                ::close(file_);
                open_file();
            }
            append(head, most);
        } catch (const std::runtime_error& fault) {
            broken_ = true;
            log_.error(fmt::format("the recording has a gap: {}", fault.what()));
        }
        --jobs_waiting_;
    });
}

void Recorder::flush() {
    flush_due_ = never;
    if (!recording_ || inputs_.size() == 0) {
        return;
    }
    note(game::input::Check{game_.state_of_dice()});
    ++jobs_waiting_;
    worker_.add([this, bytes = inputs_.take(), most = largest_file(game_)] {
        append(packed(Chunk::Kind::inputs, bytes), most);
        --jobs_waiting_;
    });
}

void Recorder::append(std::string_view chunk, std::uintmax_t most) {
    if (broken_) {
        return;
    }
    try {
        if (size_ + chunk.size() > most) {
            throw std::runtime_error(
                "the file is full, and the game has not been quiet enough for a snapshot");
        }
        write_all(file_, chunk);
        size_ += chunk.size();
    } catch (const std::runtime_error& fault) {
        broken_ = true;
        [[maybe_unused]] const int cut = ::ftruncate(file_, static_cast<off_t>(size_));
        log_.error(fmt::format("the recording has a gap: {}", fault.what()));
    }
}

void Recorder::drain() {
    flush();
    std::promise<void> written;
    worker_.add([&written] { written.set_value(); });
    written.get_future().wait();
}

} // namespace ninefold::record
