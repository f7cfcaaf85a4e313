#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::world {

// The game's own clock. It is worked out from the time, so nothing has to tick.

/// Both count from 00:00 on the first day.
[[nodiscard]] std::int64_t minutes_passed(const World& world);
[[nodiscard]] std::int64_t hours_passed(const World& world);
void set_minutes_passed(World& world, std::int64_t minutes);

/// From 0 to 23.
[[nodiscard]] int hour_of_day(const World& world);
[[nodiscard]] Instant next_hour(const World& world);
/// Goes forward by whole hours, so that timers which wait for the next one are still right.
void skip_to_hour(World& world, int hour);

[[nodiscard]] bool is_night_at(const World& world, std::int64_t hours);
[[nodiscard]] inline bool is_night(const World& world) {
    return is_night_at(world, hours_passed(world));
}

/// "08:05", for any count of minutes.
[[nodiscard]] std::string time_of_day(std::int64_t minutes);

} // namespace ninefold::world
