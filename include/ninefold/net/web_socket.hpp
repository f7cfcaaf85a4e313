#pragma once

#include "ninefold/net/frame_reader.hpp"
#include "ninefold/net/telnet.hpp"

namespace ninefold::net {

/// A WebSocket whose handshake is done, in one of two subprotocols.
class WebSocket final : public Codec {
public:
    enum class Subprotocol : std::uint8_t {
        /// Binary frames carry UTF-8 text, and each text frame one GMCP message.
        gmcp,
        /// Binary frames carry a whole telnet stream.
        telnet,
    };

    WebSocket() = default;
    explicit WebSocket(Subprotocol subprotocol);

    std::optional<InputLine> receive(std::string_view& bytes) override;
    [[nodiscard]] bool is_over() const override { return frames_.is_over(); }
    [[nodiscard]] const Profile& profile() const override;
    void send(std::string_view text) override;
    void prompt(std::string_view text) override;
    void hide_input(bool hidden) override;
    void send_gmcp(std::string_view message) override;
    [[nodiscard]] bool owes_listing() const override { return telnet_ && telnet_->owes_listing(); }
    void send_listing(const Listing& listing) override { telnet_->send_listing(listing); }
    void finish() override;
    [[nodiscard]] std::size_t backlog() const override;
    std::string& output() override;

    NINEFOLD_FIELDS(frames_, telnet_, editor_, payload_, text_, output_)

private:
    void frame(std::uint8_t opcode, std::string_view payload);
    void frame_text();

    FrameReader frames_;
    std::optional<Telnet> telnet_;
    LineEditor editor_;
    /// What is left of the client's last binary message.
    std::string payload_;
    /// Not yet framed. It follows `output_`.
    std::string text_;
    std::string output_;
};

} // namespace ninefold::net
