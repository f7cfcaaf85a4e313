#pragma once

#include "transport.hpp"

#include "ninefold/net/server.hpp"

#include <asio/basic_socket_acceptor.hpp>
#include <asio/steady_timer.hpp>

#include <list>

namespace ninefold::net {

/// The listening sockets, one of each kind of port.
class Listeners {
public:
    Listeners(Loop& loop, asio::io_context& io) : loop_(loop), io_(io) {}

    Endpoint open(const Endpoint& wanted, Port port);
    void open_console(const std::filesystem::path& socket);
    void close();

    /// Stops accepting, and starts again.
    void hold();
    void resume();

    /// For when a connection has gone. While the loop has no room, only the console is accepted.
    void accept_more();

    /// Each listener's file, for a restart.
    using Files = std::vector<std::pair<Port, int>>;
    [[nodiscard]] Files files();
    void adopt(const Files& files);

private:
    using Acceptor = asio::basic_socket_acceptor<asio::generic::stream_protocol>;

    struct Listener {
        Port port;
        Acceptor acceptor;
        asio::steady_timer pause;
        /// Waiting for a connection, or for the pause to end.
        bool busy = false;
    };

    Listener* find(Port port);
    void add(Port port, Acceptor acceptor);
    void accept_next(Listener& listener);
    void retry_accepting(Listener& listener, const std::error_code& error);

    Loop& loop_;
    asio::io_context& io_;
    std::list<Listener> listeners_;
    bool held_ = false;
};

} // namespace ninefold::net
