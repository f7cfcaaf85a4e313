#pragma once

#include <string>
#include <vector>

namespace ninefold::content {

/// Something in a room's or an item's description that can be looked at.
struct Detail {
    std::vector<std::string> keywords;
    std::string description;
};

} // namespace ninefold::content
