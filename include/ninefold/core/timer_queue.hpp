#pragma once

#include "ninefold/core/time.hpp"

#include <cstdint>
#include <queue>
#include <tuple>
#include <vector>

namespace ninefold {

/// Things to do later: soonest first, and in the order added when they tie.
/// Nothing is cancelled; whoever takes an entry checks that it still applies.
template <class Task>
class TimerQueue {
public:
    void add(Instant due, const Task& task) { entries_.push({due, added_++, task}); }

    /// `never` when nothing waits.
    Instant next_due() const { return entries_.empty() ? never : entries_.top().due; }

    Task take() {
        Task task = entries_.top().task;
        entries_.pop();
        return task;
    }

    std::size_t size() const { return entries_.size(); }

private:
    struct Entry {
        Instant due;
        std::uint64_t order = 0;
        Task task;

        bool operator<(const Entry& other) const {
            return std::tie(due, order) > std::tie(other.due, other.order);
        }
    };

    std::priority_queue<Entry> entries_;
    std::uint64_t added_ = 0;
};

} // namespace ninefold
