#include "progress_bar.hpp"
#include "subcommands.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ninefold::app {
namespace {

std::vector<playthrough::Playthrough>
play_with_bar(const std::shared_ptr<const content::Catalogue>& data,
              const PlaythroughOptions& options, int threads) {
    playthrough::PlaythroughOptions play = options.play;
    if (options.transcript) {
        play.transcript = [](std::string_view text) { fmt::print("{}", text); };
        return playthrough::play_through(data, play);
    }
    ProgressBar bar;
    return playthrough::play_through(data, play, {threads, [&](double done) { bar.show(done); }});
}

} // namespace

int run_playthrough(const std::filesystem::path& data, const PlaythroughOptions& options,
                    int threads) {
    const auto catalogue = load_or_report(data);
    if (!catalogue) {
        return failure;
    }
    const std::vector<playthrough::Playthrough> played = play_with_bar(catalogue, options, threads);
    fmt::print("{}{}", options.transcript ? "\n\n" : "",
               options.json ? playthrough::playthroughs_as_json(played, options.play.seed)
                            : playthrough::playthroughs_as_text(played));
    const auto arrived = [](const playthrough::Playthrough& one) {
        return one.reached >= one.goal;
    };
    return std::ranges::all_of(played, arrived) ? success : failure;
}

} // namespace ninefold::app
