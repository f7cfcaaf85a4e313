#include "support/data.hpp"
#include "support/paths.hpp"

#include "ninefold/content/catalogue.hpp"
#include "ninefold/content/report.hpp"
#include "ninefold/sim/bout.hpp"
#include "ninefold/sim/run.hpp"
#include "ninefold/sim/scenario.hpp"

#include <catch2/catch.hpp>

#include <optional>
#include <stdexcept>
#include <string>

namespace ninefold::testing {
namespace {

/// The percent of a shipped scenario's first `fights` that its player wins.
double win_rate(const std::string& boss, const std::string& plan, int fights) {
    const std::string file = checkout_path("data/scenarios/bosses/" + boss + "-" + plan + ".json");
    const Data data = shipped_data();
    content::Report report;
    const content::Source* source = report.read_source(file);
    std::optional<sim::Scenario> scenario =
        source ? sim::read_scenario(*source, *data, report) : std::nullopt;
    if (!scenario) {
        throw std::runtime_error{"not a valid scenario: " + file};
    }
    scenario->fights = fights;
    sim::BoutBuilder ground{*data};
    return sim::rate(sim::run(ground.prepare(*scenario)).wins[0], fights).value;
}

} // namespace

TEST_CASE("manoeuvres win each trial far more often than idling or abilities alone",
          "[bosses][M5][M8][M9]") {
    const std::string boss = GENERATE("quarterjack", "tollkeeper", "widow");
    CAPTURE(boss);
    constexpr int fights = 80;
    const double skilled = win_rate(boss, "skilled", fights);
    CHECK(skilled - win_rate(boss, "idle", fights) >= 30);
    CHECK(skilled - win_rate(boss, "abilities", fights) >= 15);
}

TEST_CASE("no one opening is best against every boss", "[bosses][M3][M4][M5]") {
    constexpr int fights = 120;
    const double down_at_widow = win_rate("widow", "always-down", fights);
    CHECK(down_at_widow > win_rate("widow", "always-charge", fights));
    CHECK(down_at_widow > win_rate("widow", "always-guard", fights));
    CHECK(win_rate("tollkeeper", "always-down", fights) <
          win_rate("tollkeeper", "always-charge", fights));
}

} // namespace ninefold::testing
