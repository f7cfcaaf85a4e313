#include "support/arena.hpp"

#include <fmt/format.h>

#include <sstream>

namespace ninefold::testing {
namespace {

/// A road whose every step turns, so that no digit is needed to count any, from `road:r0` to the
/// frozen data's yard.
std::string winding_road(int steps) {
    std::string rooms;
    for (int room = 0; room < steps; ++room) {
        const std::string next = room + 1 < steps ? fmt::format("r{}", room + 1) : "arena:yard";
        rooms += fmt::format(
            R"({}{{"id": "r{}", "name": "Road", "exits": {{"{}": {{"to": "{}", "one_way": true}}}}}})",
            room > 0 ? "," : "", room, room % 2 == 0 ? "north" : "east", next);
    }
    return fmt::format(R"({{"area": {{"id": "road"}}, "rooms": [{}]}})", rooms);
}

/// The last word of each line that gives a leg of a route.
std::vector<std::string> legs_in(const std::string& answer) {
    std::vector<std::string> legs;
    std::istringstream lines{answer};
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("The way") || line.starts_with("And then")) {
            legs.push_back(line.substr(line.rfind(' ') + 1));
        }
    }
    return legs;
}

TEST_CASE("every route that areas gives can be typed", "[commands]") {
    const int steps = GENERATE(1, 2, 50, 51, 102);
    Arena arena{winding_road(steps)};
    auto& ann = arena.player("Ann").in("road:r0");
    const std::vector<std::string> legs = legs_in(ann.types("areas arena"));
    CHECK(std::ssize(legs) == (steps + 49) / 50);
    for (const std::string& leg : legs) {
        ann.types(leg);
    }
    CHECK(ann.is_in("yard"));
}

TEST_CASE("areas gives five legs of a very long route, and counts the rest", "[commands]") {
    Arena arena{winding_road(260)};
    const std::string answer = arena.player("Ann").in("road:r0").types("areas arena");
    CHECK(legs_in(answer).size() == 5);
    CHECK_THAT(answer, Contains("That leaves 10 steps."));
}

} // namespace
} // namespace ninefold::testing
