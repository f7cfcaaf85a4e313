#pragma once

#include "ninefold/commands/interpreter.hpp"

#include <string>

namespace ninefold::commands {

/// Gives the line that `!` or an alias stands for, and keeps what was typed for the next `!`. An
/// alias is expanded once, so none can loop.
[[nodiscard]] std::string expand_line(const Context& context, std::string_view line);

} // namespace ninefold::commands
