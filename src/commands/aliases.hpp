#pragma once

#include "ninefold/commands/interpreter.hpp"

#include <string>

namespace ninefold::commands {

/// The line that `!` or an alias stands for. An alias is expanded once, so none can loop.
std::string expanded(const Context& context, std::string_view line);

} // namespace ninefold::commands
