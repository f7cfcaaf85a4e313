#pragma once

#include <string>
#include <string_view>

namespace ninefold::testing {

/// The full path of a file in the checkout, such as "tests/data".
std::string checkout_path(std::string_view relative);

/// The `ninefold` program of this build.
std::string program_path();

} // namespace ninefold::testing
