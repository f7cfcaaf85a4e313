#include "sim/simulation.hpp"

#include "ninefold/sim/results.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <stdexcept>

namespace ninefold::testing {

std::string scenario_of(std::string_view settings, std::string_view first,
                        std::string_view second) {
    return fmt::format("{{{}{}\"sides\": [\n[{}],\n[{}]]}}", settings, settings.empty() ? "" : ", ",
                       first, second);
}

sim::Bout bout_of(const std::string& scenario, const Data& data) {
    content::Report report;
    const auto read = sim::read_scenario(report.add_source("test.json", scenario), *data, report);
    if (!read) {
        throw std::invalid_argument(content::to_text(report.diagnostics()));
    }
    return sim::BoutBuilder{*data}.prepare(*read);
}

nlohmann::json simulated(const std::string& scenario, const Data& data) {
    const sim::Bout bout = bout_of(scenario, data);
    return nlohmann::json::parse(sim::results_as_json(bout, sim::run(bout)));
}

std::string faults_in(const std::string& scenario, const Data& data) {
    content::Report report;
    sim::read_scenario(report.add_source("test.json", scenario), *data, report);
    std::string headlines;
    const content::Diagnostics found = report.diagnostics();
    for (const content::Diagnostic& diagnostic : found.listed) {
        headlines += content::headline(diagnostic) + "\n";
    }
    return headlines;
}

} // namespace ninefold::testing
