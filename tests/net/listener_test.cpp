#include "support/harness.hpp"

#include "ninefold/net/server.hpp"

#include <catch2/catch.hpp>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

namespace ninefold::testing {
namespace {

const net::Limits roomy{
    .output_bytes = 4096, .queued_lines = 10, .lines = {.count = 10, .burst = 10}};

int option_of(int file, int level, int option) {
    int value = -1;
    socklen_t size = sizeof value;
    ::getsockopt(file, level, option, &value, &size);
    return value;
}

/// The file of the connection that this process has accepted on `port`, or -1.
int accepted_file(std::uint16_t port) {
    for (const auto& entry : std::filesystem::directory_iterator("/proc/self/fd")) {
        const int file = std::stoi(entry.path().filename());
        sockaddr_in own{};
        socklen_t size = sizeof own;
        if (::getsockname(file, reinterpret_cast<sockaddr*>(&own), &size) == 0 &&
            ntohs(own.sin_port) == port && option_of(file, SOL_SOCKET, SO_ACCEPTCONN) == 0) {
            return file;
        }
    }
    return -1;
}

/// Runs a server until its first client has typed a line, and hands that line to a test.
class FirstLine final : public net::Service {
public:
    using Inspect = std::function<void(const net::Connection&, const std::string& line)>;

    FirstLine(net::Server& server, Inspect inspect)
        : server_(server), inspect_(std::move(inspect)) {
        server.run(*this);
    }

    void begin_turn(Instant /*now*/) override {}
    Instant end_turn(Load /*load*/) override { return never; }
    void accept_failed(std::string_view reason) override { FAIL(reason); }
    void refused(std::string_view kind, const std::string& /*address*/) override { FAIL(kind); }
    net::Response answer(net::Protocol /*port*/, const net::Request& /*request*/) override {
        return {};
    }
    std::unique_ptr<net::Client> rejoin(net::Connection& connection,
                                        std::uint64_t /*number*/) override {
        return accept(connection);
    }
    std::unique_ptr<net::Client> accept(net::Connection& connection) override {
        return std::make_unique<Typist>(*this, connection);
    }

private:
    struct Typist final : net::Client {
        Typist(FirstLine& owner, net::Connection& own) : service(owner), connection(own) {}

        void lines_arrived() override {
            if (const auto line = connection.take_line()) {
                service.inspect_(connection, line->bytes);
            }
        }
        [[nodiscard]] net::Listing listing() const override { return {}; }
        [[nodiscard]] std::uint64_t number() const override { return 0; }
        void ended(net::Ending /*why*/) override { service.server_.stop(); }

        FirstLine& service;
        net::Connection& connection;
    };

    net::Server& server_;
    Inspect inspect_;
};

struct UrgentClient : Client {
    using Client::Client;

    void sends_urgently(char byte) { REQUIRE(::send(file(), &byte, 1, MSG_OOB) == 1); }
};

} // namespace

TEST_CASE("a connection is probed when quiet, and given up after three minutes", "[net]") {
    net::Server server(roomy);
    const std::uint16_t port = server.listen({"127.0.0.1", 0}).port;
    Client client(port);
    client.sends("look\n");
    client.finishes_sending();
    std::vector<int> options;
    const FirstLine served(server, [&](const net::Connection&, const std::string&) {
        const int file = accepted_file(port);
        options = {option_of(file, SOL_SOCKET, SO_KEEPALIVE),
                   option_of(file, IPPROTO_TCP, TCP_KEEPIDLE),
                   option_of(file, IPPROTO_TCP, TCP_KEEPINTVL),
                   option_of(file, IPPROTO_TCP, TCP_USER_TIMEOUT),
                   option_of(file, IPPROTO_TCP, TCP_NODELAY)};
    });
    CHECK(options == std::vector{1, 60, 15, 180'000, 1});
}

TEST_CASE("telnet's Synch leaves nothing in the line", "[net]") {
    net::Server server(roomy);
    UrgentClient client(server.listen({"127.0.0.1", 0}).port);
    client.sends("lo\xff");
    client.sends_urgently('\xf2');
    client.sends("ok\n");
    client.finishes_sending();
    std::string typed;
    const FirstLine served(server,
                           [&](const net::Connection&, const std::string& line) { typed = line; });
    CHECK(typed == "look");
}

TEST_CASE("an IPv6 listener takes an IPv4 client, under its usual address", "[net]") {
    net::Server server(roomy);
    const net::Endpoint bound = server.listen({"::ffff:127.0.0.1", 0});
    CHECK_THROWS_WITH(net::Server(roomy).listen(bound),
                      Catch::StartsWith("cannot listen on [::ffff:127.0.0.1]:"));
    Client client(bound.port);
    client.sends("look\n");
    client.finishes_sending();
    std::string address;
    const FirstLine served(server, [&](const net::Connection& connection, const std::string&) {
        address = connection.address();
    });
    CHECK(address == "127.0.0.1");
}

TEST_CASE("an IPv6 address is written in brackets before its port", "[net]") {
    CHECK(net::Endpoint{"::", 4000}.text() == "[::]:4000");
    CHECK(net::Endpoint{"127.0.0.1", 4000}.text() == "127.0.0.1:4000");
}

} // namespace ninefold::testing
