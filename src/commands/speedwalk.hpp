#pragma once

#include "ninefold/commands/interpreter.hpp"

#include <string_view>

namespace ninefold::commands {

/// Whether a line is a route such as `3n2e`. It needs a digit, so that no word is taken for one.
[[nodiscard]] bool is_route(std::string_view line);

void do_speedwalk(const Context& context, std::string_view route);

} // namespace ninefold::commands
