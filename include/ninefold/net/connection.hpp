#pragma once

#include "ninefold/core/load.hpp"
#include "ninefold/core/time.hpp"
#include "ninefold/net/http.hpp"
#include "ninefold/net/line.hpp"
#include "ninefold/net/profile.hpp"
#include "ninefold/net/protocol.hpp"

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace ninefold::net {

/// What a listener's clients speak. The web port serves files, and WebSockets at `/ws`.
enum class Protocol : std::uint8_t { telnet, web, metrics, console };

struct Port {
    Protocol protocol = Protocol::telnet;
    bool tls = false;

    bool operator==(const Port&) const = default;

    NINEFOLD_FIELDS(protocol, tls)
};

/// The address of a client of the console.
inline constexpr std::string_view console_address = "console";

/// One client. What is sent during a turn of the loop goes out in one write, soon after.
/// No call here calls back into the `Client` before it returns.
class Connection {
public:
    virtual ~Connection() = default;

    [[nodiscard]] virtual const std::string& address() const = 0;
    [[nodiscard]] virtual const Profile& profile() const = 0;
    /// The oldest waiting line, if the rate limit allows one. Lines that are not taken keep.
    virtual std::optional<InputLine> take_line() = 0;

    virtual void send(std::string_view text) = 0;
    virtual void prompt(std::string_view text) = 0;
    virtual void hide_input(bool hidden) = 0;
    virtual void send_gmcp(std::string_view message) = 0;
    /// Hangs up once what was sent has been delivered.
    virtual void close() = 0;
};

enum class Ending : std::uint8_t { closed_by_server, closed_by_client, stopped_reading };

/// The service's side of a connection. It is destroyed straight after `ended`.
class Client {
public:
    virtual ~Client() = default;

    /// There may be lines to take, or the profile has changed.
    virtual void lines_arrived() = 0;
    /// What to tell a client that asks by MSSP.
    [[nodiscard]] virtual Listing listing() const = 0;
    virtual void ended(Ending why) = 0;

    /// What `Service::rejoin` knows it by after a restart.
    [[nodiscard]] virtual std::uint64_t number() const = 0;
};

/// What the server's loop runs.
class Service {
public:
    virtual ~Service() = default;

    /// Comes before anything else in a turn. `now` holds until the turn ends.
    virtual void begin_turn(Instant now) = 0;
    virtual std::unique_ptr<Client> accept(Connection& connection) = 0;
    /// The last chance to send in this turn. Gives the time of the next turn that it needs.
    virtual Instant end_turn(Load load) = 0;
    /// The listener could not take a connection, and will try again shortly.
    virtual void accept_failed(std::string_view reason) = 0;

    /// A connection has come through a restart.
    virtual std::unique_ptr<Client> rejoin(Connection& connection, std::uint64_t number) = 0;

    virtual Response answer(Protocol port, const Request& request) = 0;

    /// A connection was turned away before it could be accepted. `kind` is one word.
    virtual void refused(std::string_view kind, const std::string& address) = 0;
};

} // namespace ninefold::net
