#include "ninefold/net/web_socket.hpp"

#include <wslay/wslay.h>

namespace ninefold::net {

WebSocket::WebSocket(Subprotocol subprotocol) {
    if (subprotocol == Subprotocol::telnet) {
        telnet_.emplace();
    }
}

std::optional<InputLine> WebSocket::receive(std::string_view& bytes) {
    while (true) {
        std::string_view rest = payload_;
        std::optional<InputLine> line = telnet_ ? telnet_->receive(rest) : editor_.feed(rest);
        std::string(rest).swap(payload_);
        if (line) {
            return line;
        }

        std::optional<FrameReader::Message> message = frames_.receive(bytes, output_);
        if (!message) {
            return std::nullopt;
        }
        if (!message->is_text) {
            payload_ = std::move(message->payload);
        } else if (!telnet_ && message->payload.size() <= longest_subnegotiation) {
            return InputLine{.bytes = std::move(message->payload), .is_gmcp = true};
        }
    }
}

const Profile& WebSocket::profile() const {
    static constexpr Profile browser{.gmcp = true, .wraps = true};
    return telnet_ ? telnet_->profile() : browser;
}

void WebSocket::send(std::string_view text) {
    if (telnet_) {
        return telnet_->send(text);
    }
    text_ += text == "\n" ? "\r\n" : text;
}

void WebSocket::prompt(std::string_view text) {
    telnet_ ? telnet_->prompt(text) : send(text);
}

void WebSocket::hide_input(bool hidden) {
    if (telnet_) {
        telnet_->hide_input(hidden);
    }
}

void WebSocket::send_gmcp(std::string_view message) {
    if (telnet_) {
        return telnet_->send_gmcp(message);
    }
    frame_text();
    frame(WSLAY_TEXT_FRAME, message);
}

void WebSocket::finish() {
    constexpr std::string_view normal_closure = "\x03\xe8";
    if (telnet_) {
        telnet_->finish();
    }
    frame_text();
    frame(WSLAY_CONNECTION_CLOSE, normal_closure);
}

std::size_t WebSocket::backlog() const {
    return output_.size() + (telnet_ ? telnet_->backlog() : text_.size());
}

std::string& WebSocket::output() {
    frame_text();
    return output_;
}

void WebSocket::frame_text() {
    std::string text;
    text.swap(telnet_ ? telnet_->output() : text_);
    if (!text.empty()) {
        frame(WSLAY_BINARY_FRAME, text);
    }
}

// RFC 6455, section 5.2. A server's frames have no mask, and these are never split.
void WebSocket::frame(std::uint8_t opcode, std::string_view payload) {
    if (is_over()) {
        return;
    }
    constexpr unsigned last_fragment = 0x80;
    const std::size_t size = payload.size();
    output_ += static_cast<char>(last_fragment | opcode);
    if (size < 126) {
        output_ += static_cast<char>(size);
    } else {
        const bool is_long = size > 0xffff;
        output_ += static_cast<char>(is_long ? 127 : 126);
        for (int shift = is_long ? 56 : 8; shift >= 0; shift -= 8) {
            output_ += static_cast<char>(size >> shift);
        }
    }
    output_ += payload;
}

} // namespace ninefold::net
