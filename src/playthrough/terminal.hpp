#pragma once

#include "ninefold/core/time.hpp"

#include <string>
#include <string_view>

namespace ninefold::playthrough {

struct Printed {
    /// Each ends in CR LF.
    std::string lines;
    std::string prompt;
};

/// All that the bot has of the game: a keyboard, a screen and a watch.
class Terminal {
public:
    virtual ~Terminal() = default;

    virtual Printed enter(std::string_view line) = 0;
    /// Returns as soon as anything is printed, or else at `limit`.
    virtual Printed wait_until(Instant limit) = 0;
    [[nodiscard]] virtual Instant now() const = 0;
};

} // namespace ninefold::playthrough
