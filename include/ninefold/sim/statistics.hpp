#pragma once

#include <cstdint>

namespace ninefold::sim {

/// A figure, and the range that holds its true value with 95% confidence.
struct Estimate {
    double value = 0;
    double low = 0;
    double high = 0;
};

/// `count` out of `tries`, in percent, with Wilson's interval. All 0 with no tries.
[[nodiscard]] Estimate rate(std::int64_t count, std::int64_t tries);

/// Whole numbers, summed exactly, so that the order of adding and merging makes no difference.
class Sample {
public:
    void add(std::int64_t value);
    void merge(const Sample& other);

    [[nodiscard]] std::int64_t count() const { return count_; }
    [[nodiscard]] std::int64_t sum() const { return sum_; }
    // Each of these is 0 for an empty sample.
    [[nodiscard]] std::int64_t least() const { return least_; }
    [[nodiscard]] std::int64_t most() const { return most_; }
    [[nodiscard]] Estimate mean() const;

private:
    std::int64_t count_ = 0;
    std::int64_t sum_ = 0;
    std::uint64_t squares_ = 0;
    std::int64_t least_ = 0;
    std::int64_t most_ = 0;
};

/// For a sample in hundredths of a percent.
[[nodiscard]] Estimate mean_percent(const Sample& hundredths);

} // namespace ninefold::sim
