#include "rough_clients.hpp"

#include "town.hpp"

#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <fmt/core.h>

#include <array>
#include <chrono>
#include <thread>
#include <vector>

namespace ninefold::bench {
namespace {

constexpr std::chrono::milliseconds beat{100};

struct Misbehaviour {
    int clients = 0;
    Role role = Role::client;
    /// Sent on every beat, after the login.
    std::string bytes;
    bool reads = true;
    /// Everything, the login too, goes out at one byte a second.
    bool dawdles = false;
    /// It then resets its connection and makes another. With 0 it stays until it is cut off.
    int beats_to_stay = 0;
};

std::string repeated(std::string_view bytes, int times) {
    std::string all;
    while (times-- > 0) {
        all += bytes;
    }
    return all;
}

std::vector<Misbehaviour> habits() {
    return {{.clients = 20, .bytes = repeated("commands\n", 5), .reads = false},
            {.clients = 100, .bytes = "look\n", .dawdles = true},
            {.clients = 18, .bytes = repeated("look\n", 10'000)},
            // Each of these concerns every player.
            {.clients = 1, .bytes = repeated("gossip Hear me!\n", 10'000)},
            {.clients = 1, .bytes = repeated("who\nwhere\nwhere nobody\n", 10'000)},
            {.clients = 10, .bytes = repeated("x", 65'536)},
            {.clients = 10, .bytes = repeated("\xff\xfd\x01\xff\xfe\x01", 10'000)},
            // These have real password hashes, and go before the server has checked one.
            {.clients = 20, .role = Role::latecomer, .beats_to_stay = 1},
            {.clients = 20, .bytes = "look\n", .beats_to_stay = 2}};
}

class RoughClient {
public:
    RoughClient(asio::io_context& io, int port, const Misbehaviour& habit, int number)
        : stream_(io), server_(asio::ip::address_v4::loopback(), static_cast<std::uint16_t>(port)),
          habit_(habit), login_(login_of(habit.role, number) + '\n') {}

    void act() {
        if (!stream_.is_open() || (habit_.beats_to_stay > 0 && beats_ == habit_.beats_to_stay)) {
            reconnect();
        }
        if (!habit_.dawdles || beats_ % (std::chrono::seconds{1} / beat) == 0) {
            send();
        }
        ++beats_;
        std::array<char, 16384> ignored{};
        for (std::error_code drained; habit_.reads && !drained;) {
            stream_.read_some(asio::buffer(ignored), drained);
        }
    }

    int connections = 0;

private:
    void reconnect() {
        stream_.close();
        stream_.open(server_.protocol());
        stream_.set_option(asio::socket_base::linger(true, 0));
        stream_.set_option(asio::socket_base::receive_buffer_size(16384));
        stream_.connect(server_);
        stream_.non_blocking(true);
        unsent_ = login_;
        beats_ = 0;
        ++connections;
    }

    void send() {
        if (unsent_.empty()) {
            unsent_ = habit_.bytes;
        }
        std::error_code error;
        const std::size_t most = habit_.dawdles ? 1 : unsent_.size();
        unsent_.erase(0, stream_.write_some(asio::buffer(unsent_, most), error));
        if (error && error != asio::error::would_block) {
            stream_.close();
        }
    }

    asio::ip::tcp::socket stream_;
    asio::ip::tcp::endpoint server_;
    const Misbehaviour& habit_;
    std::string login_;
    std::string unsent_;
    int beats_ = 0;
};

} // namespace

std::string loose_the_rabble(int port, const std::stop_token& stop) {
    asio::io_context io(1);
    const std::vector<Misbehaviour> kinds = habits();
    std::vector<RoughClient> rabble;
    for (const Misbehaviour& habit : kinds) {
        for (int client = 0; client < habit.clients; ++client) {
            rabble.emplace_back(io, port, habit, static_cast<int>(rabble.size()));
        }
    }
    auto next = std::chrono::steady_clock::now();
    while (!stop.stop_requested()) {
        for (RoughClient& client : rabble) {
            client.act();
            next += std::chrono::microseconds{beat} / std::ssize(rabble);
            std::this_thread::sleep_until(next);
        }
    }
    int connections = 0;
    for (const RoughClient& client : rabble) {
        connections += client.connections;
    }
    return fmt::format("{} made {} connections", rabble.size(), connections);
}

} // namespace ninefold::bench
