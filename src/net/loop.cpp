#include "loop.hpp"

#include "socket.hpp"

#include <asio/executor_work_guard.hpp>
#include <asio/post.hpp>
#include <fmt/core.h>

#include <stdexcept>

namespace ninefold::net {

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
    while (!paused_ && (!stopping_ || !sockets_.empty() || in_turn_)) {
        if (outbox_.empty() && !owes_turn() && !in_turn_) {
            wake_at(next_turn_);
            io_.run_one();
            end_turn();
        } else {
            work_a_little();
        }
    }
    finish_what_is_ready();
}

// A read that has taken bytes from the kernel has its handler waiting, and no new read starts.
void Loop::finish_what_is_ready() {
    while (io_.poll_one() > 0 || !outbox_.empty() || in_turn_) {
        end_turn();
        outbox_.flush_next();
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

void Loop::stop() {
    listeners.close();
    arrivals.drop_all();
    stopping_ = true;
}

void Loop::admit(std::shared_ptr<Transport> transport, AnyCodec codec) {
    const auto socket =
        std::make_shared<Socket>(*this, io_, std::move(transport), std::move(codec));
    sockets_.insert(socket);
    socket->start(service().accept(*socket));
    socket->catch_up();
}

void Loop::forget(const std::shared_ptr<Socket>& socket) {
    sockets_.erase(socket);
    listeners.accept_more();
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

} // namespace ninefold::net
