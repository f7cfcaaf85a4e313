#include "socket.hpp"

#include "loop.hpp"

#include <utility>

namespace ninefold::net {
namespace {

constexpr std::chrono::seconds longest_goodbye{1};

/// Bytes that never make a line pass no other limit. This allows 250 KiB a second.
constexpr Rate read_rate{.count = 500, .burst = 1000};

} // namespace

void Socket::start(std::unique_ptr<Client> client) {
    client_ = std::move(client);
    transport_->serve(shared_from_this());
}

void Socket::catch_up() {
    if (lifecycle_ == Lifecycle::open) {
        decode();
        offer_lines();
    }
    needs_flush();
}

Codec& Socket::codec() {
    return std::visit([](Codec& any) -> Codec& { return any; }, codec_);
}

const Profile& Socket::profile() const {
    return std::visit([](const auto& any) -> const Profile& { return any.profile(); }, codec_);
}

bool Socket::is_input_over() {
    return transport_->input_over || codec().is_over();
}

void Socket::read() {
    if (transport_->is_reading() || !transport_->input.empty() || loop_.is_paused()) {
        return;
    }
    if (lifecycle_ == Lifecycle::open && loop_.now() < reads_.next_allowed(read_rate)) {
        resume_at(reads_.next_allowed(read_rate));
    } else {
        transport_->read();
    }
}

void Socket::on_input() {
    loop_.join_turn();
    if (lifecycle_ == Lifecycle::open) {
        reads_.count(loop_.now(), read_rate);
        answering_ = true; // The answer does not wait in the outbox.
        catch_up();
        answering_ = false;
    } else {
        transport_->input.clear();
    }
    flush();
}

void Socket::decode() {
    std::string_view rest = transport_->input;
    while (lines_.size() < loop_.limits().queued_lines) {
        std::optional<InputLine> line = codec().receive(rest);
        if (!line) {
            break;
        }
        line->arrived = loop_.now();
        lines_.push_back(std::move(*line));
    }
    std::string(rest).swap(transport_->input);
    // The flush starts the next read, so that an answer goes out first.
    if (codec().backlog() > 0 || !transport_->is_reading()) {
        needs_flush();
    }
}

void Socket::offer_lines() {
    if (lifecycle_ != Lifecycle::open) {
        return;
    }
    if (codec().owes_listing()) {
        codec().send_listing(client_->listing());
        needs_flush();
    }
    const bool has_news = std::exchange(profile_told_, profile()) != profile();
    if (has_news || !lines_.empty() || is_input_over()) {
        client_->lines_arrived();
    }
}

// A client that has finished sending is served until it is asked for a line that won't come.
std::optional<InputLine> Socket::take_line() {
    if (lifecycle_ != Lifecycle::open) {
        return std::nullopt;
    }
    if (lines_.empty()) {
        if (is_input_over()) {
            ending_ = Ending::closed_by_client;
            close();
        }
        return std::nullopt;
    }
    if (!throttle_.allow(loop_.now(), loop_.limits().lines)) {
        resume_at(throttle_.next_allowed(loop_.limits().lines));
        return std::nullopt;
    }

    const bool was_full = lines_.size() >= loop_.limits().queued_lines;
    InputLine line = std::move(lines_.front());
    lines_.erase(lines_.begin());
    // The clock goes back over the pause of a restart.
    line.arrived = std::min(line.arrived, loop_.now());
    if (was_full || !transport_->input.empty()) {
        decode();
    }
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
            self->catch_up();
        }
    });
}

void Socket::send(std::string_view text) {
    codec().send(text);
    needs_flush();
}

void Socket::prompt(std::string_view text) {
    codec().prompt(text);
    needs_flush();
}

void Socket::hide_input(bool hidden) {
    codec().hide_input(hidden);
    needs_flush();
}

void Socket::send_gmcp(std::string_view message) {
    codec().send_gmcp(message);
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
    const std::size_t backed_up = transport_->backlog();
    if (backed_up > 0 && backed_up + codec().backlog() > loop_.limits().output_bytes) {
        return drop(Ending::stopped_reading);
    }
    if (lifecycle_ == Lifecycle::closing) {
        linger();
    }
    if (backed_up == 0 && codec().backlog() > 0) {
        transport_->write(codec().output());
    }
    if (lifecycle_ == Lifecycle::lingering && transport_->backlog() == 0) {
        transport_->end_output();
        if (transport_->input_over) {
            return drop(ending_);
        }
    }
    read();
}

void Socket::on_written() {
    loop_.join_turn();
    needs_flush();
}

// Closing with input unread would reset the connection, and could take the goodbye with it.
void Socket::linger() {
    lifecycle_ = Lifecycle::lingering;
    release_client(ending_);
    codec().finish();
    transport_->input.clear();
    timer_.expires_after(longest_goodbye);
    timer_.async_wait(
        [self = shared_from_this()](const std::error_code&) { self->drop(self->ending_); });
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
    transport_->close();
    loop_.forget(shared_from_this());
}

} // namespace ninefold::net
