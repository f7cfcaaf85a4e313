#include "arrivals.hpp"

#include "arrival.hpp"
#include "loop.hpp"

#include "ninefold/core/address.hpp"

namespace ninefold::net {

void Arrivals::add(std::shared_ptr<Transport> transport, Port port) {
    constexpr std::size_t most_waiting = 1000;
    const Limits& limits = loop_.limits();
    const std::string address = transport->address;
    const bool is_proxy = is_listed(address, limits.proxies);
    if (port.protocol == Protocol::console) {
        return loop_.admit(std::move(transport), PlainText{});
    }
    if (port == Port{Protocol::telnet} && !is_proxy) {
        return loop_.admit(std::move(transport), Telnet{});
    }

    const std::string source =
        is_proxy || is_listed(address, limits.trusted) ? "" : counted_as(address);
    const auto counted = from_.find(source);
    if (waiting_.size() >= most_waiting || (!source.empty() && counted != from_.end() &&
                                            counted->second >= limits.openings_per_address)) {
        return loop_.service().refused("opening", address);
    }
    const auto arrival = std::make_shared<Arrival>(loop_, io_, std::move(transport), port);
    waiting_[arrival] = source;
    ++from_[source];
    arrival->start(is_proxy && port.protocol == Protocol::telnet);
}

void Arrivals::forget(const std::shared_ptr<Arrival>& arrival) {
    if (const auto gone = waiting_.extract(arrival); gone && --from_[gone.mapped()] == 0) {
        from_.erase(gone.mapped());
    }
    if (waiting_.empty()) {
        patience_.cancel();
    }
    loop_.listeners.accept_more();
}

Instant Arrivals::book_handshake(const std::string& address) {
    constexpr Duration longest_wait{2000};
    const Limits& limits = loop_.limits();
    const Instant now = loop_.now();
    const Instant turn = std::max(now, handshakes_.next_allowed(limits.handshakes));
    const bool is_exempt = is_listed(address, limits.trusted) || is_listed(address, limits.proxies);
    if (!certificate || turn > now + longest_wait ||
        (!is_exempt && !handshakes_from_.of(counted_as(address), now)
                            .allow(now, limits.handshakes_per_address))) {
        return never;
    }
    handshakes_.count(now, limits.handshakes);
    if (!handshaker_) {
        handshaker_.emplace(1);
    }
    return turn;
}

void Arrivals::drain(std::function<void()> then) {
    for (const auto& [arrival, source] : std::unordered_map{waiting_}) {
        arrival->leave_if_idle();
    }
    patience_.expires_after(std::chrono::seconds{waiting_.empty() ? 0 : 1});
    patience_.async_wait([this, then = std::move(then)](const std::error_code&) {
        drop_all();
        loop_.join_turn();
        then();
    });
}

void Arrivals::drop_all() {
    while (!waiting_.empty()) {
        std::shared_ptr {
            waiting_.begin()->first
        } -> on_broken();
    }
    handshaker_.reset();
}

} // namespace ninefold::net
