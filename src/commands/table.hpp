#pragma once

#include "ninefold/commands/interpreter.hpp"

#include <span>
#include <string_view>

namespace ninefold::commands {

/// The state that a player must be in for a command to run. Each also demands those before it.
enum class Gate {
    Any,
    Awake,
    /// Not stunned, knocked down, petrified or fallen.
    Able,
    /// Not busy with a timed action. Such a command also ends hiding.
    Free,
};

/// `words` is the rest of the line, trimmed.
using Handler = void(const Context& context, std::string_view words);

struct Command {
    std::string_view name;
    Handler* run = nullptr;
    Gate gate = Gate::Any;
    /// The fewest letters that stand for it.
    std::size_t shortest = 1;
    /// It leaves its name and abbreviations to any ability or social that they also fit.
    bool gives_way = false;
};

/// In order of priority: an abbreviation means the first command that it could.
[[nodiscard]] std::span<const Command> command_table();

/// The command with this name, or else the first that it is a long enough abbreviation of, or null.
/// Those that the game does without are passed over.
[[nodiscard]] const Command* find_command(const Context& context, std::string_view typed);

} // namespace ninefold::commands
