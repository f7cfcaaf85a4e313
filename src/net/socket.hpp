#pragma once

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

    void start(Service& service);
    /// Does the turn's one write, and whatever else would have called back into the client.
    void flush();
    void set_throttle(const Throttle& throttle) { throttle_ = throttle; }

    const std::string& address() const override { return address_; }
    std::optional<Line> take_line() override;
    void send(std::string_view text) override;
    void prompt(std::string_view text) override;
    void hide_input(bool hidden) override;
    void close() override;

private:
    enum class Stage : std::uint8_t { open, closing, lingering, gone };

    void read();
    void on_read(const std::error_code& error, std::size_t count);
    void decode();
    void offer_lines();
    void offer_lines_at(Instant due);
    void write();
    void on_written(const std::error_code& error);
    void linger();
    void release_client(Ending why);
    void drop(Ending why);
    void needs_flush();

    Loop& loop_;
    asio::ip::tcp::socket stream_;
    asio::steady_timer timer_;
    std::string address_;
    std::unique_ptr<Client> client_;
    Telnet telnet_;
    Throttle throttle_;

    std::array<char, 512> buffer_{};
    std::string_view undecoded_;
    std::vector<Line> lines_;
    std::string in_flight_;

    Stage stage_ = Stage::open;
    Ending ending_ = Ending::closed_by_server;
    bool reading_ = false;
    bool input_over_ = false;
    bool throttled_ = false;
    bool flush_queued_ = false;
};

} // namespace ninefold::net
