#include "listeners.hpp"

#include "loop.hpp"

#include "ninefold/core/local_socket.hpp"

#include <asio/ip/tcp.hpp>
#include <asio/ip/v6_only.hpp>
#include <asio/local/stream_protocol.hpp>
#include <fmt/format.h>
#include <netinet/tcp.h>

#include <cstring>

namespace ninefold::net {
namespace {

/// Left alone, the kernel would hold megabytes of unread output where the output limit cannot count
/// them.
constexpr int kernel_send_buffer = 65536;

/// A peer whose machine or network has gone sends no word of it, and by default the kernel takes
/// over two hours to give up. So a quiet connection is probed, and one that has acknowledged
/// neither probes nor output for `longest_silence` is ended.
constexpr std::chrono::seconds quiet_before_probing{60};
constexpr std::chrono::seconds between_probes{15};
constexpr std::chrono::milliseconds longest_silence = std::chrono::minutes{3};

/// Asio has no names for these options.
void set_tcp_option(asio::ip::tcp::acceptor& acceptor, int option, auto duration) {
    const auto value = static_cast<int>(duration.count());
    if (::setsockopt(acceptor.native_handle(), IPPROTO_TCP, option, &value, sizeof value) != 0) {
        throw std::system_error(errno, std::generic_category());
    }
}

/// Every connection that it accepts inherits its options.
asio::ip::tcp::acceptor open_acceptor(asio::io_context& io, const asio::ip::tcp::endpoint& place) {
    asio::ip::tcp::acceptor acceptor(io, place.protocol());
    acceptor.set_option(asio::socket_base::reuse_address(true));
    if (place.address().is_v6()) {
        // Whether `::` takes IPv4 clients too would otherwise depend on the host's settings.
        acceptor.set_option(asio::ip::v6_only(false));
    }
    acceptor.set_option(asio::ip::tcp::no_delay(true));
    acceptor.set_option(asio::socket_base::send_buffer_size(kernel_send_buffer));
    // Telnet's Synch sends one byte of its two as urgent data. If the kernel took that one out of
    // the stream, the other would be read as typing.
    acceptor.set_option(asio::socket_base::out_of_band_inline(true));
    acceptor.set_option(asio::socket_base::keep_alive(true));
    set_tcp_option(acceptor, TCP_KEEPIDLE, quiet_before_probing);
    set_tcp_option(acceptor, TCP_KEEPINTVL, between_probes);
    set_tcp_option(acceptor, TCP_USER_TIMEOUT, longest_silence);
    acceptor.bind(place);
    acceptor.listen();
    return acceptor;
}

asio::ip::tcp::endpoint as_tcp(const asio::generic::stream_protocol::endpoint& generic) {
    asio::ip::tcp::endpoint place;
    std::memcpy(place.data(), generic.data(), std::min(generic.size(), place.capacity()));
    return place;
}

/// An IPv4 client of an IPv6 listener gets its usual spelling.
std::string address_of(const Stream& stream) {
    std::error_code gone;
    const asio::ip::address address = as_tcp(stream.remote_endpoint(gone)).address();
    if (address.is_v6() && address.to_v6().is_v4_mapped()) {
        return asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6()).to_string();
    }
    // Without the name of any interface, which no range could match.
    const std::string text = address.to_string();
    return text.substr(0, text.find('%'));
}

} // namespace

Endpoint Listeners::open(const Endpoint& wanted, Port port) {
    try {
        if (!find(port)) {
            add(port, open_acceptor(io_, {asio::ip::make_address(wanted.address), wanted.port}));
        }
    } catch (const std::system_error& error) {
        throw std::runtime_error(
            fmt::format("cannot listen on {}: {}", wanted.text(), error.code().message()));
    }
    const asio::ip::tcp::endpoint bound = as_tcp(find(port)->acceptor.local_endpoint());
    return {bound.address().to_string(), bound.port()};
}

void Listeners::open_console(const std::filesystem::path& socket) {
    if (find({Protocol::console})) {
        return;
    }
    try {
        std::filesystem::remove(socket);
        const LocalSocketName name(socket);
        add({Protocol::console}, asio::local::stream_protocol::acceptor(io_, {name.text()}));
        std::filesystem::permissions(socket, std::filesystem::perms::owner_read |
                                                 std::filesystem::perms::owner_write);
    } catch (const std::system_error& error) {
        throw std::runtime_error(
            fmt::format("cannot listen on {}: {}", socket.string(), error.code().message()));
    }
}

Listeners::Listener* Listeners::find(Port port) {
    const auto found = std::ranges::find(listeners_, port, &Listener::port);
    return found == listeners_.end() ? nullptr : &*found;
}

void Listeners::add(Port port, Acceptor acceptor) {
    listeners_.push_back({port, std::move(acceptor), asio::steady_timer{io_}});
    accept_next(listeners_.back());
}

void Listeners::close() {
    hold();
    for (Listener& listener : listeners_) {
        listener.acceptor.close();
    }
}

void Listeners::hold() {
    held_ = true;
    for (Listener& listener : listeners_) {
        std::error_code closed;
        listener.pause.cancel();
        listener.acceptor.cancel(closed);
    }
}

void Listeners::resume() {
    held_ = false;
    accept_more();
}

void Listeners::accept_more() {
    for (Listener& listener : listeners_) {
        accept_next(listener);
    }
}

Listeners::Files Listeners::files() {
    Files all;
    for (Listener& listener : listeners_) {
        all.emplace_back(listener.port, listener.acceptor.native_handle());
    }
    return all;
}

void Listeners::adopt(const Files& files) {
    for (const auto& [port, file] : files) {
        add(port, Acceptor(io_, any_protocol, file));
    }
}

void Listeners::accept_next(Listener& listener) {
    const bool has_room = loop_.has_room() || listener.port.protocol == Protocol::console;
    if (held_ || !has_room || !listener.acceptor.is_open() || std::exchange(listener.busy, true)) {
        return;
    }
    listener.acceptor.async_accept([this, &listener](const std::error_code& error, Stream stream) {
        listener.busy = false;
        if (!listener.acceptor.is_open()) {
            return;
        }
        if (error && error != asio::error::operation_aborted) {
            return retry_accepting(listener, error);
        }
        if (!error) {
            std::string address = listener.port.protocol == Protocol::console
                                      ? std::string(console_address)
                                      : address_of(stream);
            loop_.arrivals.add(std::make_shared<Transport>(std::move(stream), std::move(address)),
                               listener.port);
        }
        accept_next(listener);
    });
}

// The usual cause is that the host has run out of files or memory, so trying at once would spin.
void Listeners::retry_accepting(Listener& listener, const std::error_code& error) {
    loop_.service().accept_failed(error.message());
    listener.busy = true;
    listener.pause.expires_after(std::chrono::seconds{1});
    listener.pause.async_wait([this, &listener](const std::error_code&) {
        listener.busy = false;
        accept_next(listener);
    });
}

} // namespace ninefold::net
