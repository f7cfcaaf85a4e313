#include "progress_bar.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cmath>
#include <string>

namespace ninefold::app {
namespace {

constexpr std::chrono::milliseconds wait_before_drawing{500};
constexpr std::chrono::milliseconds between_drawings{100};
constexpr int bar_width = 40;

} // namespace

ProgressBar::ProgressBar()
    : on_terminal_(isatty(STDERR_FILENO) == 1), started_(Clock::now()),
      next_drawing_(started_ + wait_before_drawing) {}

ProgressBar::~ProgressBar() {
    if (drawn_) {
        std::fputs("\r\x1b[K", stderr);
    }
}

void ProgressBar::show(double done) {
    const Clock::time_point now = Clock::now();
    if (!on_terminal_ || now < next_drawing_ || done <= 0) {
        return;
    }
    next_drawing_ = now + between_drawings;
    drawn_ = true;
    const double elapsed = std::chrono::duration<double>(now - started_).count();
    fmt::print(stderr, "\r[{:-<{}}] {:3.0f}%, {:.0f} s to go\x1b[K",
               std::string(static_cast<std::size_t>(done * bar_width), '#'), bar_width, 100 * done,
               std::ceil(elapsed * (1 - done) / done));
}

} // namespace ninefold::app
