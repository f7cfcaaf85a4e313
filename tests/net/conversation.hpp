#pragma once

#include "ninefold/net/telnet.hpp"

#include <zlib.h>

#include <array>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace ninefold::testing {

inline const std::string will = "\xff\xfb";
inline const std::string wont = "\xff\xfc";
inline const std::string do_ = "\xff\xfd";
inline const std::string dont = "\xff\xfe";

inline constexpr char ttype = 24;
inline constexpr char naws = 31;
inline constexpr char charset = 42;
inline constexpr char mssp = 70;
inline constexpr char mccp2 = 86;
inline constexpr char gmcp = '\xc9';

inline std::string subnegotiation(char option, std::string_view payload) {
    return "\xff\xfa" + (option + std::string(payload)) + "\xff\xf0";
}

/// Turns "fffb01" into its three bytes.
inline std::string from_hex(std::string_view hex) {
    std::string bytes;
    for (; hex.size() >= 2; hex.remove_prefix(2)) {
        bytes += static_cast<char>(std::stoi(std::string(hex.substr(0, 2)), nullptr, 16));
    }
    return bytes;
}

/// All that a server has sent, as a client with MCCP2 reads it.
inline std::string inflated(std::string wire) {
    const std::string marker = subnegotiation(mccp2, "");
    const std::size_t found = wire.find(marker);
    if (found == std::string::npos) {
        return wire;
    }
    const std::size_t start = found + marker.size();
    std::string plain = wire.substr(0, start);
    z_stream stream{.next_in = reinterpret_cast<Bytef*>(wire.data() + start),
                    .avail_in = static_cast<uInt>(wire.size() - start)};
    int status = inflateInit(&stream);
    while (status == Z_OK) {
        std::array<char, 4096> chunk{};
        stream.next_out = reinterpret_cast<Bytef*>(chunk.data());
        stream.avail_out = static_cast<uInt>(chunk.size());
        status = inflate(&stream, Z_SYNC_FLUSH);
        plain.append(chunk.data(), chunk.size() - stream.avail_out);
    }
    inflateEnd(&stream);
    if (status == Z_DATA_ERROR) {
        throw std::runtime_error("the compressed stream is corrupt");
    }
    return plain + wire.substr(wire.size() - stream.avail_in);
}

/// A telnet codec whose opening offers have been sent, and the lines that it has made out.
struct Conversation {
    Conversation() { telnet.output().clear(); }

    /// Gives the server's reply.
    std::string receives(std::string_view bytes) {
        while (const auto line = telnet.receive(bytes)) {
            (line->is_gmcp ? messages : lines)
                .push_back(line->too_long ? "(too long)" : line->bytes);
        }
        return sent();
    }

    /// What is new since the last call, with any compression undone.
    std::string sent() {
        wire += std::exchange(telnet.output(), {});
        const std::string plain = inflated(wire);
        return plain.substr(std::exchange(bytes_read, plain.size()));
    }

    net::Telnet telnet;
    std::vector<std::string> lines;
    /// GMCP.
    std::vector<std::string> messages;
    std::string wire;
    std::size_t bytes_read = 0;
};

} // namespace ninefold::testing
