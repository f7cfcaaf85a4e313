#include "ninefold/sim/statistics.hpp"

#include <algorithm>
#include <cmath>

namespace ninefold::sim {
namespace {

/// The standard deviations either side of a normal mean that hold 95% of it.
constexpr double z_95 = 1.96;

} // namespace

Estimate rate(std::int64_t count, std::int64_t tries) {
    if (tries == 0) {
        return {};
    }
    const auto n = static_cast<double>(tries);
    const double p = static_cast<double>(count) / n;
    const double pull = z_95 * z_95 / n;
    const double centre = (p + pull / 2) / (1 + pull);
    const double margin = z_95 * std::sqrt(p * (1 - p) / n + pull / (4 * n)) / (1 + pull);
    return {100 * p, 100 * std::max(0.0, centre - margin), 100 * std::min(1.0, centre + margin)};
}

void Sample::add(std::int64_t value) {
    least_ = count_ == 0 ? value : std::min(least_, value);
    most_ = count_ == 0 ? value : std::max(most_, value);
    ++count_;
    sum_ += value;
    squares_ += static_cast<std::uint64_t>(value) * static_cast<std::uint64_t>(value);
}

void Sample::merge(const Sample& other) {
    if (other.count_ == 0) {
        return;
    }
    least_ = count_ == 0 ? other.least_ : std::min(least_, other.least_);
    most_ = count_ == 0 ? other.most_ : std::max(most_, other.most_);
    count_ += other.count_;
    sum_ += other.sum_;
    squares_ += other.squares_;
}

Estimate Sample::mean() const {
    if (count_ == 0) {
        return {};
    }
    const auto n = static_cast<double>(count_);
    const double mean = static_cast<double>(sum_) / n;
    const double spread = std::max(0.0, static_cast<double>(squares_) - n * mean * mean);
    const double margin = count_ > 1 ? z_95 * std::sqrt(spread / (n - 1) / n) : 0;
    return {mean, mean - margin, mean + margin};
}

Estimate mean_percent(const Sample& hundredths) {
    const Estimate mean = hundredths.mean();
    return {mean.value / 100, std::max(0.0, mean.low / 100), std::min(100.0, mean.high / 100)};
}

} // namespace ninefold::sim
