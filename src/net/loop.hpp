#pragma once

#include "outbox.hpp"

#include "ninefold/net/server.hpp"

#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/signal_set.hpp>
#include <asio/steady_timer.hpp>

#include <list>
#include <unordered_set>

namespace ninefold::net {

/// Gives each thing that happens a turn of its own, writes between turns, and sleeps when there is
/// nothing to do.
class Loop {
public:
    explicit Loop(const Limits& limits) : limits_(limits) {}

    Endpoint listen(const Endpoint& wanted, bool tls);
    void use_certificate(std::shared_ptr<Certificate> certificate, Duration handshake_time);
    void on_signal(int signal, std::function<void()> action);
    void run(Service& service);
    void post(std::function<void()> action);
    void set_limits(const Limits& limits);
    void stop_listening();
    void stop();

    /// Starts a turn unless one is under way. Every handler calls this before the service.
    void join_turn();
    void flush_soon(std::shared_ptr<Socket> socket) { outbox_.add(std::move(socket)); }
    void forget(const std::shared_ptr<Socket>& socket);

    [[nodiscard]] const Limits& limits() const { return limits_; }
    [[nodiscard]] Urgency urgency() const { return urgency_; }
    [[nodiscard]] Instant now() const { return now_; }
    [[nodiscard]] std::chrono::steady_clock::time_point real_time(Instant instant) const;

private:
    struct Signal {
        Signal(asio::io_context& io, int number, std::function<void()> on_signal)
            : set(io, number), action(std::move(on_signal)) {}

        asio::signal_set set;
        std::function<void()> action;
    };

    struct Listener {
        asio::ip::tcp::acceptor acceptor;
        asio::steady_timer pause;
        bool tls = false;
    };

    void accept_next(Listener& listener);
    void retry_accepting(Listener& listener, const std::error_code& error);
    void await(Signal& signal);
    void work_a_little();
    /// Reads the clock, and gives whatever is due a turn of its own.
    void keep_time(Load load);
    void begin_turn(Urgency urgency);
    void end_turn(Load load = Load::busy);
    /// It stays so while the service has work that it is doing a little at a time.
    [[nodiscard]] bool owes_turn() const { return next_turn_ <= now_; }
    void wake_at(Instant due);

    asio::io_context io_{1};
    std::list<Listener> listeners_;
    asio::steady_timer alarm_{io_};
    std::list<Signal> signals_;
    std::unordered_set<std::shared_ptr<Socket>> sockets_;
    Outbox outbox_;

    Limits limits_;
    std::shared_ptr<Certificate> certificate_;
    Duration handshake_time_{};
    Service* service_ = nullptr;
    std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
    Instant now_{};
    Instant alarm_due_ = never;
    /// As the service last asked.
    Instant next_turn_ = never;
    Urgency urgency_ = Urgency::ordinary;
    bool in_turn_ = false;
    bool stopping_ = false;
};

} // namespace ninefold::net
