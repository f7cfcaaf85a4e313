#include "ninefold/store/workers.hpp"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

namespace ninefold::store {
namespace {

/// On a core that they share, the game's thread goes first, and this one still gets a tenth.
void stand_back() {
    constexpr int niceness = 10;
    const sched_param no_priority{};
    ::sched_setscheduler(0, SCHED_BATCH, &no_priority);
    ::setpriority(PRIO_PROCESS, static_cast<id_t>(::gettid()), niceness);
}

} // namespace

Workers::Workers(unsigned count) {
    while (threads_.size() < count) {
        threads_.emplace_back([this](const std::stop_token& stop) { work(stop); });
    }
}

void Workers::add(Job job) {
    const std::scoped_lock lock(mutex_);
    jobs_.push_back(std::move(job));
    added_.notify_one();
}

void Workers::work(const std::stop_token& stop) {
    stand_back();
    std::unique_lock lock(mutex_);
    while (added_.wait(lock, stop, [&] { return !jobs_.empty(); }) && !stop.stop_requested()) {
        const Job job = std::move(jobs_.front());
        jobs_.pop_front();
        lock.unlock();
        job();
        lock.lock();
    }
}

} // namespace ninefold::store
