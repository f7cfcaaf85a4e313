#include "ninefold/net/parser.hpp"

#include <utility>

namespace ninefold::net {

Token Parser::feed(char byte) {
    switch (state_) {
    case State::text:
        if (byte != iac) {
            return byte;
        }
        state_ = State::command;
        break;
    case State::command: return after_iac(byte);
    case State::option: state_ = State::text; return Negotiation{verb_, static_cast<Option>(byte)};
    case State::sub_option:
        option_ = static_cast<Option>(byte);
        state_ = State::payload;
        break;
    case State::payload:
        if (byte == iac) {
            state_ = State::payload_command;
        } else {
            keep(byte);
        }
        break;
    case State::payload_command: return after_iac_in_payload(byte);
    }
    return {};
}

Token Parser::after_iac(char byte) {
    const auto command = static_cast<Command>(byte);
    switch (command) {
    case Command::will:
    case Command::wont:
    case Command::do_:
    case Command::dont:
        verb_ = command;
        state_ = State::option;
        return {};
    case Command::subnegotiation: state_ = State::sub_option; return {};
    case Command::iac: state_ = State::text; return byte;
    default: state_ = State::text; return command;
    }
}

// Only IAC SE leaves a subnegotiation, so no part of a malformed one is ever taken for typing.
Token Parser::after_iac_in_payload(char byte) {
    if (static_cast<Command>(byte) != Command::end_subnegotiation) {
        state_ = State::payload;
        if (byte == iac) {
            keep(byte);
        }
        return {};
    }
    state_ = State::text;
    std::string payload = std::exchange(payload_, {});
    if (payload.size() > longest_subnegotiation) {
        return {};
    }
    return Subnegotiation{option_, std::move(payload)};
}

// One byte past the limit is kept, to show that the limit was passed.
void Parser::keep(char byte) {
    if (payload_.size() <= longest_subnegotiation) {
        payload_ += byte;
    }
}

} // namespace ninefold::net
