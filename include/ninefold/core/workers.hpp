#pragma once

#include <condition_variable>
#include <cstdint>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace ninefold {

using Job = std::function<void()>;

/// A pool of low-priority threads, which start jobs in the order that they were added.
class Workers {
public:
    /// How much of a core a worker gets when the game's thread wants the same core. The number is
    /// added to the worker's niceness.
    enum class Share : std::uint8_t { quarter = 5, tenth = 10 };

    explicit Workers(unsigned count, Share share = Share::tenth);

    void add(Job job);
    /// Waits for the jobs under way, and starts no more.
    void stop() { threads_.clear(); }

private:
    void work(const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any added_;
    std::deque<Job> jobs_;
    std::vector<std::jthread> threads_;
};

} // namespace ninefold
