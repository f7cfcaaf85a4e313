#include "ninefold/harness/stream.hpp"

#include <arpa/inet.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <stdexcept>
#include <utility>

namespace ninefold::harness {
namespace {

/// A read gives up after this long. Even on a busy machine, only a program that has hung is so
/// slow.
constexpr int patience_ms = 60'000;

} // namespace

Stream::~Stream() {
    ::close(file_);
}

bool Stream::read_more() {
    pollfd wanted{.fd = file_, .events = POLLIN};
    if (::poll(&wanted, 1, patience_ms) != 1) {
        throw std::runtime_error("nothing more came after:\n" + unread_);
    }
    std::array<char, 4096> bytes{};
    const auto count = ::read(file_, bytes.data(), bytes.size());
    if (count > 0) {
        unread_.append(bytes.data(), static_cast<std::size_t>(count));
    }
    return count > 0;
}

std::string Stream::until(std::string_view text) {
    while (unread_.find(text) == std::string::npos) {
        if (!read_more()) {
            throw std::runtime_error("closed before \"" + std::string(text) + "\":\n" + unread_);
        }
    }
    std::string taken = unread_.substr(0, unread_.find(text) + text.size());
    unread_.erase(0, taken.size());
    return taken;
}

std::string Stream::until_closed() {
    while (read_more()) {
    }
    return std::exchange(unread_, {});
}

Client::Client(int port) : Stream(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    const sockaddr_in server{.sin_family = AF_INET,
                             .sin_port = htons(static_cast<std::uint16_t>(port)),
                             .sin_addr = {htonl(INADDR_LOOPBACK)}};
    if (::connect(file(), reinterpret_cast<const sockaddr*>(&server), sizeof server) != 0) {
        throw std::runtime_error("cannot connect");
    }
}

bool Client::sends(std::string_view bytes) {
    return ::send(file(), bytes.data(), bytes.size(), MSG_NOSIGNAL) == std::ssize(bytes);
}

bool Client::floods(std::string_view bytes, std::size_t most) {
    const timeval stall{.tv_usec = 300'000};
    ::setsockopt(file(), SOL_SOCKET, SO_SNDTIMEO, &stall, sizeof stall);
    for (std::size_t sent = 0; sent < most; sent += bytes.size()) {
        if (!sends(bytes)) {
            return true;
        }
    }
    return false;
}

void Client::will_vanish() {
    const linger at_once{.l_onoff = 1, .l_linger = 0};
    ::setsockopt(file(), SOL_SOCKET, SO_LINGER, &at_once, sizeof at_once);
}

void Client::finishes_sending() {
    ::shutdown(file(), SHUT_WR);
}

} // namespace ninefold::harness
