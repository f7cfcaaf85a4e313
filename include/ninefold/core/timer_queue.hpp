#pragma once

#include "ninefold/core/fields.hpp"
#include "ninefold/core/time.hpp"

#include <algorithm>
#include <cstdint>
#include <tuple>
#include <vector>

namespace ninefold {

/// Things to do later: soonest first, and in the order added when they tie.
/// Nothing is cancelled; whoever takes an entry checks that it still applies.
template <class Task>
class TimerQueue {
public:
    void add(Instant due, Task task) {
        entries_.emplace_back(due, added_++, std::move(task));
        // Most timers are later than those before them, and so are in their place already.
        if (entries_.size() > 1 && due < entries_[(entries_.size() - 2) / 2].due) {
            std::push_heap(entries_.begin(), entries_.end());
        }
    }

    /// `never` when nothing waits.
    [[nodiscard]] Instant next_due() const {
        return entries_.empty() ? never : entries_.front().due;
    }

    Task take() {
        std::pop_heap(entries_.begin(), entries_.end());
        Task task = std::move(entries_.back().task);
        entries_.pop_back();
        return task;
    }

    [[nodiscard]] std::size_t size() const { return entries_.size(); }

    NINEFOLD_FIELDS(entries_, added_)

private:
    struct Entry {
        Instant due;
        std::uint64_t order = 0;
        Task task;

        bool operator<(const Entry& other) const {
            return std::tie(due, order) > std::tie(other.due, other.order);
        }

        NINEFOLD_FIELDS(due, order, task)
    };

    /// A heap, with the soonest at the front.
    std::vector<Entry> entries_;
    std::uint64_t added_ = 0;
};

} // namespace ninefold
