#pragma once

#include "ninefold/rules/dice.hpp"

#include <cstdint>
#include <deque>
#include <initializer_list>
#include <map>
#include <optional>

namespace ninefold::testing {

/// Dice that do as a test says. Left alone, every swing hits for the middle of its band and strikes
/// the right side, a choice takes the first option, and nothing else that needs luck happens.
///
/// A fraction runs from 0 to 1. A chance of 40% succeeds under 0.4; 1 is the top of a band.
class ScriptedDice final : public rules::Dice {
public:
    ScriptedDice& always(rules::Roll roll) { return fix(roll, 0); }
    ScriptedDice& never(rules::Roll roll) { return fix(roll, 1); }
    /// Every roll of this kind from now on.
    ScriptedDice& fix(rules::Roll roll, double fraction);
    /// The next few rolls of this kind, and then as before.
    ScriptedDice& next(rules::Roll roll, std::initializer_list<double> fractions);
    /// Makes random whatever is not scripted.
    ScriptedDice& seed(std::uint64_t seed);

    double fraction(rules::Roll roll) override;

private:
    std::map<rules::Roll, double> fixed_;
    std::map<rules::Roll, std::deque<double>> queued_;
    std::optional<Random> random_;
};

} // namespace ninefold::testing
