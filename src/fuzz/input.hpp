#pragma once

#include <string_view>

namespace ninefold::fuzz {

/// Each target defines this. It runs from the checkout's root, and passes by not crashing.
void try_input(std::string_view input);

} // namespace ninefold::fuzz
