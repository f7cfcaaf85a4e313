#pragma once

#include "transport.hpp"

#include <span>

namespace ninefold::net {

/// A TLS session cannot cross an `exec`. This leaves a process behind that holds these sessions,
/// passes their bytes to and fro, and ends with the last of them. Each transport is then a plain
/// one, to that process. No other thread may be using OpenSSL. Throws `std::system_error`, and then
/// nothing has changed.
void leave_to_relay(asio::io_context& io, std::span<Transport* const> encrypted);

} // namespace ninefold::net
