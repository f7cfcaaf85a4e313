#include "progress_bar.hpp"
#include "subcommands.hpp"

#include "ninefold/sim/results.hpp"
#include "ninefold/sim/run.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <stdexcept>

namespace ninefold::app {
namespace {

std::optional<sim::Scenario> read_or_report(const std::filesystem::path& file,
                                            const content::Catalogue& catalogue) {
    content::Report report;
    const content::Source* source = report.read_source(file);
    auto scenario = source ? sim::read_scenario(*source, catalogue, report) : std::nullopt;
    if (const auto diagnostics = report.diagnostics(); !diagnostics.empty()) {
        fmt::print(stderr, "{}{} in {}.\n", content::to_text(diagnostics),
                   content::tally(diagnostics), file.string());
    }
    return scenario;
}

std::string transcript_of(const sim::Bout& bout) {
    std::optional<std::string> text = sim::transcript(bout, isatty(STDOUT_FILENO) == 1);
    if (!text) {
        throw std::runtime_error("a transcript needs a player to see it, and this scenario has "
                                 "only NPCs");
    }
    return *std::move(text);
}

std::string results_of(const sim::Bout& bout, bool json, int threads) {
    ProgressBar bar;
    const sim::Tally tally = sim::run(bout, {threads, [&](double done) { bar.show(done); }});
    return json ? sim::results_as_json(bout, tally) : sim::results_as_table(bout, tally);
}

} // namespace

int simulate(const std::filesystem::path& data, const SimOptions& options, int threads) {
    const auto catalogue = load_or_report(data);
    auto scenario = catalogue ? read_or_report(options.scenario, *catalogue) : std::nullopt;
    if (!scenario) {
        return failure;
    }
    scenario->seed = options.seed.value_or(scenario->seed);
    const sim::Bout bout = sim::BoutBuilder{*catalogue}.prepare(*scenario);
    fmt::print("{}",
               options.transcript ? transcript_of(bout) : results_of(bout, options.json, threads));
    return success;
}

} // namespace ninefold::app
