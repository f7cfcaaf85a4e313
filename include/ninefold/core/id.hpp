#pragma once

#include <compare>
#include <cstdint>

namespace ninefold {

/// An interned name, such as `mill:rat`, of a kind of content. It outlives reloads.
template <class Kind>
struct Id {
    std::uint32_t symbol = 0;

    [[nodiscard]] explicit operator bool() const { return symbol != 0; }
    auto operator<=>(const Id&) const = default;
};

} // namespace ninefold
