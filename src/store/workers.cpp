#include "ninefold/store/workers.hpp"

namespace ninefold::store {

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
