#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace ninefold::text {

/// The word that `typed` is most likely a slip for, or none when nothing is close.
/// Case is ignored, and the earlier word wins a tie. The result points into `words`.
[[nodiscard]] std::optional<std::string_view> suggest(std::string_view typed,
                                                      std::span<const std::string_view> words);
[[nodiscard]] std::optional<std::string_view> suggest(std::string_view typed,
                                                      std::span<const std::string> words);

} // namespace ninefold::text
