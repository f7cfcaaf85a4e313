#include "loop.hpp"

#include "listener.hpp"
#include "socket.hpp"

#include <asio/executor_work_guard.hpp>
#include <asio/post.hpp>
#include <fmt/core.h>

#include <stdexcept>

namespace ninefold::net {

Endpoint Loop::listen(const Endpoint& wanted, bool tls) {
    try {
        const asio::ip::tcp::endpoint place{asio::ip::make_address(wanted.address), wanted.port};
        listeners_.push_back({open_listener(io_, place), asio::steady_timer{io_}, tls});
    } catch (const std::system_error& error) {
        throw std::runtime_error(
            fmt::format("cannot listen on {}: {}", wanted.text(), error.code().message()));
    }
    accept_next(listeners_.back());
    const auto bound = listeners_.back().acceptor.local_endpoint();
    return {bound.address().to_string(), bound.port()};
}

void Loop::use_certificate(std::shared_ptr<Certificate> certificate, Duration handshake_time) {
    certificate_ = std::move(certificate);
    handshake_time_ = handshake_time;
}

void Loop::on_signal(int signal, std::function<void()> action) {
    await(signals_.emplace_back(io_, signal, std::move(action)));
}

void Loop::await(Signal& signal) {
    signal.set.async_wait([this, &signal](const std::error_code& error, int) {
        if (!error) {
            join_turn();
            signal.action();
            await(signal);
        }
    });
}

void Loop::run(Service& service) {
    service_ = &service;
    const auto never_out_of_work = asio::make_work_guard(io_);
    join_turn();
    end_turn();
    while (!stopping_ || !sockets_.empty() || in_turn_) {
        if (outbox_.empty() && !owes_turn() && !in_turn_) {
            wake_at(next_turn_);
            io_.run_one();
            end_turn();
        } else {
            work_a_little();
        }
    }
}

// Someone is waiting for each answer, so new lines go before old news, up to a point. The service's
// own work comes last.
void Loop::work_a_little() {
    constexpr int most_handlers_in_a_row = 4;
    int handlers = 0;
    while (io_.poll_one() > 0) {
        end_turn();
        if (++handlers == most_handlers_in_a_row || outbox_.has_urgent()) {
            break;
        }
    }
    const Load load = handlers == 0 && outbox_.empty() ? Load::idle : Load::busy;
    handlers > 0 ? outbox_.catch_up() : outbox_.flush_next();
    end_turn();
    keep_time(load);
}

void Loop::post(std::function<void()> action) {
    asio::post(io_, [this, action = std::move(action)] {
        join_turn();
        action();
    });
}

void Loop::set_limits(const Limits& limits) {
    limits_ = limits;
    for (const auto& socket : sockets_) {
        socket->set_throttle({limits.lines_per_second, limits.line_burst});
    }
}

void Loop::stop_listening() {
    for (Listener& listener : listeners_) {
        listener.pause.cancel();
        listener.acceptor.close();
    }
}

void Loop::stop() {
    stop_listening();
    stopping_ = true;
}

void Loop::accept_next(Listener& listener) {
    listener.acceptor.async_accept(
        [this, &listener](const std::error_code& error, asio::ip::tcp::socket stream) {
            if (!listener.acceptor.is_open()) {
                return;
            }
            join_turn();
            if (error) {
                retry_accepting(listener, error);
                return;
            }
            const auto socket = std::make_shared<Socket>(*this, std::move(stream));
            sockets_.insert(socket);
            if (listener.tls) {
                socket->shake_hands(*certificate_, handshake_time_);
            }
            socket->start(*service_);
            accept_next(listener);
        });
}

// The usual cause is running out of file descriptors, and trying again at once would spin.
void Loop::retry_accepting(Listener& listener, const std::error_code& error) {
    service_->accept_failed(error.message());
    listener.pause.expires_after(std::chrono::seconds{1});
    listener.pause.async_wait([this, &listener](const std::error_code& cancelled) {
        if (!cancelled) {
            accept_next(listener);
        }
    });
}

void Loop::join_turn() {
    if (!in_turn_) {
        keep_time(Load::busy);
        begin_turn(Urgency::ordinary);
    }
}

void Loop::keep_time(Load load) {
    now_ = Instant{std::chrono::floor<Duration>(std::chrono::steady_clock::now() - started_)};
    if (owes_turn()) {
        begin_turn(Urgency::urgent);
        end_turn(load);
    }
}

void Loop::begin_turn(Urgency urgency) {
    outbox_.end_turn(Urgency::ordinary); // Whatever was queued between turns.
    in_turn_ = true;
    urgency_ = urgency;
    service_->begin_turn(now_);
}

void Loop::end_turn(Load load) {
    if (!in_turn_) {
        return;
    }
    next_turn_ = service_->end_turn(load);
    if (stopping_) {
        for (const auto& socket : sockets_) {
            socket->close();
        }
    }
    in_turn_ = false;
    outbox_.end_turn(std::exchange(urgency_, Urgency::ordinary));
}

void Loop::wake_at(Instant due) {
    if (due >= alarm_due_) {
        return;
    }
    alarm_due_ = due;
    alarm_.expires_at(real_time(due));
    alarm_.async_wait([this](const std::error_code& cancelled) {
        if (!cancelled) {
            alarm_due_ = never;
            keep_time(Load::busy);
        }
    });
}

void Loop::forget(const std::shared_ptr<Socket>& socket) {
    sockets_.erase(socket);
}

std::chrono::steady_clock::time_point Loop::real_time(Instant instant) const {
    return started_ + instant.time_since_epoch();
}

} // namespace ninefold::net
