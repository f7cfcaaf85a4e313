#pragma once

#include "support/arena.hpp"

#include "ninefold/game/text_game.hpp"

#include <algorithm>
#include <string>

namespace ninefold::testing {

/// With each run of spaces as one, so that a test need not know a table's columns.
inline std::string squeezed(std::string text) {
    const auto spare =
        std::ranges::unique(text, [](char a, char b) { return a == ' ' && b == ' '; });
    text.erase(spare.begin(), spare.end());
    return text;
}

/// What one of view's functions shows a player, squeezed.
template <class Show>
std::string shown(Arena& arena, Actor& reader, const Show& show) {
    const std::size_t before = reader.saw().size();
    show(arena.text_game().screens().page(*reader));
    return squeezed(reader.saw().substr(before));
}

} // namespace ninefold::testing
