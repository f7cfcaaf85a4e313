#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <mutex>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace ninefold {

/// The append-only table behind every `Id`. Symbol 0 is the empty name.
/// It is locked, because data is read off the game thread.
class Symbols {
public:
    Symbols();

    std::uint32_t intern(std::string_view name);
    /// Gives 0 for a name that was never interned.
    [[nodiscard]] std::uint32_t find(std::string_view name) const;
    /// The view lives as long as the table. This takes no lock: the game asks all the time, and
    /// would wait whenever a reload's thread, which gives way to others, was stopped holding it.
    [[nodiscard]] std::string_view name(std::uint32_t symbol) const;

    /// Every name, in order. Interning them in that order makes the same table.
    [[nodiscard]] std::vector<std::string_view> names() const;

private:
    mutable std::mutex mutex_;
    /// Each is twice as long as the one before, and is sized once, so that no name ever moves.
    std::array<std::vector<std::string>, 32> blocks_;
    std::atomic<std::uint32_t> count_ = 0;
    std::unordered_map<std::string_view, std::uint32_t> by_name_;
};

} // namespace ninefold
