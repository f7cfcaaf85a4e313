#include "ninefold/net/telnet.hpp"

namespace ninefold::net {

// Suppress-go-ahead is refused like any unknown option: it would cost telnet its line editing.
Telnet::Telnet() {
    // Outside binary mode, GNU telnet takes some bytes of UTF-8 for control keys.
    options_.request(Side::client, Option::binary, true, output_);
    options_.allow(Side::server, Option::binary);
    options_.request(Side::client, Option::terminal_type, true, output_);
    options_.request(Side::client, Option::window_size, true, output_);
    for (const Option option :
         {Option::end_of_record, Option::charset, Option::mssp, Option::gmcp, Option::mccp2}) {
        options_.request(Side::server, option, true, output_);
    }
}

std::optional<InputLine> Telnet::receive(std::string_view& bytes) {
    while (!bytes.empty()) {
        Token token = parser_.feed(bytes.front());
        bytes.remove_prefix(1);
        if (const auto* byte = std::get_if<char>(&token)) {
            if (auto line = editor_.feed(*byte)) {
                return line;
            }
        } else if (const auto* negotiation = std::get_if<Negotiation>(&token)) {
            negotiate(*negotiation);
        } else if (auto* message = std::get_if<Subnegotiation>(&token)) {
            if (auto line = hear(std::move(*message))) {
                return line;
            }
        } else if (const auto* command = std::get_if<Command>(&token)) {
            obey(*command);
        }
    }
    return std::nullopt;
}

void Telnet::obey(Command command) {
    switch (command) {
    // RFC 854 asks only for something visible. These are the words of BSD's telnet server.
    case Command::are_you_there: send("\n[Yes]\n"); break;
    case Command::erase_character: editor_.erase_character(); break;
    case Command::interrupt:
    case Command::erase_line: editor_.erase_line(); break;
    default: break;
    }
}

void Telnet::send(std::string_view text) {
    constexpr std::size_t room_for_a_prompt = 64;
    constexpr std::size_t usual_write = 1000; // With its GMCP.
    if (output_.empty() && !text.empty()) {
        output_.reserve(std::max(text.size() + room_for_a_prompt, usual_write));
    }
    std::size_t start = 0;
    std::size_t newline = text.find('\n');
    std::size_t escape = text.find(iac);
    for (std::size_t at = 0; (at = std::min(newline, escape)) != std::string_view::npos;) {
        if (at == escape || at == 0 || text[at - 1] != '\r') {
            output_.append(text.substr(start, at - start)).push_back(at == escape ? iac : '\r');
            start = at;
        }
        (at == escape ? escape : newline) = text.find(text[at], at + 1);
    }
    output_ += text.substr(start);
}

void Telnet::prompt(std::string_view text) {
    send(text);
    output_ += {iac, static_cast<char>(prompt_mark_)};
}

// A server that says it will echo, and then doesn't, leaves the typing unseen.
void Telnet::hide_input(bool hidden) {
    options_.request(Side::server, Option::echo, hidden, output_);
}

void Telnet::finish() {
    if (compressor_) {
        compressor_->finish(output());
        compressor_.reset();
    }
}

std::string& Telnet::output() {
    if (compressor_) {
        compressor_->add(output_, ready_);
    } else if (ready_.empty()) {
        ready_.swap(output_);
    } else {
        ready_ += output_;
    }
    std::string{}.swap(output_); // A quiet connection holds no buffer.
    return ready_;
}

} // namespace ninefold::net
