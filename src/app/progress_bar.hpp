#pragma once

#include <chrono>

namespace ninefold::app {

/// Shown on stderr, only on a terminal and once a run has proved long. It wipes itself at the end.
class ProgressBar {
public:
    ProgressBar();
    ~ProgressBar();
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;

    /// `done` runs from 0 to 1.
    void show(double done);

private:
    using Clock = std::chrono::steady_clock;

    bool on_terminal_;
    bool drawn_ = false;
    Clock::time_point started_;
    Clock::time_point next_drawing_;
};

} // namespace ninefold::app
