#include "progress_bar.hpp"
#include "subcommands.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ninefold::app {
namespace {

std::vector<sim::Playthrough> play_with_bar(const std::shared_ptr<const content::Catalogue>& data,
                                            const PlaythroughOptions& options, int threads) {
    sim::PlaythroughOptions play = options.play;
    if (options.transcript) {
        play.transcript = [](std::string_view text) { fmt::print("{}", text); };
        return sim::play_through(data, play);
    }
    ProgressBar bar;
    return sim::play_through(data, play, {threads, [&](double done) { bar.show(done); }});
}

} // namespace

int playthrough(const std::filesystem::path& data, const PlaythroughOptions& options, int threads) {
    const auto catalogue = load_or_report(data);
    if (!catalogue) {
        return failure;
    }
    const std::vector<sim::Playthrough> played = play_with_bar(catalogue, options, threads);
    fmt::print("{}{}", options.transcript ? "\n\n" : "",
               options.json ? sim::playthroughs_as_json(played, options.play.seed)
                            : sim::playthroughs_as_text(played));
    const auto arrived = [](const sim::Playthrough& one) { return one.reached >= one.goal; };
    return std::ranges::all_of(played, arrived) ? success : failure;
}

} // namespace ninefold::app
