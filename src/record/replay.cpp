#include "ninefold/record/replay.hpp"

#include "chunks.hpp"
#include "playback.hpp"

#include <fmt/format.h>

namespace ninefold::record {
namespace {

class Replay {
public:
    Replay(const ReplayOptions& options, const std::function<void(std::string_view)>& print)
        : options_(options), print_(print) {}

    void play(const std::filesystem::path& file) {
        ChunkReader chunks(file);
        while (result.last <= options_.to) {
            const std::optional<Chunk> chunk = chunks.next();
            if (!chunk) {
                if (chunks.has_more()) {
                    doubt(fmt::format(
                        "{} is cut off or damaged at byte {}, and is played up to there",
                        file.string(), chunks.place()));
                }
                return;
            }
            take(*chunk);
        }
    }

    void doubt(const std::string& words) {
        if (std::ranges::count(result.doubts, words) == 0) {
            result.doubts.push_back(words);
        }
    }

    Replayed result;
    bool has_same_data = false;
    bool has_begun = false;

private:
    void take(const Chunk& chunk) {
        if (chunk.kind == Chunk::Kind::program) {
            if (const std::string own = options_.version + " " + program_checksum();
                chunk.bytes != own) {
                doubt(fmt::format("this program ({}) is not the one that made the recording ({}), "
                                  "so the replay may differ",
                                  own, chunk.bytes));
            }
        } else if (chunk.kind == Chunk::Kind::snapshot) {
            const auto compare = [this](const content::DataFiles& data) {
                has_same_data =
                    has_same_data || (options_.data && options_.data->has_same_text(data));
            };
            game::Snapshot snapshot(chunk.bytes);
            compare(*snapshot.catalogue->source);
            has_begun = true;
            playback_.emplace(snapshot, options_, print_, result).on_data = compare;
        } else if (playback_ && !playback_->play(chunk.bytes)) {
            playback_.reset();
        }
    }

    const ReplayOptions& options_;
    const std::function<void(std::string_view)>& print_;
    std::optional<Playback> playback_;
};

} // namespace

Replayed replay(const std::filesystem::path& file, const ReplayOptions& options,
                const std::function<void(std::string_view)>& print) {
    Replay replay(options, print);
    if (std::filesystem::exists(earlier_half(file))) {
        replay.play(earlier_half(file));
    }
    replay.play(file);
    if (!replay.has_begun) {
        throw std::runtime_error(file.string() +
                                 " is cut off before the end of its first snapshot");
    }
    if (options.data && !replay.has_same_data && replay.result.last <= options.to) {
        replay.doubt(fmt::format("the data in {} is not the data that made the recording, so the "
                                 "recording's own copy was used",
                                 options.data->folder));
    }
    return std::move(replay.result);
}

} // namespace ninefold::record
