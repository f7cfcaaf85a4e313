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

/// What those nearby notice when a door or a lid goes from one state to the other by itself.
[[nodiscard]] inline MessageKey unaided_latch_key(content::Latch from, content::Latch to) {
    using content::Latch;
    if (to == Latch::Barred || (from == Latch::Barred && to != Latch::Open)) {
        return to == Latch::Barred ? "lock.bars"_msg : "lock.unbars"_msg;
    }
    if (from == Latch::Open || to == Latch::Open) {
        return to == Latch::Open ? "lock.swings_open"_msg : "lock.swings_shut"_msg;
    }
    return "lock.clicks"_msg;
}

} // namespace ninefold::view
