#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ninefold::content {

// The build writes all but the last of these functions: see src/content/built_in.cmake.

/// Every key that the code names with a `_msg` literal, sorted.
[[nodiscard]] std::vector<std::string_view> message_keys_in_code();

/// The name of every command that a player can type.
[[nodiscard]] std::vector<std::string_view> command_names_in_code();

[[nodiscard]] std::vector<std::string_view> staff_commands_in_code();

struct BuiltInFile {
    std::string_view name;
    std::string_view text;
};

/// What a game has unless it says otherwise: `defaults/`, and the shipped messages, help and
/// socials.
[[nodiscard]] std::vector<BuiltInFile> built_in_defaults();

/// What `ninefold new game` writes: `templates/game/`.
[[nodiscard]] std::vector<BuiltInFile> built_in_game();

/// What `ninefold import` makes of spells and specials: `templates/import/`.
[[nodiscard]] std::vector<BuiltInFile> built_in_import();

/// The browser page: `web/`.
[[nodiscard]] std::vector<BuiltInFile> built_in_page();

/// Every key that has built-in text, sorted.
[[nodiscard]] std::vector<std::string> built_in_message_keys();

} // namespace ninefold::content
