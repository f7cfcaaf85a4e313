#include "ninefold/core/joined.hpp"

#include <fmt/format.h>

namespace ninefold {

std::string joined(std::span<const std::string_view> parts, std::string_view separator) {
    return fmt::to_string(fmt::join(parts, separator));
}

std::string joined(std::span<const std::string> parts, std::string_view separator) {
    return fmt::to_string(fmt::join(parts, separator));
}

} // namespace ninefold
