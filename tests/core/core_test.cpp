#include "ninefold/core/boxed.hpp"
#include "ninefold/core/pool.hpp"
#include "ninefold/core/random.hpp"
#include "ninefold/core/sort_by.hpp"
#include "ninefold/core/symbols.hpp"
#include "ninefold/core/timer_queue.hpp"

#include <catch2/catch.hpp>

#include <thread>

using namespace ninefold;
using namespace std::chrono_literals;

TEST_CASE("a handle goes stale even when its slot is used again", "[core]") {
    struct Thing {
        Handle<Thing> handle;
    };
    Pool<Thing> pool;
    const auto first = pool.add().handle;
    pool.remove(first);
    const auto second = pool.add().handle;
    CHECK(second.index == first.index);
    CHECK(pool.find(first) == nullptr);
    CHECK(pool.find(second) != nullptr);
    CHECK(pool.find({}) == nullptr);
}

TEST_CASE("timers come out soonest first, and ties in the order added", "[core]") {
    TimerQueue<char> timers;
    timers.add(Instant{2s}, 'b');
    timers.add(Instant{2s}, 'c');
    timers.add(Instant{1s}, 'a');
    CHECK(std::string{timers.take(), timers.take(), timers.take()} == "abc");
    CHECK(timers.next_due() == never);
}

TEST_CASE("timers added in any order come out in order", "[core]") {
    Random random{1};
    TimerQueue<Instant> timers;
    for (int added = 0; added < 200; ++added) {
        const Instant due{Duration{added + static_cast<int>(random.next() % 50)}};
        timers.add(due, due);
    }
    std::vector<Instant> taken(timers.size());
    std::ranges::generate(taken, [&] { return timers.take(); });
    CHECK(std::ranges::is_sorted(taken));
}

TEST_CASE("a copy of a box holds a value of its own", "[core]") {
    Boxed<int> box = 1;
    const Boxed<int> copy = box;
    *box = 2;
    CHECK(*copy == 1);
    box = std::nullopt;
    CHECK_FALSE(box.has_value());
}

TEST_CASE("a name is interned once", "[core]") {
    Symbols symbols;
    const auto rat = symbols.intern("mill:rat");
    CHECK(symbols.intern("mill:rat") == rat);
    CHECK(symbols.name(rat) == "mill:rat");
    CHECK(symbols.find("mill:cat") == 0);
}

TEST_CASE("a name can be read while another thread interns more, and never moves", "[core]") {
    constexpr std::uint32_t count = 5000;
    Symbols symbols;
    const std::uint32_t rat = symbols.intern("rat");
    const std::string_view first_seen = symbols.name(rat);
    std::jthread loader([&] {
        for (std::uint32_t made = 0; made < count; ++made) {
            symbols.intern(std::to_string(made));
        }
    });
    CHECK(symbols.name(rat) == "rat");
    loader.join();
    CHECK(symbols.name(rat).data() == first_seen.data());
    for (std::uint32_t made = 0; made < count; ++made) {
        REQUIRE(symbols.name(rat + 1 + made) == std::to_string(made));
    }
    CHECK_THROWS_AS(symbols.name(rat + 1 + count), std::out_of_range);
}

TEST_CASE("sort_by agrees with a stable sort, whatever the order that it is given") {
    using Row = std::pair<int, std::string>;
    std::vector<Row> rows{{1, "a"}, {1, "b"}, {2, "c"}, {3, "d"}, {3, "e"}, {4, "f"}};
    do {
        std::vector<Row> expected = rows;
        std::ranges::stable_sort(expected, {}, &Row::first);
        std::vector<Row> sorted = rows;
        sort_by(sorted, &Row::first);
        REQUIRE(sorted == expected);
    } while (std::ranges::next_permutation(rows).found);
}

TEST_CASE("the random source follows SplitMix64's reference sequence", "[core]") {
    Random random(0);
    CHECK(random.next() == 0xe220a8397b1dcdafU);
    CHECK(random.next() == 0x6e789e6aa1b965f4U);
}
