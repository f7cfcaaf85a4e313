#include "ninefold/content/catalogue.hpp"

#include <algorithm>

namespace ninefold::content {

const Race Catalogue::no_race;

bool GameSettings::offers(std::string_view command) const {
    return std::ranges::count(disabled_commands, command) == 0;
}

const text::Template* Catalogue::message(MessageKey key) const {
    const auto found = messages.find(key.hash());
    return found == messages.end() ? nullptr : &found->second;
}

} // namespace ninefold::content
