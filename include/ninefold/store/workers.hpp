#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace ninefold::store {

using Job = std::function<void()>;

/// Threads that take jobs in the order added.
class Workers {
public:
    explicit Workers(unsigned count);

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

} // namespace ninefold::store
