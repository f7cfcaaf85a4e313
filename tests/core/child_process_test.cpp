#include "ninefold/core/child_process.hpp"

#include <catch2/catch.hpp>
#include <unistd.h>

#include <string>
#include <thread>

// g++ 12's TSan can leave a lock of its own held across a fork, and gives no way to reach it.
#if !defined(__SANITIZE_THREAD__) || __GNUC__ >= 13

namespace ninefold::testing {
namespace {

/// More blocks than a thread keeps to itself, so that the allocator's shared locks are taken.
void churn_the_heap() {
    std::vector<std::string> blocks(2000, std::string(3000, 'x'));
    blocks.clear();
}

} // namespace

TEST_CASE("a child can allocate, though other threads were doing so at the fork", "[core]") {
    const auto churn = [](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            churn_the_heap();
        }
    };
    const std::jthread first(churn);
    const std::jthread second(churn);
    for (int child = 0; child < 40; ++child) {
        REQUIRE(wait_for(fork_child({}, [] {
                    ::alarm(60);
                    churn_the_heap();
                })) == 0);
    }
}

} // namespace ninefold::testing

#endif
