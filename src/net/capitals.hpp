#pragma once

#include <string>
#include <string_view>

namespace ninefold::net {

/// Telnet's and HTTP's names are ASCII, in any case.
[[nodiscard]] inline std::string in_capitals(std::string_view name) {
    std::string capitals{name};
    for (char& letter : capitals) {
        if (letter >= 'a' && letter <= 'z') {
            letter = static_cast<char>(letter - 'a' + 'A');
        }
    }
    return capitals;
}

} // namespace ninefold::net
