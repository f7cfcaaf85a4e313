#pragma once

#include "ninefold/net/certificate.hpp"

#include <openssl/ssl.h>

#include <string>
#include <string_view>

namespace ninefold::net {

struct Certificate {
    std::unique_ptr<SSL_CTX, decltype(&SSL_CTX_free)> context{SSL_CTX_new(TLS_server_method()),
                                                              SSL_CTX_free};
};

/// The server's end of one TLS session. It does no I/O: each call takes bytes, and appends those
/// for the client to `wire`. Any thread may use it, one at a time.
class Tls {
public:
    enum class Progress : std::uint8_t { going_on, done, failed };

    /// OpenSSL keeps what it needs of the certificate, so a renewal disturbs no one.
    explicit Tls(const Certificate& certificate);
    Tls(const Tls&) = delete;
    Tls& operator=(const Tls&) = delete;

    /// What follows the handshake is left in `received`. This is the slow part.
    Progress shake_hands(std::string& received, std::string& wire);

    /// It is done when the client has said that it will send no more.
    Progress decrypt(std::string_view received, std::string& plain, std::string& wire);

    void encrypt(std::string_view plain, std::string& wire);
    void say_goodbye(std::string& wire);

private:
    [[nodiscard]] static const BIO_METHOD* in_memory();
    [[nodiscard]] Progress progress_after(int result) const;

    std::unique_ptr<SSL, decltype(&SSL_free)> session_;
    std::string_view received_;
    std::string* wire_ = nullptr;
};

} // namespace ninefold::net
