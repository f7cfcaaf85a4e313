#pragma once

#include "support/arena.hpp"

#include <string>

namespace ninefold::testing {

/// The frozen data with triggers in its yard, and a variable of each scope, named after it.
/// `more` is any other sections, each followed by a comma.
inline std::string yard_with(const std::string& triggers, const std::string& more = {}) {
    return R"({"area": "arena", )" + more + R"( "variables": [
        {"id": "player", "of": "player"}, {"id": "area", "of": "area"},
        {"id": "game", "of": "game"}, {"id": "self", "of": "self"}],
      "rooms": [{"id": "yard", "triggers": [)" +
           triggers + R"(],
        "exits": {"east": {"to": "lane", "door": {"name": "the gate", "starts": "open"}}}}]})";
}

/// The same, with an NPC `imp` of this area that has the triggers. It never runs out of health.
inline std::string imp_with(const std::string& triggers, const std::string& more = {}) {
    return yard_with("", more + R"( "npcs": [{"id": "imp", "extends": "troll", "name": "the imp",
        "triggers": [)" + triggers +
                             "]}],");
}

/// A trigger that does these actions for the verb `poke`.
inline std::string on_poke(const std::string& actions) {
    return R"({"on": ["command"], "verbs": ["poke"], "actions": [)" + actions + "]}";
}

inline int times_in(const std::string& text, const std::string& phrase) {
    int count = 0;
    for (auto at = text.find(phrase); at != std::string::npos; at = text.find(phrase, at + 1)) {
        ++count;
    }
    return count;
}

} // namespace ninefold::testing
