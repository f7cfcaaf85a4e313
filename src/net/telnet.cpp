#include "ninefold/net/telnet.hpp"

namespace ninefold::net {

// Suppress-go-ahead is refused like any unknown option: it would cost telnet its line editing.
Telnet::Telnet() {
    // Outside binary mode, GNU telnet takes some bytes of UTF-8 for control keys.
    options_.request(Side::client, Option::binary, true, output_);
    options_.allow(Side::server, Option::binary);
    options_.request(Side::server, Option::end_of_record, true, output_);
}

std::optional<Line> Telnet::receive(std::string_view& bytes) {
    while (!bytes.empty()) {
        const Token token = parser_.feed(bytes.front());
        bytes.remove_prefix(1);
        if (const auto* byte = std::get_if<char>(&token)) {
            if (auto line = editor_.feed(*byte)) {
                return line;
            }
        } else if (const auto* negotiation = std::get_if<Negotiation>(&token)) {
            options_.receive(*negotiation, output_);
        } else if (const auto* command = std::get_if<Command>(&token)) {
            obey(*command);
        }
    }
    return std::nullopt;
}

void Telnet::obey(Command command) {
    if (command == Command::erase_character) {
        editor_.erase_character();
    } else if (command == Command::erase_line) {
        editor_.erase_line();
    }
}

void Telnet::send(std::string_view text) {
    std::size_t start = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool bare_newline = text[at] == '\n' && (at == 0 || text[at - 1] != '\r');
        if (bare_newline || text[at] == iac) {
            output_ += text.substr(start, at - start);
            output_ += bare_newline ? '\r' : iac;
            start = at;
        }
    }
    output_ += text.substr(start);
}

void Telnet::prompt(std::string_view text) {
    send(text);
    const bool records = options_.agreed(Side::server, Option::end_of_record);
    output_ += {iac, static_cast<char>(records ? Command::end_of_record : Command::go_ahead)};
}

// A server that says it will echo, and then doesn't, leaves the typing unseen.
void Telnet::hide_input(bool hidden) {
    options_.request(Side::server, Option::echo, hidden, output_);
}

} // namespace ninefold::net
