#pragma once

#include <string>
#include <string_view>

namespace ninefold::net {

/// What a proxy sends before its client's own bytes: HAProxy's PROXY protocol, version 1 or 2.
struct ProxyHeader {
    bool is_malformed = false;
    /// How many bytes it took; 0 while there is more to come.
    std::size_t size = 0;
    /// Empty when the proxy speaks for itself, as in a health check.
    std::string address;
};

[[nodiscard]] ProxyHeader parse_proxy_header(std::string_view bytes);

} // namespace ninefold::net
