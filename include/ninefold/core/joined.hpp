#pragma once

#include <span>
#include <string>
#include <string_view>

namespace ninefold {

// These stand for `fmt::join`, which each module that used it would have to compile.

[[nodiscard]] std::string joined(std::span<const std::string_view> parts,
                                 std::string_view separator = ", ");
[[nodiscard]] std::string joined(std::span<const std::string> parts,
                                 std::string_view separator = ", ");

} // namespace ninefold
