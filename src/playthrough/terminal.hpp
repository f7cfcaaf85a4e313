#pragma once

#include "ninefold/core/time.hpp"

#include <string>
#include <string_view>

namespace ninefold::playthrough {

struct Printed {
    /// Each line ends in CR LF.
    std::string lines;
    std::string prompt;
};

/// The bot's only access to the game. Like a player, it can type, read and tell the time.
class Terminal {
public:
    virtual ~Terminal() = default;

    virtual Printed enter(std::string_view line) = 0;
    /// Returns as soon as anything is printed, or else at `limit`.
    virtual Printed wait_until(Instant limit) = 0;
    [[nodiscard]] virtual Instant now() const = 0;
};

} // namespace ninefold::playthrough
