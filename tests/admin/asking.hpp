#pragma once

#include "support/inn.hpp"

#include <catch2/catch.hpp>

#include <algorithm>

namespace ninefold::testing {

using Catch::Contains;
using namespace std::chrono_literals;

/// What came since the last look, with wrapped lines joined up again.
inline std::string news_for(Guest& guest) {
    std::string seen = guest.saw();
    std::erase(seen, '\r');
    std::ranges::replace(seen, '\n', ' ');
    return seen;
}

inline std::string ask(Guest& guest, const std::string& line) {
    guest.saw();
    return news_for(guest.types(line));
}

inline int count_called(Inn& inn, const std::string& name) {
    return static_cast<int>(
        std::ranges::count(inn.world().characters.handles(), name,
                           [&](auto handle) { return inn.world().characters[handle].name; }));
}

inline std::string_view room_of(Inn& inn, const std::string& name) {
    return inn.world().content().spelling(inn.body(name)->room);
}

} // namespace ninefold::testing
