#pragma once

#include "ninefold/view/screen.hpp"

namespace ninefold::view {

/// The reader's last swing, their last hit with an ability or proc, or the last blow they took.
enum class Explained { Swing, Ability, Taken };

constexpr auto enum_names(Explained /*tag*/) {
    return spelled("swing", "ability", "taken");
}

/// The sums behind a blow, from the figures that were recorded as it landed.
void explain(const Page& page, const Screen& screen, Explained which = Explained::Swing);

} // namespace ninefold::view
