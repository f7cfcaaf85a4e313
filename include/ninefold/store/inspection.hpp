#pragma once

#include <cstdint>

namespace ninefold::store {

/// How much of a database is checked on opening it.
enum class Inspection : std::uint8_t {
    whole,
    /// For a restart, whose trial has just read the rest, and in which players are waiting.
    format_only,
};

} // namespace ninefold::store
