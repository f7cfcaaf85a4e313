#pragma once

#include <utf8proc.h>

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace ninefold::text {

inline constexpr std::int32_t not_utf8 = -1;

struct CodePoint {
    std::int32_t value = not_utf8;
    std::size_t bytes = 1;
};

/// `text` must not be empty.
[[nodiscard]] inline CodePoint first_code_point(std::string_view text) {
    std::int32_t value = not_utf8;
    const auto bytes = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                        static_cast<utf8proc_ssize_t>(text.size()), &value);
    return bytes > 0 ? CodePoint{value, static_cast<std::size_t>(bytes)} : CodePoint{};
}

} // namespace ninefold::text
