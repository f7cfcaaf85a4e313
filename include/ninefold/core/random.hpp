#pragma once

#include "ninefold/core/fields.hpp"

#include <cstdint>

namespace ninefold {

/// SplitMix64: one seed gives the same figures on every platform and standard library.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9e3779b97f4a7c15U;
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
        return bits ^ (bits >> 31U);
    }

    /// Evenly spread over [0, 1).
    double fraction() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

    /// Evenly spread over `low` to `high`, both included.
    int between(int low, int high) { return low + static_cast<int>(fraction() * (high - low + 1)); }

    NINEFOLD_FIELDS(state_)

private:
    std::uint64_t state_;
};

} // namespace ninefold
