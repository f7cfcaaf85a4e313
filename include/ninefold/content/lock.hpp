#pragma once

#include "ninefold/content/entry.hpp"
#include "ninefold/core/enum.hpp"

namespace ninefold::content {

enum class Latch { Open, Closed, Locked };
constexpr auto enum_names(Latch /*tag*/) {
    return spelled("open", "closed", "locked");
}

/// What doors and containers have in common. In JSON it stands directly in their object.
struct Lock {
    Latch starts = Latch::Closed;
    /// Without one it can't be locked. Unlocking does not use it up.
    Id<ItemKind> key;
};

} // namespace ninefold::content
