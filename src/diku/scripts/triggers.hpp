#pragma once

#include "run.hpp"

namespace ninefold::diku {

/// The triggers for one of a script's events. Throws `Untranslatable`.
[[nodiscard]] Json triggers_for(Setting& setting);

} // namespace ninefold::diku
