#pragma once

#include "ninefold/commands/interpreter.hpp"
#include "ninefold/text/selector.hpp"

namespace ninefold::commands {

// Finding the exit that a player named.

/// The direction whose name the word begins, or whose short form it is.
[[nodiscard]] std::optional<content::Direction> direction_in(std::string_view word);

/// The exit that shows here, and that this word takes by itself though it may be no command: one of
/// that whole name, or `se` or `sw`. It may be null.
[[nodiscard]] const content::Exit* exit_typed(const Context& context, std::string_view word);

/// Its name, and any other words for it.
[[nodiscard]] text::Keywords keywords_of(const content::Exit& exit);

/// The exits that show here and are no direction.
[[nodiscard]] std::vector<const content::Exit*> named_exits_here(const Context& context);

} // namespace ninefold::commands
