#pragma once

#include "socket.hpp"

namespace ninefold::net {

/// A connection on its way in. It passes through whichever of these its port has: a PROXY header, a
/// TLS handshake, and HTTP requests. Then it becomes a session, or is hung up on.
class Arrival final : public Transport::User, public std::enable_shared_from_this<Arrival> {
public:
    Arrival(Loop& loop, asio::io_context& io, std::shared_ptr<Transport> transport, Port port)
        : loop_(loop), transport_(std::move(transport)), port_(port), deadline_(io), turn_(io) {}

    void start(bool has_proxy_header);

    /// Hangs up if it is only being kept alive between requests.
    void leave_if_idle();

    void on_input() override;
    void on_written() override;
    void on_broken() override;

private:
    enum class Stage : std::uint8_t { proxy_header, handshake, requests, leaving };

    /// What a worker has to itself while it takes a step.
    struct Handshake {
        std::unique_ptr<Tls> tls;
        std::string received;
        std::string wire;
        Tls::Progress progress{};
    };

    void read_proxy_header();
    void begin_handshake();
    void step_handshake();
    void after_step();
    void begin_protocol();
    void answer_requests();
    void upgrade(const Request& request);
    void respond(const Response& response, const Request& request);
    void read_more();
    void refuse(std::string_view kind);
    void admit(AnyCodec codec);
    void leave();

    Loop& loop_;
    /// Null once it has left.
    std::shared_ptr<Transport> transport_;
    Port port_;
    Stage stage_ = Stage::proxy_header;
    std::shared_ptr<Handshake> handshake_;
    int requests_ = 0;
    asio::steady_timer deadline_;
    asio::steady_timer turn_;
};

} // namespace ninefold::net
