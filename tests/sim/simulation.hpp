#pragma once

#include "support/data.hpp"

#include "ninefold/sim/run.hpp"

#include <nlohmann/json_fwd.hpp>

#include <string>

namespace ninefold::testing {

/// A scenario's text, given its settings and the fighters of each side:
/// `scenario_of(R"("rounds": 10)", R"({"class": "mage", "level": 1})", R"({"npc": "rat"})")`.
std::string scenario_of(std::string_view settings, std::string_view first, std::string_view second);

/// Throws the diagnostics if the scenario has an error.
sim::Bout bout_of(const std::string& scenario, const Data& data = frozen_data());

/// What `ninefold sim --json` would print.
nlohmann::json simulated(const std::string& scenario, const Data& data = frozen_data());

/// The headline of each diagnostic, one to a line.
std::string faults_in(const std::string& scenario, const Data& data = frozen_data());

} // namespace ninefold::testing
