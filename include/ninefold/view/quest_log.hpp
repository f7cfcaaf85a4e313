#pragma once

#include "ninefold/view/page.hpp"

namespace ninefold::view {

/// The reader's quests and what each needs next, then where to find more.
void show_quests(const Page& page);

} // namespace ninefold::view
