#pragma once

#include "ninefold/content/names.hpp"
#include "ninefold/text/words.hpp"

#include <algorithm>
#include <string>
#include <string_view>

namespace ninefold::content {

inline constexpr std::size_t longest_id = 100;

[[nodiscard]] constexpr bool is_ascii(char letter) {
    return static_cast<unsigned char>(letter) < 0x80U;
}

[[nodiscard]] constexpr bool is_id_letter(char letter) {
    const char lower = text::lowered(letter);
    return (lower >= 'a' && lower <= 'z') || (letter >= '0' && letter <= '9') || letter == '-' ||
           letter == '_' || !is_ascii(letter);
}

/// Either side of the colon.
[[nodiscard]] constexpr bool is_id_part(std::string_view part) {
    return !part.empty() && std::ranges::all_of(part, is_id_letter);
}

/// `mill`, for `mill:rat`; nothing for a global id.
[[nodiscard]] constexpr std::string_view area_part(std::string_view id) {
    const std::size_t colon = id.find(':');
    return id.substr(0, colon == std::string_view::npos ? 0 : colon);
}

/// The full form of an id that was written in `area`.
[[nodiscard]] inline std::string qualified(std::string_view area, std::string_view id) {
    if (area.empty() || id.find(':') != std::string_view::npos) {
        return std::string(id);
    }
    return std::string(area).append(":").append(id);
}

/// "low vigour", for `mill:low-vigour`.
[[nodiscard]] inline std::string name_from(std::string_view id) {
    std::string name = text::spaced(local_part(id));
    std::ranges::replace(name, '-', ' ');
    return name;
}

} // namespace ninefold::content
