#pragma once

#include "ninefold/net/telnet.hpp"

#include <string>
#include <utility>
#include <vector>

namespace ninefold::testing {

/// Turns "fffb01" into its three bytes.
inline std::string from_hex(std::string_view hex) {
    std::string bytes;
    for (; hex.size() >= 2; hex.remove_prefix(2)) {
        bytes += static_cast<char>(std::stoi(std::string(hex.substr(0, 2)), nullptr, 16));
    }
    return bytes;
}

/// A telnet codec whose opening offers have been sent, and the lines that it has made out.
struct Conversation {
    Conversation() { telnet.output().clear(); }

    /// Gives the server's reply.
    std::string receives(std::string_view bytes) {
        while (const auto line = telnet.receive(bytes)) {
            lines.push_back(line->too_long ? "(too long)" : line->bytes);
        }
        return sent();
    }

    std::string sent() { return std::exchange(telnet.output(), {}); }

    net::Telnet telnet;
    std::vector<std::string> lines;
};

} // namespace ninefold::testing
