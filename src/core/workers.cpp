#include "ninefold/core/workers.hpp"

#include <sched.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <latch>

namespace ninefold {
namespace {

/// The kernel's `sched_attr`, which the C library does not declare.
struct Scheduling {
    std::uint32_t size = sizeof(Scheduling);
    std::uint32_t policy = SCHED_BATCH;
    std::uint64_t flags = 0;
    std::int32_t niceness = 0;
    std::uint32_t priority = 0;
    std::uint64_t slice_nanoseconds = 0;
    std::uint64_t deadline = 0;
    std::uint64_t period = 0;
};

/// Makes this thread give way to the game's. It asks for short time slices because a long commit
/// yields often, and each yield can forfeit the rest of a slice.
void lower_priority(Workers::Share share) {
    const int niceness = ::getpriority(PRIO_PROCESS, 0) + static_cast<int>(share);
    const Scheduling humble{.niceness = niceness, .slice_nanoseconds = 100'000};
    ::syscall(SYS_sched_setattr, 0, &humble, 0);
}

} // namespace

Workers::Workers(unsigned count, Share share) {
    // A process that forks while a thread is starting can hand its child a lock that stays held.
    const auto started = std::make_shared<std::latch>(count);
    while (threads_.size() < count) {
        threads_.emplace_back([this, share, started](const std::stop_token& stop) {
            started->count_down();
            lower_priority(share);
            work(stop);
        });
    }
    started->wait();
}

void Workers::add(Job job) {
    const std::scoped_lock lock(mutex_);
    jobs_.push_back(std::move(job));
    added_.notify_one();
}

void Workers::work(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (added_.wait(lock, stop, [&] { return !jobs_.empty(); }) && !stop.stop_requested()) {
        const Job job = std::move(jobs_.front());
        jobs_.pop_front();
        lock.unlock();
        job();
        lock.lock();
    }
}

} // namespace ninefold
