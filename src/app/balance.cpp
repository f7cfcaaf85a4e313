#include "progress_bar.hpp"
#include "subcommands.hpp"

#include <fmt/core.h>

#include <fstream>
#include <system_error>

namespace ninefold::app {
namespace {

void write_report(const std::filesystem::path& file, const std::string& html,
                  std::ios::openmode mode) {
    std::ofstream stream{file, mode | std::ios::binary};
    if (!(stream << html << std::flush)) {
        throw std::system_error(errno, std::generic_category(), "cannot write " + file.string());
    }
}

sim::Balance survey_with_bar(const content::Catalogue& data, const sim::BalanceOptions& options,
                             int threads, const std::optional<sim::Baseline>& baseline) {
    ProgressBar bar;
    return sim::survey(data, options, {threads, [&](double done) { bar.show(done); }}, baseline);
}

} // namespace

int balance(const std::filesystem::path& data, const BalanceOptions& options, int threads) {
    const auto catalogue = load_or_report(data);
    const auto earlier = options.compare ? load_or_report(*options.compare) : catalogue;
    if (!catalogue || !earlier) {
        return failure;
    }
    const sim::BalanceOptions survey = sim::complete_options(*catalogue, options.survey);
    const std::filesystem::path report = options.output.value_or("balance.html");
    const bool writes_report = options.output || !options.json;
    if (writes_report) {
        // Appending nothing finds a bad path before the wait, and spares the last report.
        write_report(report, "", std::ios::app);
    }
    std::optional<sim::Baseline> baseline;
    if (options.compare) {
        baseline.emplace(sim::Baseline{options.compare->string(), *earlier});
    }
    const sim::Balance results = survey_with_bar(*catalogue, survey, threads, baseline);
    if (writes_report) {
        write_report(report, sim::balance_as_html(results), std::ios::trunc);
    }
    fmt::print("{}", options.json ? sim::balance_as_json(results)
                                  : fmt::format("{}\nThe full report is in {}.\n",
                                                sim::balance_as_text(results), report.string()));
    return success;
}

} // namespace ninefold::app
