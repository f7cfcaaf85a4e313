#include "listener.hpp"

#include <asio/ip/v6_only.hpp>
#include <netinet/tcp.h>

#include <chrono>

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

} // namespace

asio::ip::tcp::acceptor open_listener(asio::io_context& io, const asio::ip::tcp::endpoint& place) {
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

} // namespace ninefold::net
