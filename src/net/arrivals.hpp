#pragma once

#include "transport.hpp"

#include "ninefold/core/workers.hpp"
#include "ninefold/net/server.hpp"

#include <asio/steady_timer.hpp>

#include <unordered_map>
#include <unordered_set>

namespace ninefold::net {

class Arrival;

/// The connections that have yet to become sessions, and the limits on them.
class Arrivals {
public:
    Arrivals(Loop& loop, asio::io_context& io) : loop_(loop), io_(io), patience_(io) {}

    void add(std::shared_ptr<Transport> transport, Port port);
    void forget(const std::shared_ptr<Arrival>& arrival);
    [[nodiscard]] std::size_t count() const { return waiting_.size(); }

    /// When a handshake from this address may begin; `never` if it is refused.
    Instant book_handshake(const std::string& address);

    /// Does a step of a handshake off the loop's thread.
    void in_background(Job work) { handshaker_->add(std::move(work)); }

    /// Calls `then` when none is left, and hangs up on those that take over a second.
    void drain(std::function<void()> then);

    /// Hangs up on them all, and waits for the step under way.
    void drop_all();

    std::shared_ptr<Certificate> certificate;

private:
    Loop& loop_;
    asio::io_context& io_;
    /// Each with what its address is counted as, which is empty if it is exempt.
    std::unordered_map<std::shared_ptr<Arrival>, std::string> waiting_;
    std::unordered_map<std::string, int> from_;
    Throttle handshakes_;
    Throttles handshakes_from_;
    asio::steady_timer patience_;
    std::optional<Workers> handshaker_;
};

} // namespace ninefold::net
