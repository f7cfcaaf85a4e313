#pragma once

#include "ninefold/sim/bout.hpp"
#include "ninefold/sim/tally.hpp"

#include <functional>
#include <span>

namespace ninefold::sim {

/// Gets the share that is done, from 0 to 1.
using Progress = std::function<void(double)>;

struct RunOptions {
    /// The results are the same for any number.
    int threads = 1;
    /// Optional. It is called only on the calling thread.
    Progress progress;
};

/// Calls `job` with each number below `count`, on as many threads as the options allow. Only what
/// the jobs on the calling thread report is passed on.
void share_jobs(std::size_t count, const RunOptions& options,
                const std::function<void(std::size_t, const Progress& report)>& job);

/// A tally for each bout.
[[nodiscard]] std::vector<Tally> run(std::span<const Bout> bouts, const RunOptions& options = {});

[[nodiscard]] Tally run(const Bout& bout, const RunOptions& options = {});

/// A bout's first fight as its first player sees it, with what that player types. Nothing when
/// all its fighters are NPCs.
[[nodiscard]] std::optional<std::string> transcript(const Bout& bout, bool colour);

} // namespace ninefold::sim
