#pragma once

#include "outbox.hpp"
#include "transport.hpp"

#include "ninefold/core/throttle.hpp"
#include "ninefold/net/connection.hpp"
#include "ninefold/net/plain_text.hpp"
#include "ninefold/net/web_socket.hpp"

#include <asio/steady_timer.hpp>

#include <variant>

namespace ninefold::net {

class Loop;

/// A restart knows each by its place here, so a new one goes at the end.
using AnyCodec = std::variant<Telnet, WebSocket, PlainText>;

/// Joins a transport to a codec, within the limits, which are thus the same for every client.
///
/// A full queue of lines stops the reading, so a flood waits in the client's own buffers, costs
/// the server nothing, and loses no line.
class Socket final : public Connection,
                     public Transport::User,
                     public std::enable_shared_from_this<Socket> {
public:
    Socket(Loop& loop, asio::io_context& io, std::shared_ptr<Transport> transport, AnyCodec codec)
        : loop_(loop), transport_(std::move(transport)), codec_(std::move(codec)), timer_(io) {}

    void start(std::unique_ptr<Client> client);

    /// Takes up whatever was read before it started, or while the loop was paused.
    void catch_up();

    /// Its place in one of the outbox's lanes has come up.
    void leave_outbox(Urgency lane);

    Transport& transport() { return *transport_; }

    /// Null once it is only saying goodbye.
    [[nodiscard]] const Client* client() const { return client_.get(); }

    [[nodiscard]] const std::string& address() const override { return transport_->address; }
    [[nodiscard]] const Profile& profile() const override;
    std::optional<InputLine> take_line() override;
    void send(std::string_view text) override;
    void prompt(std::string_view text) override;
    void hide_input(bool hidden) override;
    void send_gmcp(std::string_view message) override;
    void close() override;

    void on_input() override;
    void on_written() override;
    void on_broken() override { drop(Ending::closed_by_client); }

    NINEFOLD_SOME_FIELDS(codec_, profile_told_, throttle_, lines_, lifecycle_, ending_)

private:
    enum class Lifecycle : std::uint8_t { open, closing, lingering, gone };

    Codec& codec();
    [[nodiscard]] bool is_input_over();
    void read();
    void decode();
    void offer_lines();
    void resume_at(Instant due);

    /// Writes all that has been sent, and whatever else would have called back into the client.
    void flush();
    void linger();
    void release_client(Ending why);
    void drop(Ending why);
    void needs_flush();

    Loop& loop_;
    std::shared_ptr<Transport> transport_;
    std::unique_ptr<Client> client_;
    Lifecycle lifecycle_ = Lifecycle::open;
    Ending ending_ = Ending::closed_by_server;
    bool throttled_ = false;
    bool answering_ = false;
    /// Whether it has a place in the outbox, by urgency.
    std::array<bool, 2> queued_{};
    /// As the client last knew it.
    Profile profile_told_;
    Throttle throttle_;
    Throttle reads_;
    std::vector<InputLine> lines_;
    AnyCodec codec_;
    asio::steady_timer timer_;
};

} // namespace ninefold::net
