#pragma once

#include "ninefold/content/source.hpp"

#include <stdexcept>

namespace ninefold::content {

/// Thrown when data needs more memory than its `MemoryBudget` allows. It ends the load.
class TooLarge : public std::runtime_error {
public:
    explicit TooLarge(Place where);

    /// What was being read when the budget ran out.
    Place place;
};

/// Keeps a small file from filling the memory, as it could by having thousands of entries extend
/// one huge one. Whatever builds something from the data estimates its size and spends that first.
/// The estimates depend only on the data, so the same files pass or fail on every run.
class MemoryBudget {
public:
    static constexpr std::size_t base_mebibytes = 128;
    /// Ordinary data takes about five times the size of its files.
    static constexpr std::size_t bytes_per_file_byte = 16;

    void allow_for_file(std::size_t size) { allowed_ += size * bytes_per_file_byte; }
    /// Throws `TooLarge` unless that much is left.
    void require(Place place, std::size_t bytes) const;
    /// Throws `TooLarge` unless that much is left, and then takes it.
    void spend(Place place, std::size_t bytes);

    [[nodiscard]] std::size_t spent() const { return spent_; }

private:
    std::size_t allowed_ = base_mebibytes << 20U;
    std::size_t spent_ = 0;
};

} // namespace ninefold::content
