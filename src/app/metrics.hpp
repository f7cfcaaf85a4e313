#pragma once

#include "ninefold/game/game.hpp"

namespace ninefold::app {

/// In Prometheus's text format. The counts begin again with each start or restart.
[[nodiscard]] std::string metrics_of(game::Game& game);

} // namespace ninefold::app
