#include "socket.hpp"

#include "loop.hpp"

#include <asio/write.hpp>

namespace ninefold::net {
namespace {

constexpr std::chrono::seconds longest_goodbye{1};

/// Bytes that never make a line pass no other limit. This allows 250 KiB a second.
constexpr int reads_per_second = 500;
constexpr int read_burst = 1000;

/// An IPv4 client of an IPv6 listener gets its usual spelling.
std::string address_of(const asio::ip::tcp::socket& stream) {
    std::error_code gone;
    const auto address = stream.remote_endpoint(gone).address();
    if (address.is_v6() && address.to_v6().is_v4_mapped()) {
        return asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6()).to_string();
    }
    return address.to_string();
}

} // namespace

Socket::Socket(Loop& loop, asio::ip::tcp::socket stream)
    : loop_(loop), stream_(std::move(stream)), timer_(stream_.get_executor()),
      address_(address_of(stream_)),
      throttle_(loop.limits().lines_per_second, loop.limits().line_burst),
      reads_(reads_per_second, read_burst) {
    std::error_code gone; // The first read reports it.
    stream_.non_blocking(true, gone);
}

void Socket::shake_hands(Certificate& certificate, Duration time_limit) {
    tls_ = std::make_unique<TlsStream>(stream_, certificate.context);
    shaking_hands_ = true;
    drop_after(time_limit);
    tls_->async_handshake(
        TlsStream::server,
        [self = shared_from_this()](const std::error_code& error) { self->on_handshake(error); });
}

void Socket::on_handshake(const std::error_code& error) {
    if (error || lifecycle_ == Lifecycle::gone) {
        drop(Ending::closed_by_client);
        return;
    }
    shaking_hands_ = false;
    if (lifecycle_ != Lifecycle::lingering) {
        timer_.cancel();
    }
    loop_.join_turn();
    needs_flush();
}

void Socket::start(Service& service) {
    client_ = service.accept(*this);
    needs_flush();
}

void Socket::read() {
    if (reading_ || shaking_hands_ || lifecycle_ == Lifecycle::gone || input_over_ ||
        !undecoded_.empty()) {
        return;
    }
    if (lifecycle_ == Lifecycle::open && loop_.now() < reads_.next_allowed()) {
        resume_at(reads_.next_allowed());
        return;
    }
    reading_ = true;
    const auto done = [self = shared_from_this()](const std::error_code& error, std::size_t count) {
        self->reading_ = false;
        self->on_read(error, count);
    };
    with_stream([&](auto& stream) { stream.async_read_some(asio::buffer(buffer_), done); });
}

void Socket::on_read(const std::error_code& error, std::size_t count) {
    if (lifecycle_ == Lifecycle::gone) {
        return;
    }
    loop_.join_turn();
    if (error && error != asio::error::eof) {
        drop(Ending::closed_by_client);
        return;
    }
    input_over_ = error == asio::error::eof;
    if (lifecycle_ == Lifecycle::open) {
        reads_.count(loop_.now());
        undecoded_ = {buffer_.data(), count};
        answering_ = true; // The answer does not wait in the outbox.
        decode();
        offer_lines();
        answering_ = false;
        flush();
    } else if (input_over_) {
        needs_flush();
    } else {
        read();
    }
}

void Socket::decode() {
    while (!undecoded_.empty() && lines_.size() < loop_.limits().queued_lines) {
        if (auto line = telnet_.receive(undecoded_)) {
            line->arrived = loop_.now();
            lines_.push_back(std::move(*line));
        }
    }
    // The flush starts the next read, so that an answer goes out first.
    if (telnet_.backlog() > 0 || (!reading_ && undecoded_.empty())) {
        needs_flush();
    }
}

void Socket::offer_lines() {
    if (lifecycle_ != Lifecycle::open) {
        return;
    }
    if (telnet_.owes_listing()) {
        telnet_.send_listing(client_->listing());
        needs_flush();
    }
    const bool has_news = std::exchange(profile_told_, profile()) != profile();
    if (has_news || !lines_.empty() || input_over_) {
        client_->lines_arrived();
    }
}

// A client that has finished sending is served until it is asked for a line that won't come.
std::optional<InputLine> Socket::take_line() {
    if (lifecycle_ != Lifecycle::open) {
        return std::nullopt;
    }
    if (lines_.empty()) {
        if (input_over_) {
            ending_ = Ending::closed_by_client;
            close();
        }
        return std::nullopt;
    }
    if (loop_.now() < throttle_.next_allowed()) {
        resume_at(throttle_.next_allowed());
        return std::nullopt;
    }
    throttle_.count(loop_.now());
    InputLine line = std::move(lines_.front());
    lines_.erase(lines_.begin());
    decode();
    return line;
}

