#pragma once

#include "samples.hpp"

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
    /// The same for a line of gossip.
    std::vector<double> gossip_waits;
    /// The writes that were no answer, no round and no gossip.
    std::size_t news = 0;
    Samples samples;
};

/// One player's connection. Running its context throws if the connection is lost.
class LoadClient {
public:
    LoadClient(asio::io_context& io, const Ports& ports, Answers& answers, Link link = Link::plain);

    [[nodiscard]] bool is_waiting() const { return !awaited_.empty(); }
    /// It then waits for a delivery that has `sign` in it.
    void type(std::string_view line, std::string_view sign);
    void type_from_mix(std::size_t command);
    void type_gossip();

    /// When each health line reached the socket, by the kernel's clock, so that the generator's own
    /// delays do not count.
    std::vector<Microseconds> rounds;

private:
    void await_text();
    bool receive();
    void hear(std::string_view text, Microseconds stamp);

    asio::ip::tcp::socket stream_;
    Answers& answers_;
    Link link_;
    Wire wire_;
    std::string_view awaited_;
    /// What has come since it began to wait. The relay that a restart leaves may cut a sign in two.
    std::string since_typing_;
    std::optional<std::size_t> command_;
    std::chrono::steady_clock::time_point sent_;
};

/// Runs `io` until no one is waiting. Throws if that takes minutes.
void await_answers(asio::io_context& io, const std::deque<LoadClient>& typists);

} // namespace ninefold::bench
