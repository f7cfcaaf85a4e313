#pragma once

#include "support/test_server.hpp"

#include <catch2/catch.hpp>

#include <algorithm>

namespace ninefold::testing {

using Catch::Contains;
using namespace std::chrono_literals;

/// What came since the last look, with wrapped lines joined up again.
inline std::string news_for(TestClient& guest) {
    std::string seen = guest.saw();
    std::erase(seen, '\r');
    std::ranges::replace(seen, '\n', ' ');
    return seen;
}

inline std::string ask(TestClient& guest, const std::string& line) {
    guest.saw();
    return news_for(guest.types(line));
}

inline int count_called(TestServer& server, const std::string& name) {
    return static_cast<int>(
        std::ranges::count(server.world().characters.handles(), name,
                           [&](auto handle) { return server.world().characters[handle].name; }));
}

inline std::string_view room_of(TestServer& server, const std::string& name) {
    return server.world().content().spelling(server.body(name)->room);
}

} // namespace ninefold::testing
