#pragma once

#include "support/paths.hpp"
#include "support/test_server.hpp"

#include "ninefold/core/random.hpp"

namespace ninefold::testing {

/// Four players in the shipped game, who do things at random. What they do depends only on the seed
/// and on the game, so two of these stay in step for as long as their games do.
class RandomPlay {
public:
    static constexpr std::array names{"Ann", "Bob", "Cyd", "Dan"};

    explicit RandomPlay(std::uint64_t seed) : random_(seed) {}

    /// One line, login or lost link, and then some time.
    void step();

    /// All that each has read, and all the GMCP that it was sent.
    std::array<std::string, names.size()> read;
    std::array<std::string, names.size()> fed;

    TestServer server{checkout_path("data"), "{}"};

private:
    void arrive(std::size_t player);
    std::string choose_line(const world::Character& player);
    void collect();

    template <class List>
    auto one_of(const List& choices) {
        return choices.begin()[random_.between(0, static_cast<int>(choices.size()) - 1)];
    }

    Random random_;
    std::array<TestClient*, names.size()> clients_{};
};

} // namespace ninefold::testing
