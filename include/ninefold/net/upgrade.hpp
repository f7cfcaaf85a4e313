#pragma once

#include "ninefold/net/http.hpp"
#include "ninefold/net/web_socket.hpp"

#include <span>
#include <variant>

namespace ninefold::net {

struct Upgrade {
    WebSocket::Subprotocol subprotocol{};
    /// The bytes that agree to it.
    std::string answer;
};

/// Judges a request for a WebSocket. A browser's must come from a page of the host that it asked
/// for, or of one of `origins`.
[[nodiscard]] std::variant<Upgrade, Response> judge_upgrade(const Request& request,
                                                            std::span<const std::string> origins);

/// Whom a request from one of `proxies` is for: the last address in X-Forwarded-For that is not
/// itself one of them. The rest are the client's own claims. Nothing if that is no address.
[[nodiscard]] std::optional<std::string> forwarded_address(const Request& request,
                                                           const std::string& peer,
                                                           std::span<const std::string> proxies);

} // namespace ninefold::net
