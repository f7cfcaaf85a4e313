#include "ninefold/net/frame_reader.hpp"

#include "ninefold/net/protocol.hpp"

#include <wslay/wslay.h>

#include <utility>

namespace ninefold::net {

/// Joins wslay's callbacks to bytes in memory.
class FrameReader::Decoder {
public:
    Decoder() {
        const wslay_event_callbacks callbacks{.recv_callback = give_byte,
                                              .send_callback = take_bytes,
                                              .on_frame_recv_start_callback = begin_frame,
                                              .on_msg_recv_callback = end_message};
        if (wslay_event_context_server_init(&context_, &callbacks, this) != 0) {
            throw std::bad_alloc();
        }
        wslay_event_config_set_max_recv_msg_length(context_, longest_web_message);
    }

    ~Decoder() { wslay_event_context_free(context_); }
    Decoder(const Decoder&) = delete;
    Decoder& operator=(const Decoder&) = delete;

    /// Reads no further than the end of a message. It says whether more may follow.
    bool feed(std::string_view& bytes, std::string& out) {
        in_ = &bytes;
        out_ = &out;
        bool sound = true;
        while (sound && !between_messages && !bytes.empty()) {
            sound = wslay_event_recv(context_) == 0 && wslay_event_send(context_) == 0 &&
                    wslay_event_want_read(context_) != 0;
        }
        return sound;
    }

    std::optional<Message> message;
    bool between_messages = false;

private:
    static Decoder& self(void* decoder) { return *static_cast<Decoder*>(decoder); }

    static ssize_t give_byte(wslay_event_context_ptr context, std::uint8_t* into,
                             std::size_t /*room*/, int /*flags*/, void* decoder) {
        std::string_view& bytes = *self(decoder).in_;
        if (bytes.empty() || self(decoder).between_messages) {
            wslay_event_set_error(context, WSLAY_ERR_WOULDBLOCK);
            return -1;
        }
        *into = static_cast<std::uint8_t>(bytes.front());
        bytes.remove_prefix(1);
        return 1;
    }

    static ssize_t take_bytes(wslay_event_context_ptr /*context*/, const std::uint8_t* bytes,
                              std::size_t count, int /*flags*/, void* decoder) {
        self(decoder).out_->append(reinterpret_cast<const char*>(bytes), count);
        return static_cast<ssize_t>(count);
    }

    static void begin_frame(wslay_event_context_ptr /*context*/,
                            const wslay_event_on_frame_recv_start_arg* frame, void* decoder) {
        self(decoder).has_data_ = self(decoder).has_data_ || !wslay_is_ctrl_frame(frame->opcode);
    }

    static void end_message(wslay_event_context_ptr /*context*/,
                            const wslay_event_on_msg_recv_arg* whole, void* decoder) {
        Decoder& own = self(decoder);
        if (!wslay_is_ctrl_frame(whole->opcode)) {
            own.message = {{whole->msg, whole->msg + whole->msg_length},
                           whole->opcode == WSLAY_TEXT_FRAME};
        }
        own.between_messages = own.message || !own.has_data_;
    }

    wslay_event_context_ptr context_ = nullptr;
    std::string_view* in_ = nullptr;
    std::string* out_ = nullptr;
    bool has_data_ = false;
};

std::optional<FrameReader::Message> FrameReader::receive(std::string_view& bytes,
                                                         std::string& out) {
    // Frames that carry nothing still count, so a message cannot be strung out for ever.
    constexpr std::size_t longest_with_framing = 2 * longest_web_message;
    std::optional<Message> message;
    while (!message && !over_ && !bytes.empty()) {
        if (!decoder_) {
            decoder_ = std::make_shared<Decoder>();
            std::string_view earlier = unfinished_;
            std::string answered_already;
            decoder_->feed(earlier, answered_already);
        }
        const std::string_view offered = bytes;
        over_ = !decoder_->feed(bytes, out) || unfinished_.size() > longest_with_framing;
        if (decoder_->between_messages) {
            message = std::exchange(decoder_, {})->message;
            std::string{}.swap(unfinished_);
        } else {
            unfinished_ += offered.substr(0, offered.size() - bytes.size());
        }
    }
    bytes = over_ ? std::string_view{} : bytes;
    return message;
}

} // namespace ninefold::net
