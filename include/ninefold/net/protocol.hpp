#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace ninefold::net {

/// The bytes that may follow IAC (RFC 854, RFC 885).
enum class Command : std::uint8_t {
    end_of_record = 239,
    end_subnegotiation = 240,
    interrupt = 244,
    are_you_there = 246,
    erase_character = 247,
    erase_line = 248,
    go_ahead = 249,
    subnegotiation = 250,
    will = 251,
    wont = 252,
    do_ = 253,
    dont = 254,
    iac = 255,
};

/// The options that the server acts on. A client may name any other byte, and is refused.
enum class Option : std::uint8_t {
    binary = 0,
    echo = 1,
    timing_mark = 6,
    terminal_type = 24,
    end_of_record = 25,
    window_size = 31,
    charset = 42,
    mssp = 70,
    mccp2 = 86,
    gmcp = 201,
};

/// MSSP's names and values.
using Listing = std::vector<std::pair<std::string, std::string>>;

inline constexpr char iac = '\xff';
inline constexpr std::size_t longest_line = 4096;
inline constexpr std::size_t longest_subnegotiation = 8192;

} // namespace ninefold::net
