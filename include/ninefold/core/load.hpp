#pragma once

#include <cstdint>

namespace ninefold {

/// Whether anything is waiting for the game's thread. Work that can wait is done while it is idle.
enum class Load : std::uint8_t { idle, busy };

} // namespace ninefold
