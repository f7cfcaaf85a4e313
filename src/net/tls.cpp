#include "tls.hpp"

#include <openssl/err.h>

#include <array>

namespace ninefold::net {

Tls::Tls(const Certificate& certificate) : session_(SSL_new(certificate.context.get()), SSL_free) {
    BIO* both_ways = session_ ? BIO_new(in_memory()) : nullptr;
    if (!both_ways) {
        throw std::bad_alloc();
    }
    BIO_set_data(both_ways, this);
    BIO_set_init(both_ways, 1);
    SSL_set_bio(session_.get(), both_ways, both_ways);
    SSL_set_accept_state(session_.get());
    // A quiet connection holds no buffers.
    SSL_set_mode(session_.get(), SSL_MODE_RELEASE_BUFFERS);
}

// OpenSSL's own memory BIOs would each keep a buffer as large as the handshake.
const BIO_METHOD* Tls::in_memory() {
    static const BIO_METHOD* const method = [] {
        BIO_METHOD* made = BIO_meth_new(BIO_TYPE_SOURCE_SINK, "strings");
        BIO_meth_set_read(made, [](BIO* bio, char* into, int room) {
            std::string_view& received = static_cast<Tls*>(BIO_get_data(bio))->received_;
            const std::size_t count = received.copy(into, static_cast<std::size_t>(room));
            received.remove_prefix(count);
            BIO_set_retry_read(bio);
            return count > 0 ? static_cast<int>(count) : -1;
        });
        BIO_meth_set_write(made, [](BIO* bio, const char* bytes, int count) {
            static_cast<Tls*>(BIO_get_data(bio))
                ->wire_->append(bytes, static_cast<std::size_t>(count));
            return count;
        });
        BIO_meth_set_ctrl(made, [](BIO*, int command, long, void*) {
            return command == BIO_CTRL_FLUSH ? 1L : 0L;
        });
        return made;
    }();
    return method;
}

Tls::Progress Tls::progress_after(int result) const {
    if (result < 0 && SSL_want_read(session_.get()) && ERR_peek_error() == 0) {
        return Progress::going_on;
    }
    ERR_clear_error();
    return (SSL_get_shutdown(session_.get()) & SSL_RECEIVED_SHUTDOWN) != 0 ? Progress::done
                                                                           : Progress::failed;
}

Tls::Progress Tls::shake_hands(std::string& received, std::string& wire) {
    received_ = received;
    wire_ = &wire;
    const int result = SSL_do_handshake(session_.get());
    received.erase(0, received.size() - received_.size());
    if (result == 1) {
        return Progress::done;
    }
    return progress_after(result) == Progress::going_on ? Progress::going_on : Progress::failed;
}

Tls::Progress Tls::decrypt(std::string_view received, std::string& plain, std::string& wire) {
    received_ = received;
    wire_ = &wire;
    std::array<char, 1024> chunk;
    while (!received_.empty() || SSL_pending(session_.get()) > 0) {
        const int count = SSL_read(session_.get(), chunk.data(), chunk.size());
        if (count <= 0) {
            return progress_after(count);
        }
        plain.append(chunk.data(), static_cast<std::size_t>(count));
    }
    return Progress::going_on;
}

void Tls::encrypt(std::string_view plain, std::string& wire) {
    wire_ = &wire;
    if (SSL_write(session_.get(), plain.data(), static_cast<int>(plain.size())) <= 0) {
        ERR_clear_error();
    }
}

void Tls::say_goodbye(std::string& wire) {
    received_ = {};
    wire_ = &wire;
    SSL_shutdown(session_.get());
    ERR_clear_error();
}

} // namespace ninefold::net
