#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace ninefold {

/// Names a line of `data/messages/`. Code writes the key as a literal with the `_msg` suffix,
/// which is hashed while compiling; the build collects those literals for `ninefold check`.
/// Keys cannot be compared: code learns what happened from an event's type, not from its wording.
class MessageKey {
public:
    constexpr MessageKey() = default;
    constexpr explicit MessageKey(std::string_view name) : name_(name) {
        for (const char letter : name) {
            hash_ = (hash_ ^ static_cast<unsigned char>(letter)) * 0x100000001b3U; // FNV-1a
        }
    }

    [[nodiscard]] constexpr std::string_view name() const { return name_; }
    [[nodiscard]] constexpr std::uint64_t hash() const { return hash_; }

private:
    std::string_view name_;
    std::uint64_t hash_ = 0xcbf29ce484222325U;
};

consteval MessageKey operator""_msg(const char* name, std::size_t length) {
    return MessageKey{{name, length}};
}

} // namespace ninefold
