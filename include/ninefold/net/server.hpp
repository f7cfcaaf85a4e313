#pragma once

#include "ninefold/core/archive_reader.hpp"
#include "ninefold/core/archive_writer.hpp"
#include "ninefold/core/throttle.hpp"
#include "ninefold/net/certificate.hpp"
#include "ninefold/net/connection.hpp"

#include <filesystem>
#include <functional>
#include <memory>

namespace ninefold::net {

struct Limits {
    std::size_t output_bytes = 0;
    std::size_t queued_lines = 0;
    Rate lines;

    /// For a PROXY header, a TLS handshake and HTTP requests, which come before any session.
    Duration opening_time{10'000};
    int openings_per_address = 30;
    Rate handshakes{100, Duration{1000}, 100};
    Rate handshakes_per_address{1, Duration{1000}, 30};

    /// Addresses and ranges.
    std::vector<std::string> trusted;
    std::vector<std::string> proxies;
    /// The other sites whose pages may open a WebSocket.
    std::vector<std::string> origins;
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

    /// Port 0 picks a free one. For TLS, `use_certificate` must come first. A listener of this kind
    /// that is open already stays as it is. Throws `std::runtime_error`, which names the cause.
    Endpoint listen(const Endpoint& wanted, Port port = {});

    /// The same for a socket in the file system, which takes the place of any that was left there.
    void listen_for_console(const std::filesystem::path& socket);

    /// For connections from now on.
    void use_certificate(std::shared_ptr<Certificate> certificate);

    /// `action` runs in a turn of the loop each time the process gets the signal.
    void on_signal(int signal, std::function<void()> action);

    /// Returns after `stop`, once every connection has ended; or after `pause`.
    void run(Service& service);

    /// Runs `action` in a turn of the loop. This alone may be called from another thread.
    void post(std::function<void()> action);

    /// For the connections that are open, too.
    void set_limits(const Limits& limits);

    /// While there are this many, sessions or not, newcomers wait in the kernel's queue. Each
    /// listener may let in one more, and the console's is exempt.
    void limit_connections(std::size_t most);

    void stop_listening();

    /// Closes every connection at the end of this turn, and gives their output a moment to leave.
    void stop();

    // A restart takes these in order. If it is given up at any point, `carry_on` undoes them.

    /// Leaves newcomers waiting in the kernel's queue. `then` runs once those who were part of the
    /// way in have got there, or have had a second to.
    void hold_newcomers(std::function<void()> then);

    /// Has `run` return at the end of this turn, with every byte that was read accounted for.
    void pause();
    void unpause();

    /// Writes down the listeners and the connections, and gives the files that the next program
    /// needs. Throws `std::system_error`.
    std::vector<int> hand_over(ArchiveWriter& archive);

    void take_over(ArchiveReader& archive, Service& service);

    /// The clock goes on from `now`.
    void carry_on(Instant now);

private:
    std::unique_ptr<Loop> loop_;
};

} // namespace ninefold::net
