#include "transport.hpp"

#include <unistd.h>

#include <utility>

namespace ninefold::net {

Transport::Transport(Stream stream, std::string peer)
    : address(std::move(peer)), stream_(std::move(stream)) {
    std::error_code gone; // The first read reports it.
    stream_.non_blocking(true, gone);
}

void Transport::read() {
    if (input_over || !stream_.is_open() || std::exchange(reading_, true)) {
        return;
    }
    stream_.async_read_some(
        asio::buffer(buffer_),
        [self = shared_from_this()](const std::error_code& error, std::size_t count) {
            self->on_read(error, count);
        });
}

void Transport::on_read(const std::error_code& error, std::size_t count) {
    reading_ = false;
    input_over = input_over || error == asio::error::eof;
    broken_ = broken_ || (error && !input_over && error != asio::error::operation_aborted);
    if (tls_) {
        decrypt({buffer_.data(), count});
    } else {
        input.append(buffer_.data(), count);
    }
    tell_user(&User::on_input);
}

void Transport::decrypt(std::string_view received) {
    input_over = tls_->decrypt(received, input, unsent_) != Tls::Progress::going_on || input_over;
    send_unsent();
}

void Transport::tell_user(void (User::*news)()) {
    if (const auto user = user_.lock(); user && stream_.is_open()) {
        (*user.*(broken_ ? &User::on_broken : news))();
    }
}

void Transport::write(std::string& bytes) {
    if (bytes.empty()) {
        return;
    }
    if (tls_) {
        tls_->encrypt(bytes, unsent_);
    } else if (unsent_.empty()) {
        unsent_.swap(bytes);
    } else {
        unsent_ += bytes;
    }
    std::string{}.swap(bytes);
    send_unsent();
}

void Transport::send_unsent() {
    if (waiting_to_write_) {
        return;
    }
    std::error_code error;
    if (!unsent_.empty()) {
        unsent_.erase(0, stream_.write_some(asio::buffer(unsent_), error));
    }
    if (unsent_.empty()) {
        std::string{}.swap(unsent_);
        if (output_over_) {
            stream_.shutdown(asio::socket_base::shutdown_send, error);
        }
        return;
    }

    broken_ = broken_ || (error && error != asio::error::would_block);
    waiting_to_write_ = true;
    stream_.async_wait(Stream::wait_write, [self = shared_from_this()](const std::error_code&) {
        self->waiting_to_write_ = false;
        if (!self->broken_ && self->stream_.is_open()) {
            self->send_unsent();
        }
        if (!self->waiting_to_write_) {
            self->tell_user(&User::on_written);
        }
    });
}

void Transport::end_output() {
    if (std::exchange(output_over_, true)) {
        return;
    }
    if (tls_) {
        tls_->say_goodbye(unsent_);
    }
    send_unsent();
}

void Transport::close() {
    std::error_code ignored;
    stream_.close(ignored);
}

void Transport::encrypt_with(std::unique_ptr<Tls> tls) {
    tls_ = std::move(tls);
    decrypt(std::exchange(input, {}));
}

void Transport::pass_session_to(Transport& other) {
    other.tls_ = std::move(tls_);
    other.input_over = input_over;
    other.unsent_ = std::move(unsent_);
    other.send_unsent();
}

void Transport::divert_to(Stream stream) {
    // Closing alone would leave it in this loop's epoll set, since another process has it open.
    ::close(stream_.release());
    stream_ = std::move(stream);
    stream_.non_blocking(true);
    passed_on_ = std::move(tls_);
    unsent_.clear();
}

} // namespace ninefold::net
