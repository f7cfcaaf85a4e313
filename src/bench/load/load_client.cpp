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

std::string with_time(std::string_view line) {
    return std::string(line) +
           std::to_string(std::chrono::steady_clock::now().time_since_epoch().count());
}

/// Adds how long ago the speech that follows `verb` was sent. Gives whether there was any.
bool note_wait(std::string_view text, std::string_view verb, std::vector<double>& waits) {
    const std::size_t mark = text.find(speech.back(), text.find(verb));
    if (mark == std::string_view::npos) {
        return false;
    }
    std::chrono::steady_clock::rep ticks = 0;
    std::from_chars(&text[mark + 1], text.data() + text.size(), ticks);
    const auto now = std::chrono::steady_clock::now().time_since_epoch();
    waits.push_back(Microseconds(now - std::chrono::steady_clock::duration{ticks}).count());
    return true;
}

} // namespace

LoadClient::LoadClient(asio::io_context& io, const Ports& ports, Answers& answers, Link link)
    : stream_(io), answers_(answers), link_(link), wire_(link) {
    wire_.open(stream_, ports);
    const int on = 1;
    ::setsockopt(stream_.native_handle(), SOL_SOCKET, SO_TIMESTAMPNS, &on, sizeof on);
    await_text();
}

void LoadClient::type(std::string_view line, std::string_view sign) {
    const std::string bytes = wire_.encode(std::string(line) + '\n');
    awaited_ = sign;
    since_typing_.clear();
    sent_ = std::chrono::steady_clock::now();
    asio::write(stream_, asio::buffer(bytes));
}

void LoadClient::type_from_mix(std::size_t command) {
    command_ = command;
    const auto& [line, sign, walks] = mix[command];
    type(line == speech ? with_time(line) : std::string(line), sign);
}

void LoadClient::type_gossip() {
    type(with_time(gossip), {});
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
    // One read is one write, unless it has a second prompt in it.
    const std::string whole = wire_.decode({bytes.data(), static_cast<std::size_t>(count)});
    for (std::string_view rest = whole; !rest.empty();) {
        const std::size_t end = rest.find(end_of_prompt);
        const std::size_t length =
            end == rest.rfind(end_of_prompt) ? rest.size() : end + end_of_prompt.size();
        hear(rest.substr(0, length), stamp_of(message));
        rest.remove_prefix(length);
    }
    return count == std::ssize(bytes);
}

void LoadClient::hear(std::string_view text, Microseconds stamp) {
    std::size_t sort = Samples::news;
    note_wait(text, " says", answers_.hearings);
    if (note_wait(text, " gossips", answers_.gossip_waits)) {
        sort = Samples::gossip;
    }
    if (text.find(health_line) != std::string_view::npos) {
        rounds.push_back(stamp);
        sort = Samples::round;
    }
    if (is_waiting() && since_typing_.append(text).find(awaited_) != std::string::npos) {
        awaited_ = {};
        if (const auto command = std::exchange(command_, std::nullopt)) {
            answers_.round_trips.push_back(
                Microseconds(std::chrono::steady_clock::now() - sent_).count());
            sort = sort == Samples::news ? *command : sort;
        }
    }
    answers_.news += sort == Samples::news ? 1 : 0;
    answers_.samples.offer(link_, sort, text);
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
