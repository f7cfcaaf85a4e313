#pragma once

#include "ninefold/sim/bout.hpp"
#include "ninefold/sim/tally.hpp"

#include <functional>
#include <span>

namespace ninefold::sim {

struct RunOptions {
    /// The results are the same for any number.
    int threads = 1;
    /// Optional. It gets the share that is done, from 0 to 1, on the calling thread.
    std::function<void(double)> progress;
};

/// A tally for each bout.
[[nodiscard]] std::vector<Tally> run(std::span<const Bout> bouts, const RunOptions& options = {});

[[nodiscard]] Tally run(const Bout& bout, const RunOptions& options = {});

/// A bout's first fight as its first player sees it, with what that player types. Nothing when
/// all its fighters are NPCs.
[[nodiscard]] std::optional<std::string> transcript(const Bout& bout, bool colour);

} // namespace ninefold::sim
