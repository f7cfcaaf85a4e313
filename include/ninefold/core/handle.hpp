#pragma once

#include "ninefold/core/fields.hpp"

#include <bit>
#include <compare>
#include <cstdint>

namespace ninefold {

/// Refers to a live thing in a `Pool`, and goes stale when that thing is removed.
template <class T>
struct Handle {
    std::uint32_t index = 0;
    std::uint32_t generation = 0;

    /// Whether it was ever set. Only the pool knows whether it is still good.
    [[nodiscard]] explicit operator bool() const { return generation != 0; }
    auto operator<=>(const Handle&) const = default;
    /// One comparison, where the default makes two.
    bool operator==(const Handle& other) const {
        return std::bit_cast<std::uint64_t>(*this) == std::bit_cast<std::uint64_t>(other);
    }

    NINEFOLD_FIELDS(index, generation)
};

} // namespace ninefold
