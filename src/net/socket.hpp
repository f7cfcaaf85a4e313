#pragma once

#include "outbox.hpp"
#include "tls.hpp"

#include "ninefold/net/connection.hpp"
#include "ninefold/net/telnet.hpp"
#include "ninefold/net/throttle.hpp"

#include <asio/ip/tcp.hpp>
#include <asio/steady_timer.hpp>

#include <array>
#include <vector>

namespace ninefold::net {

class Loop;

/// Joins a TCP stream to the telnet codec, within the limits.
///
/// A full queue of lines stops the reading, so a flood waits in the client's own buffers, costs
/// the server nothing, and loses no line.
class Socket final : public Connection, public std::enable_shared_from_this<Socket> {
public:
    Socket(Loop& loop, asio::ip::tcp::socket stream);

    /// Before `start`, for a TLS connection. The service still gets it at once, and so counts it
    /// against its address; what the service sends waits for the handshake.
    void shake_hands(Certificate& certificate, Duration time_limit);
    void start(Service& service);
    /// Its place in one of the outbox's lanes has come up.
    void leave_outbox(Urgency lane);
    void set_throttle(const Throttle& throttle) { throttle_ = throttle; }

    [[nodiscard]] const std::string& address() const override { return address_; }
    [[nodiscard]] const Profile& profile() const override { return telnet_.profile(); }
    std::optional<InputLine> take_line() override;
    void send(std::string_view text) override;
    void prompt(std::string_view text) override;
    void hide_input(bool hidden) override;
    void send_gmcp(std::string_view message) override;
    void close() override;

private:
    enum class Lifecycle : std::uint8_t { open, closing, lingering, gone };

    /// Calls `use` with the TLS stream if there is one, and otherwise with the bare one.
    void with_stream(const auto& use) { tls_ ? use(*tls_) : use(stream_); }

    void on_handshake(const std::error_code& error);
    void read();
    void on_read(const std::error_code& error, std::size_t count);
    void decode();
    void offer_lines();
    void resume_at(Instant due);
    /// Writes all that has been sent, and whatever else would have called back into the client.
    void flush();
    void write();
    void on_written(const std::error_code& error);
    void end_output();
    void linger();
    void drop_after(Duration time);
    void release_client(Ending why);
    void drop(Ending why);
    void needs_flush();

    Loop& loop_;
    asio::ip::tcp::socket stream_;
    std::unique_ptr<TlsStream> tls_;
    asio::steady_timer timer_;
    std::string address_;
    std::unique_ptr<Client> client_;
    Telnet telnet_;
    /// As the client last knew it.
    Profile profile_told_;
    Throttle throttle_;
    Throttle reads_;

    std::string_view undecoded_;
    std::vector<InputLine> lines_;
    std::string in_flight_;

    Lifecycle lifecycle_ = Lifecycle::open;
    Ending ending_ = Ending::closed_by_server;
    bool shaking_hands_ = false;
    bool output_over_ = false;
    bool reading_ = false;
    bool input_over_ = false;
    bool throttled_ = false;
    bool answering_ = false;
    /// Whether it has a place in the outbox, by urgency.
    std::array<bool, 2> queued_{};

    std::array<char, 512> buffer_{};
};

} // namespace ninefold::net
