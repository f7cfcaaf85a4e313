#pragma once

#include "ninefold/net/certificate.hpp"
#include "ninefold/net/connection.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>

namespace ninefold::net {

struct Limits {
    std::size_t output_bytes = 0;
    std::size_t queued_lines = 0;
    int lines_per_second = 0;
    int line_burst = 0;
};

struct Endpoint {
    std::string address;
    std::uint16_t port = 0;

    /// Such as `127.0.0.1:4000`, or `[::1]:4000` for an IPv6 address.
    [[nodiscard]] std::string text() const;
};

/// Whether the text is a numeric IPv4 or IPv6 address.
[[nodiscard]] bool is_address(const std::string& text);

class Loop;

/// The event loop, its listeners and its connections, all on the thread that calls `run`.
class Server {
public:
    explicit Server(const Limits& limits);
    ~Server();

    /// Port 0 picks a free one. Throws `std::runtime_error`, which names the cause.
    Endpoint listen(const Endpoint& wanted);
    /// The same for a second port, which speaks TLS. `use_certificate` must come first.
    Endpoint listen_for_tls(const Endpoint& wanted);
    /// For connections from now on.
    void use_certificate(std::shared_ptr<Certificate> certificate, Duration handshake_time);
    /// `action` runs in a turn of the loop each time the process gets the signal.
    void on_signal(int signal, std::function<void()> action);
    /// Returns after `stop`, once every connection has ended.
    void run(Service& service);

    /// Runs `action` in a turn of the loop. This alone may be called from another thread.
    void post(std::function<void()> action);
    /// For the connections that are open, too.
    void set_limits(const Limits& limits);
    void stop_listening();
    /// Closes every connection at the end of this turn, and gives their output a moment to leave.
    void stop();

private:
    std::unique_ptr<Loop> loop_;
};

} // namespace ninefold::net
