#pragma once

#include "ninefold/net/certificate.hpp"

#include <asio/ip/tcp.hpp>
#include <asio/ssl/context.hpp>
#include <asio/ssl/stream.hpp>

namespace ninefold::net {

struct Certificate {
    asio::ssl::context context{asio::ssl::context::tls_server};
};

/// OpenSSL keeps what the stream needs of its certificate, so a renewal disturbs no one.
using TlsStream = asio::ssl::stream<asio::ip::tcp::socket&>;

} // namespace ninefold::net
