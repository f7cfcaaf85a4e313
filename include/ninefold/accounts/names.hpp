#pragma once

#include "ninefold/content/catalogue.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace ninefold::accounts {

/// Spells a name with one capital, so "aNN" gives "Ann". Gives nothing unless the text is 3 to 12
/// ASCII letters.
[[nodiscard]] std::optional<std::string> proper_name(std::string_view typed);

/// Says whether commands or readers would take the name for something else, such as a word of the
/// game's own or an NPC. Only new characters are refused such a name.
[[nodiscard]] bool is_reserved(std::string_view name, const content::Catalogue& catalogue);

} // namespace ninefold::accounts
