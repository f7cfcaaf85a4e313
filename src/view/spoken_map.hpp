#pragma once

#include "ninefold/view/page.hpp"

namespace ninefold::view {

/// The map for a screen reader: the rooms nearby, nearest first, each with the way to it.
void speak_map(const Page& page);

} // namespace ninefold::view
