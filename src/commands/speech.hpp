#pragma once

#include "ninefold/commands/interpreter.hpp"

namespace ninefold::commands {

/// The social that a word names or abbreviates. May be null.
[[nodiscard]] const content::Social* find_social(const Context& context, std::string_view typed);
void perform_social(const Context& context, const content::Social& social, std::string_view words);

} // namespace ninefold::commands
