#pragma once

#include "ninefold/core/fields.hpp"

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace ninefold::net {

inline constexpr std::size_t longest_web_message = 65536;

/// Gathers a client's WebSocket frames into messages, and answers its pings and its goodbye.
class FrameReader {
public:
    struct Message {
        std::string payload;
        bool is_text = false;
    };

    /// Takes bytes off the front of `bytes` until a message is complete, or none are left.
    /// Frames for the client are appended to `out`.
    std::optional<Message> receive(std::string_view& bytes, std::string& out);

    /// After this, the client has been sent its last frame.
    [[nodiscard]] bool is_over() const { return over_; }

    NINEFOLD_SOME_FIELDS(unfinished_, over_)

private:
    class Decoder;

    /// The bytes since the last whole message, from which a new decoder can catch up. So none is
    /// kept between messages, or in a snapshot.
    std::string unfinished_;
    bool over_ = false;
    std::shared_ptr<Decoder> decoder_;
};

} // namespace ninefold::net
