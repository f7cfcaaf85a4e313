#include "ninefold/core/date.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <cstdlib>
#include <ctime>

namespace ninefold {

std::string to_the_minute(Date date) {
    return fmt::format("{:%F %R}", fmt::gmtime(date / 1000));
}

std::string to_the_millisecond(Date date) {
    return fmt::format("{:%FT%T}.{:03}", fmt::gmtime(date / 1000), date % 1000);
}

std::optional<Date> date_from(std::string_view text) {
    std::string spelled(text.substr(0, text.size() - (text.ends_with('Z') ? 1 : 0)));
    std::ranges::replace(spelled, 'T', ' ');
    std::tm parts{};
    const char* rest = ::strptime(spelled.c_str(), "%F %R", &parts);
    char* end = nullptr;
    const double seconds = rest && *rest == ':' ? std::strtod(rest + 1, &end) : 0;
    const bool is_in_range = seconds >= 0 && seconds < 61;
    if (!rest || *(end ? end : rest) != '\0' || !is_in_range) {
        return std::nullopt;
    }
    return (::timegm(&parts) * 1000) + from_seconds(seconds).count();
}

Date system_date() {
    return std::chrono::floor<Duration>(std::chrono::system_clock::now().time_since_epoch())
        .count();
}

} // namespace ninefold
