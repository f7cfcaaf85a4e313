// The options that carry data of their own: TTYPE, NAWS, CHARSET, MSSP, GMCP and MCCP2.

#include "capitals.hpp"

#include "ninefold/net/telnet.hpp"

#include <algorithm>

namespace ninefold::net {
namespace {

// RFC 1091.
constexpr char type_is = 0;
constexpr std::string_view send_type = "\x01";

// RFC 2066.
constexpr char charset_request = 1;
constexpr char charset_accepted = 2;
constexpr char charset_rejected = 3;
constexpr std::string_view utf8_name = "UTF-8";

constexpr char mssp_name = 1;
constexpr char mssp_value = 2;

void append_mssp_field(char mark, std::string_view text, std::string& payload) {
    payload += mark;
    std::ranges::copy_if(text, std::back_inserter(payload), [](char byte) {
        return static_cast<unsigned char>(byte) > mssp_value && byte != iac;
    });
}

/// The list's first byte is its separator.
bool lists_utf8(std::string_view names) {
    if (names.starts_with("[TTABLE]")) {
        names.remove_prefix(std::min(names.size(), std::string_view{"[TTABLE]"}.size() + 1));
    }
    if (names.empty()) {
        return false;
    }
    const std::string list = in_capitals(names) + names.front();
    return list.find(names.front() + std::string(utf8_name) + names.front()) != std::string::npos;
}

} // namespace

void Telnet::negotiate(Negotiation message) {
    options_.receive(message, output_);
    const Option option = message.option;
    const bool agreed =
        options_.agreed(Side::server, option) || options_.agreed(Side::client, option);
    if (agreed && std::ranges::count(begun_, option) == 0) {
        begun_.push_back(option);
        begin(option);
    }
    if (option == Option::mccp2 && !agreed && compressor_) {
        options_.forbid(Side::server, option);
        finish();
    }
    profile_.gmcp = options_.agreed(Side::server, Option::gmcp);
    const bool records = options_.agreed(Side::server, Option::end_of_record);
    prompt_mark_ = records ? Command::end_of_record : Command::go_ahead;
}

void Telnet::begin(Option option) {
    switch (option) {
    case Option::terminal_type: subnegotiate(option, send_type); break;
    case Option::charset:
        awaits_charset_ = true;
        subnegotiate(option, charset_request + (";" + std::string(utf8_name)));
        break;
    case Option::mssp: owes_listing_ = true; break;
    case Option::mccp2:
        subnegotiate(option, {});
        output(); // The marker is the last thing to go out plain.
        compressor_.emplace();
        break;
    default: break;
    }
}

std::optional<InputLine> Telnet::hear(Subnegotiation message) {
    const Option option = message.option;
    const std::string_view payload = message.payload;
    if (payload.empty() ||
        (!options_.agreed(Side::server, option) && !options_.agreed(Side::client, option))) {
        return std::nullopt;
    }
    switch (option) {
    case Option::gmcp: return InputLine{.bytes = std::move(message.payload), .is_gmcp = true};
    case Option::window_size: read_window_size(payload, profile_); break;
    case Option::terminal_type:
        if (payload.front() == type_is && terminal_types_.hear(payload.substr(1), profile_)) {
            subnegotiate(option, send_type);
        }
        break;
    case Option::charset:
        if (payload.front() == charset_request) {
            answer_charset_request(payload.substr(1));
        } else {
            awaits_charset_ = false;
        }
        break;
    default: break;
    }
    return std::nullopt;
}

// When two requests cross, it is the server that must refuse.
void Telnet::answer_charset_request(std::string_view names) {
    if (charset_answers_left_ == 0) {
        return;
    }
    --charset_answers_left_;
    subnegotiate(Option::charset, !awaits_charset_ && lists_utf8(names)
                                      ? charset_accepted + std::string(utf8_name)
                                      : std::string(1, charset_rejected));
}

void Telnet::send_gmcp(std::string_view message) {
    if (profile_.gmcp) {
        subnegotiate(Option::gmcp, message);
    }
}

void Telnet::send_listing(const Listing& listing) {
    owes_listing_ = false;
    std::string payload;
    for (const auto& [name, value] : listing) {
        append_mssp_field(mssp_name, name, payload);
        append_mssp_field(mssp_value, value, payload);
    }
    subnegotiate(Option::mssp, payload);
}

void Telnet::subnegotiate(Option option, std::string_view payload) {
    output_ += {iac, static_cast<char>(Command::subnegotiation), static_cast<char>(option)};
    for (auto at = payload.find(iac); at != std::string_view::npos; at = payload.find(iac)) {
        output_.append(payload.substr(0, at + 1)).push_back(iac);
        payload.remove_prefix(at + 1);
    }
    output_ += payload;
    output_ += {iac, static_cast<char>(Command::end_subnegotiation)};
}

} // namespace ninefold::net
