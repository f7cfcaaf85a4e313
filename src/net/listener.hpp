#pragma once

#include <asio/ip/tcp.hpp>

namespace ninefold::net {

/// Opens a listening socket, whose options every connection that it accepts inherits from it.
/// Throws `std::system_error`.
asio::ip::tcp::acceptor open_listener(asio::io_context& io, const asio::ip::tcp::endpoint& place);

} // namespace ninefold::net
