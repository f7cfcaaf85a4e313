#include "ninefold/world/calendar.hpp"

#include <fmt/format.h>

namespace ninefold::world {
namespace {

constexpr int minutes_in_an_hour = 60;

} // namespace

std::int64_t minutes_passed(const World& world) {
    return (world.now - world.epoch) * minutes_in_an_hour / world.figures().clock.hour;
}

std::int64_t hours_passed(const World& world) {
    return (world.now - world.epoch) / world.figures().clock.hour;
}

void set_minutes_passed(World& world, std::int64_t minutes) {
    // Rounded up, so that the clock never reads a minute earlier than it was set to.
    world.epoch =
        world.now - (world.figures().clock.hour * minutes + Duration{minutes_in_an_hour - 1}) /
                        minutes_in_an_hour;
}

int hour_of_day(const World& world) {
    return static_cast<int>(hours_passed(world) % content::hours_in_a_day);
}

Instant next_hour(const World& world) {
    return world.epoch + world.figures().clock.hour * (hours_passed(world) + 1);
}

void skip_to_hour(World& world, int hour) {
    world.epoch -=
        world.figures().clock.hour *
        ((hour - hour_of_day(world) + content::hours_in_a_day) % content::hours_in_a_day);
}

bool is_night_at(const World& world, std::int64_t hours) {
    const rules::ClockRules& clock = world.figures().clock;
    return clock.dusk != clock.dawn && content::Hours{clock.dusk, clock.dawn}.holds(
                                           static_cast<int>(hours % content::hours_in_a_day));
}

std::string time_of_day(std::int64_t minutes) {
    return fmt::format("{:02}:{:02}", minutes / minutes_in_an_hour % content::hours_in_a_day,
                       minutes % minutes_in_an_hour);
}

} // namespace ninefold::world
