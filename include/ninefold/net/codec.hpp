#pragma once

#include "ninefold/net/line.hpp"
#include "ninefold/net/profile.hpp"
#include "ninefold/net/protocol.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace ninefold::net {

/// The server's end of one conversation, in one wire format. It does no I/O: bytes from the client
/// go into `receive`, and bytes for the client gather in `output`.
class Codec {
public:
    Codec() = default;
    Codec(Codec&&) = default;
    Codec& operator=(Codec&&) = default;
    virtual ~Codec() = default;

    /// Takes bytes off the front of `bytes` until a line or a GMCP message is complete. It gives
    /// nothing only when none are left.
    virtual std::optional<InputLine> receive(std::string_view& bytes) = 0;

    /// Whether the client has said goodbye, or has broken the format's rules.
    [[nodiscard]] virtual bool is_over() const { return false; }

    [[nodiscard]] virtual const Profile& profile() const = 0;

    virtual void send(std::string_view text) = 0;
    virtual void prompt(std::string_view text) { send(text); }

    /// Asks the client not to show what is typed, or to show it again.
    virtual void hide_input(bool /*hidden*/) {}

    /// Does nothing unless the client speaks GMCP.
    virtual void send_gmcp(std::string_view /*message*/) {}

    /// True from when the client asks by MSSP until `send_listing`.
    [[nodiscard]] virtual bool owes_listing() const { return false; }
    virtual void send_listing(const Listing& /*listing*/) {}

    /// Ends the stream in the way that its format asks.
    virtual void finish() {}

    /// The bytes that wait to be sent, counted without compressing them.
    [[nodiscard]] virtual std::size_t backlog() const = 0;

    /// Everything for the client so far. Each call costs a flush of any compression.
    virtual std::string& output() = 0;
};

} // namespace ninefold::net
