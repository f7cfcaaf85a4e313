#include "support/scripted_dice.hpp"

#include <algorithm>

namespace ninefold::testing {
namespace {

/// Dice never give 1 itself.
constexpr double highest_fraction = 1 - 1e-12;

double uneventful(rules::Roll roll) {
    switch (roll) {
    case rules::Roll::Hit:
    case rules::Roll::Choice: return 0;
    case rules::Roll::Damage: return 0.5;
    case rules::Roll::Direction: return 0.4; // The third of six: `right`.
    default: return highest_fraction;
    }
}

} // namespace

ScriptedDice& ScriptedDice::fix(rules::Roll roll, double fraction) {
    fixed_[roll] = fraction;
    return *this;
}

ScriptedDice& ScriptedDice::next(rules::Roll roll, std::initializer_list<double> fractions) {
    queued_[roll].insert(queued_[roll].end(), fractions);
    return *this;
}

ScriptedDice& ScriptedDice::seed(std::uint64_t seed) {
    random_.emplace(seed);
    return *this;
}

double ScriptedDice::fraction(rules::Roll roll) {
    if (std::deque<double>& queue = queued_[roll]; !queue.empty()) {
        const double queued = queue.front();
        queue.pop_front();
        return std::min(queued, highest_fraction);
    }
    if (const auto fixed = fixed_.find(roll); fixed != fixed_.end()) {
        return std::min(fixed->second, highest_fraction);
    }
    return random_ ? random_->fraction() : uneventful(roll);
}

} // namespace ninefold::testing
