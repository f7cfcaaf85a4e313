#pragma once

#include "ninefold/core/fields.hpp"
#include "ninefold/net/protocol.hpp"

#include <string>
#include <variant>

namespace ninefold::net {

struct Negotiation {
    Command verb;
    Option option;
};

struct Subnegotiation {
    Option option;
    std::string payload;
};

/// What a byte completed: nothing yet, a byte of text, or one of telnet's messages.
using Token = std::variant<std::monostate, char, Command, Negotiation, Subnegotiation>;

/// Tells text from telnet's messages a byte at a time, so it cannot matter where a read ends.
class Parser {
public:
    Token feed(char byte);

    NINEFOLD_FIELDS(state_, verb_, option_, payload_)

private:
    enum class State : std::uint8_t { text, command, option, sub_option, payload, payload_command };

    Token after_iac(char byte);
    Token after_iac_in_payload(char byte);
    void keep(char byte);

    State state_ = State::text;
    Command verb_{};
    Option option_{};
    std::string payload_;
};

} // namespace ninefold::net
