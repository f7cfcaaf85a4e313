#pragma once

#include "ninefold/core/time.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace ninefold {

/// A time in the real world, in milliseconds since 1970 began in UTC. The game is told the date, as
/// it is told the time, and never asks the system.
using Date = std::int64_t;

/// "2031-05-17 09:30", in UTC.
[[nodiscard]] std::string to_the_minute(Date date);

/// "09:30".
[[nodiscard]] inline std::string time_of(Date date) {
    return to_the_minute(date).substr(std::string_view{"2031-05-17 "}.size());
}

/// "2031-05-17T09:30:00.250".
[[nodiscard]] std::string to_the_millisecond(Date date);

/// Reads either form, or one that ends at the second.
[[nodiscard]] std::optional<Date> date_from(std::string_view text);

/// For the program around the game.
[[nodiscard]] Date system_date();

} // namespace ninefold
