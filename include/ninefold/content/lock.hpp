#pragma once

#include "ninefold/content/entry.hpp"
#include "ninefold/core/enum.hpp"

#include <optional>

namespace ninefold::content {

/// Only a door can be barred. No key opens it then, from either side.
enum class Latch { Open, Closed, Locked, Barred };
constexpr auto enum_names(Latch /*tag*/) {
    return spelled("open", "closed", "locked", "barred");
}

/// What doors and containers have in common. In JSON it stands directly in their object.
struct Lock {
    Latch starts = Latch::Closed;
    /// Without one only a trigger can lock it. Unlocking does not use it up.
    Id<ItemKind> key;
    /// The level at which picking it is an even chance. Without one it can't be picked.
    std::optional<int> pick_level;
};

} // namespace ninefold::content
