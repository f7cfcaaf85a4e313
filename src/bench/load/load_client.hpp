#pragma once

#include "mix.hpp"

#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>

#include <chrono>
#include <deque>
#include <optional>
#include <string>
#include <vector>

namespace ninefold::bench {

using Microseconds = std::chrono::duration<double, std::micro>;

/// What came back for the commands of the mix.
struct Answers {
    /// In microseconds.
    std::vector<double> round_trips;
    /// From a `say` being sent to an onlooker reading it, also in microseconds.
    std::vector<double> hearings;
    AnswerSizes bytes{};
    std::array<std::size_t, mix.size()> counts{};
    /// Runs of text that each ended with a prompt, whether they were asked for or not.
    std::size_t deliveries = 0;

    [[nodiscard]] double writes_per_command() const {
        return static_cast<double>(deliveries) / static_cast<double>(round_trips.size());
    }
};

/// One player's connection. Running its context throws if the connection is lost.
class LoadClient {
public:
    LoadClient(asio::io_context& io, int port, Answers& answers);

    [[nodiscard]] bool is_waiting() const { return !awaited_.empty(); }
    /// It then waits for a delivery that has `sign` in it.
    void type(std::string_view line, std::string_view sign);
    void type_from_mix(std::size_t command);

    /// When each health line reached the socket, by the kernel's clock, so that the generator's own
    /// delays do not count.
    std::vector<Microseconds> rounds;

private:
    void await_text();
    bool receive();
    void hear(std::string_view text, Microseconds stamp);

    asio::ip::tcp::socket stream_;
    Answers& answers_;
    std::string unread_;
    std::string_view awaited_;
    std::optional<std::size_t> command_;
    std::chrono::steady_clock::time_point sent_;
};

/// Runs `io` until no one is waiting. Throws if that takes minutes.
void await_answers(asio::io_context& io, const std::deque<LoadClient>& typists);

} // namespace ninefold::bench
