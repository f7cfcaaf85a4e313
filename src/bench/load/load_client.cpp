#include "load_client.hpp"

#include <asio/write.hpp>
#include <sys/socket.h>

#include <charconv>
#include <cstring>
#include <utility>

namespace ninefold::bench {
namespace {

Microseconds stamp_of(msghdr& message) {
    timespec stamp{};
    if (const cmsghdr* note = CMSG_FIRSTHDR(&message)) {
        std::memcpy(&stamp, CMSG_DATA(note), sizeof stamp);
    }
    return std::chrono::seconds{stamp.tv_sec} + std::chrono::nanoseconds{stamp.tv_nsec};
}

/// When someone else's speech was sent, if there is any.
std::optional<std::chrono::steady_clock::time_point> time_said_in(std::string_view text) {
    const std::size_t mark = text.find(speech.back(), text.find(" says"));
    if (mark == std::string_view::npos) {
        return std::nullopt;
    }
    std::chrono::steady_clock::rep ticks = 0;
    std::from_chars(&text[mark + 1], text.data() + text.size(), ticks);
    return std::chrono::steady_clock::time_point{std::chrono::steady_clock::duration{ticks}};
}

} // namespace

LoadClient::LoadClient(asio::io_context& io, int port, Answers& answers)
    : stream_(io), answers_(answers) {
    stream_.connect({asio::ip::address_v4::loopback(), static_cast<std::uint16_t>(port)});
    stream_.set_option(asio::ip::tcp::no_delay(true));
    const int on = 1;
    ::setsockopt(stream_.native_handle(), SOL_SOCKET, SO_TIMESTAMPNS, &on, sizeof on);
    await_text();
}

void LoadClient::type(std::string_view line, std::string_view sign) {
    const std::string bytes = std::string(line) + '\n';
    awaited_ = sign;
    sent_ = std::chrono::steady_clock::now();
    asio::write(stream_, asio::buffer(bytes));
}

void LoadClient::type_from_mix(std::size_t command) {
    command_ = command;
    std::string line{mix[command].line};
    if (line == speech) {
        line += std::to_string(std::chrono::steady_clock::now().time_since_epoch().count());
    }
    type(line, mix[command].sign);
}

void LoadClient::await_text() {
    stream_.async_wait(asio::socket_base::wait_read, [this](const std::error_code& cancelled) {
        if (!cancelled) {
            while (receive()) {
            }
            await_text();
        }
    });
}

/// Gives whether there may be more.
bool LoadClient::receive() {
    std::array<char, 16384> bytes; // NOLINT(*-member-init): zeroing it would slow every read.
    iovec space{bytes.data(), bytes.size()};
    alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(timespec))> notes{};
    msghdr message{.msg_iov = &space,
                   .msg_iovlen = 1,
                   .msg_control = notes.data(),
                   .msg_controllen = notes.size()};
    const ssize_t count = ::recvmsg(stream_.native_handle(), &message, MSG_DONTWAIT);
    if (count < 0 && errno == EAGAIN) {
        return false;
    }
    if (count <= 0) {
        throw std::runtime_error("a player lost its connection");
    }
    unread_.append(bytes.data(), static_cast<std::size_t>(count));
    for (auto end = unread_.find(end_of_prompt); end != std::string::npos;
         end = unread_.find(end_of_prompt)) {
        hear({unread_.data(), end + end_of_prompt.size()}, stamp_of(message));
        unread_.erase(0, end + end_of_prompt.size());
    }
    return count == std::ssize(bytes);
}

void LoadClient::hear(std::string_view text, Microseconds stamp) {
    ++answers_.deliveries;
    if (text.find(health_line) != std::string_view::npos) {
        rounds.push_back(stamp);
    }
    if (const auto said = time_said_in(text)) {
        answers_.hearings.push_back(Microseconds(std::chrono::steady_clock::now() - *said).count());
    }
    if (!is_waiting() || text.find(awaited_) == std::string_view::npos) {
        return;
    }
    awaited_ = {};
    if (const auto command = std::exchange(command_, std::nullopt)) {
        const Microseconds round_trip = std::chrono::steady_clock::now() - sent_;
        answers_.round_trips.push_back(round_trip.count());
        answers_.bytes[*command] += text.size();
        ++answers_.counts[*command];
    }
}

void await_answers(asio::io_context& io, const std::deque<LoadClient>& typists) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes{5};
    for (const LoadClient& typist : typists) {
        while (typist.is_waiting()) {
            if (io.run_one_until(deadline) == 0) {
                throw std::runtime_error("a player had no answer for five minutes");
            }
        }
    }
}

} // namespace ninefold::bench
