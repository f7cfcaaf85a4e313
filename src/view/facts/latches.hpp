#pragma once

#include "ninefold/content/catalogue.hpp"

namespace ninefold::view {

/// What someone did to a door or a lid, to take it from one state to the other.
[[nodiscard]] inline MessageKey latch_key(content::Latch from, content::Latch to) {
    using content::Latch;
    switch (to) {
    case Latch::Open:
        return from == Latch::Locked ? "lock.unlocks_and_opens"_msg : "lock.opens"_msg;
    case Latch::Closed: return from == Latch::Locked ? "lock.unlocks"_msg : "lock.closes"_msg;
    default: return "lock.locks"_msg;
    }
}

} // namespace ninefold::view
