#include "ninefold/core/throttle.hpp"

namespace ninefold {

Throttle& Throttles::of(const std::string& source, Instant now) {
    if (each_.size() >= tidy_at_) {
        std::erase_if(each_, [&](const auto& entry) { return entry.second.is_idle(now); });
        tidy_at_ = 2 * each_.size() + 1;
    }
    return each_[source];
}

} // namespace ninefold
