#pragma once

#include "arrivals.hpp"
#include "listeners.hpp"
#include "outbox.hpp"
#include "socket.hpp"

#include <asio/io_context.hpp>
#include <asio/signal_set.hpp>

#include <limits>
#include <list>
#include <unordered_set>

namespace ninefold::net {

/// Gives each thing that happens a turn of its own, writes between turns, and sleeps when there is
/// nothing to do.
class Loop {
    // Declared first, since everything else must be destroyed before it.
    asio::io_context io_{1};

public:
    explicit Loop(Limits limits) : limits_(std::move(limits)) {}

    // `Server` describes these.
    void on_signal(int signal, std::function<void()> action);
    void run(Service& service);
    void post(std::function<void()> action);
    void set_limits(const Limits& limits) { limits_ = limits; }
    void limit_connections(std::size_t most) { most_connections_ = most; }
    void stop();
    void pause(bool paused) { paused_ = paused; }
    std::vector<int> hand_over(ArchiveWriter& archive);
    void take_over(ArchiveReader& archive, Service& service);
    void carry_on(Instant now);

    /// Makes a session of a connection.
    void admit(std::shared_ptr<Transport> transport, AnyCodec codec);

    /// Starts a turn unless one is under way. Every handler calls this before the service.
    void join_turn();

    /// The service, within a turn.
    Service& service() {
        join_turn();
        return *service_;
    }

    void flush_soon(std::shared_ptr<Socket> socket) { outbox_.add(std::move(socket)); }
    void forget(const std::shared_ptr<Socket>& socket);

    [[nodiscard]] bool has_room() const {
        return sockets_.size() + arrivals.count() < most_connections_;
    }
    [[nodiscard]] const Limits& limits() const { return limits_; }
    [[nodiscard]] Urgency urgency() const { return urgency_; }
    [[nodiscard]] bool is_paused() const { return paused_; }
    [[nodiscard]] Instant now() const { return now_; }
    [[nodiscard]] std::chrono::steady_clock::time_point real_time(Instant instant) const {
        return started_ + instant.time_since_epoch();
    }

    Listeners listeners{*this, io_};
    Arrivals arrivals{*this, io_};

private:
    struct Signal {
        Signal(asio::io_context& io, int number, std::function<void()> on_signal)
            : set(io, number), action(std::move(on_signal)) {}

        asio::signal_set set;
        std::function<void()> action;
    };

    void await(Signal& signal);
    void work_a_little();
    void finish_what_is_ready();

    /// Reads the clock, and gives whatever is due a turn of its own.
    void keep_time(Load load);
    void begin_turn(Urgency urgency);
    void end_turn(Load load = Load::busy);

    /// It stays so while the service has work that it is doing a little at a time.
    [[nodiscard]] bool owes_turn() const { return next_turn_ <= now_; }
    void wake_at(Instant due);

    asio::steady_timer alarm_{io_};
    std::list<Signal> signals_;
    std::unordered_set<std::shared_ptr<Socket>> sockets_;
    Outbox outbox_;
    Limits limits_;
    std::size_t most_connections_ = std::numeric_limits<std::size_t>::max();
    Service* service_ = nullptr;

    std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
    Instant now_{};
    Instant alarm_due_ = never;
    /// As the service last asked.
    Instant next_turn_ = never;
    Urgency urgency_ = Urgency::ordinary;
    bool in_turn_ = false;
    bool stopping_ = false;
    bool paused_ = false;
};

} // namespace ninefold::net
