#pragma once

#include "ninefold/core/message_key.hpp"

#include <cstdint>
#include <string_view>

namespace ninefold::content {

/// What clients' mappers call a room: a positive 32-bit number that depends on its id alone.
/// Players' saved maps hold these, so the formula must never change.
[[nodiscard]] constexpr std::int32_t room_number(std::string_view id) {
    constexpr std::uint64_t numbers = 0x7fffffff;
    return static_cast<std::int32_t>(1 + (MessageKey{id}.hash() % numbers));
}

} // namespace ninefold::content
