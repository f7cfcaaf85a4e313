#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ninefold::content {

// The build writes the first two functions: see src/content/built_in.cmake.

/// Every key that the code names with a `_msg` literal, sorted.
[[nodiscard]] std::vector<std::string_view> message_keys_in_code();

struct BuiltInFile {
    std::string_view name;
    std::string_view text;
};

/// The shipped `data/messages/`, which stand in for any key that a data folder lacks.
[[nodiscard]] std::vector<BuiltInFile> built_in_messages();

/// Every key that has built-in text, sorted.
[[nodiscard]] std::vector<std::string> built_in_message_keys();

} // namespace ninefold::content