void Socket::resume_at(Instant due) {
    if (std::exchange(throttled_, true)) {
        return;
    }
    timer_.expires_at(loop_.real_time(due));
    timer_.async_wait([self = shared_from_this()](const std::error_code& cancelled) {
        if (!cancelled) {
            self->throttled_ = false;
            self->loop_.join_turn();
            self->offer_lines();
            self->read();
        }
    });
}

void Socket::send(std::string_view text) {
    telnet_.send(text);
    needs_flush();
}

void Socket::prompt(std::string_view text) {
    telnet_.prompt(text);
    needs_flush();
}

void Socket::hide_input(bool hidden) {
    telnet_.hide_input(hidden);
    needs_flush();
}

void Socket::send_gmcp(std::string_view message) {
    telnet_.send_gmcp(message);
    needs_flush();
}

void Socket::close() {
    if (lifecycle_ == Lifecycle::open) {
        lifecycle_ = Lifecycle::closing;
        needs_flush();
    }
}

// Old news does not hold back a round: the socket is queued again, and the later flush finds
// nothing.
void Socket::needs_flush() {
    if (!answering_ && !std::exchange(queued_[static_cast<std::size_t>(loop_.urgency())], true)) {
        loop_.flush_soon(shared_from_this());
    }
}

void Socket::leave_outbox(Urgency lane) {
    queued_[static_cast<std::size_t>(lane)] = false;
    flush();
}

void Socket::flush() {
    if (lifecycle_ == Lifecycle::gone) {
        return;
    }
    const bool backed_up = !in_flight_.empty();
    if (backed_up && in_flight_.size() + telnet_.backlog() > loop_.limits().output_bytes) {
        drop(Ending::stopped_reading);
        return;
    }
    if (lifecycle_ == Lifecycle::closing) {
        linger();
    }
    write();
    read();
}

void Socket::write() {
    if (!in_flight_.empty() || shaking_hands_) {
        return;
    }
    if (telnet_.backlog() == 0) {
        if (lifecycle_ == Lifecycle::lingering) {
            end_output();
        }
        return;
    }
    in_flight_.swap(telnet_.output());
    if (!tls_) {
        // The kernel nearly always takes it all, and then there is nothing to wait for.
        std::error_code retried_below;
        in_flight_.erase(0, stream_.write_some(asio::buffer(in_flight_), retried_below));
        if (in_flight_.empty()) {
            on_written({});
            return;
        }
    }
    const auto done = [self = shared_from_this()](const std::error_code& error, std::size_t) {
        self->on_written(error);
    };
    with_stream([&](auto& stream) { asio::async_write(stream, asio::buffer(in_flight_), done); });
}

void Socket::end_output() {
    const bool told_client = std::exchange(output_over_, true);
    if (tls_ && !told_client) {
        tls_->async_shutdown(
            [self = shared_from_this()](const std::error_code&) { self->drop(self->ending_); });
    } else if (input_over_) {
        drop(ending_);
    } else if (!told_client) {
        std::error_code gone; // The pending read reports it.
        stream_.shutdown(asio::socket_base::shutdown_send, gone);
    }
}

void Socket::on_written(const std::error_code& error) {
    std::string{}.swap(in_flight_);
    if (error) {
        drop(Ending::closed_by_client);
    } else if (lifecycle_ == Lifecycle::lingering || telnet_.backlog() > 0) {
        loop_.join_turn();
        needs_flush();
    }
}

// Closing with input unread would reset the connection, and could take the goodbye with it.
void Socket::linger() {
    lifecycle_ = Lifecycle::lingering;
    release_client(ending_);
    telnet_.finish();
    undecoded_ = {};
    drop_after(longest_goodbye);
}

void Socket::drop_after(Duration time) {
    timer_.expires_after(time);
    timer_.async_wait([self = shared_from_this()](const std::error_code& cancelled) {
        if (!cancelled) {
            self->drop(self->ending_);
        }
    });
}

void Socket::release_client(Ending why) {
    loop_.join_turn();
    if (const auto client = std::move(client_)) {
        client->ended(why);
    }
}

void Socket::drop(Ending why) {
    if (std::exchange(lifecycle_, Lifecycle::gone) == Lifecycle::gone) {
        return;
    }
    release_client(why);
    timer_.cancel();
    stream_.close();
    loop_.forget(shared_from_this());
}

} // namespace ninefold::net
