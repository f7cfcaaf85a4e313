#pragma once

#include "ninefold/commands/interpreter.hpp"

#include <string_view>

namespace ninefold::commands {

/// Whether a line is a route such as `3n2e` or `2n,3ne,ladder`. It needs a digit or a comma, so
/// that no word is taken for one.
[[nodiscard]] bool is_route(const Context& context, std::string_view line);

void do_speedwalk(const Context& context, std::string_view route);

} // namespace ninefold::commands
