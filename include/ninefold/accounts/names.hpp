#pragma once

#include "ninefold/content/catalogue.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace ninefold::accounts {

/// "aNN" as "Ann". Nothing unless it is 3 to 12 ASCII letters.
[[nodiscard]] std::optional<std::string> proper_name(std::string_view typed);

/// Whether commands would take the name for something else: a word of theirs, or an NPC.
[[nodiscard]] bool is_reserved(std::string_view name, const content::Catalogue& catalogue);

} // namespace ninefold::accounts
