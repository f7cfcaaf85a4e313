#include "ninefold/core/archive_reader.hpp"
#include "ninefold/core/archive_writer.hpp"
#include "ninefold/net/proxy_header.hpp"
#include "ninefold/net/upgrade.hpp"

#include <catch2/catch.hpp>

namespace ninefold::testing {
namespace {

using namespace std::string_literals;
using net::WebSocket;

const std::string upgrade_request =
    "GET /ws?x=1 HTTP/1.1\r\nHost: game.example\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\nSec-WebSocket-Version: 13\r\n";

net::Request upgrade_with(const std::string& headers) {
    return net::parse_request(upgrade_request + headers + "\r\n").request;
}

int verdict_on(const std::string& headers) {
    const auto verdict =
        net::judge_upgrade(upgrade_with(headers), std::array{"https://friend.example"s});
    return verdict.index() == 0 ? 101 : std::get<net::Response>(verdict).status;
}

/// A client's short frame, with a mask of zeros.
std::string frame_of(int first_byte, const std::string& payload) {
    return std::string{static_cast<char>(first_byte),
                       static_cast<char>(0x80U | payload.size()),
                       0,
                       0,
                       0,
                       0} +
           payload;
}

std::vector<std::string> lines_from(WebSocket& socket, std::string_view bytes) {
    std::vector<std::string> lines;
    while (const auto line = socket.receive(bytes)) {
        lines.push_back((line->is_gmcp ? "GMCP " : "") + line->bytes);
    }
    return lines;
}

TEST_CASE("a request is read once it is whole, wherever it is cut", "[net][web]") {
    const std::string request = upgrade_request + "\r\n";
    for (std::size_t size = 0; size < request.size(); ++size) {
        const net::ParsedRequest part = net::parse_request(request.substr(0, size));
        REQUIRE((part.size == 0 && part.refusal == 0));
    }
    CHECK(net::parse_request(request + "more").size == request.size());
    CHECK(net::parse_request(request).request.path == "/ws");
}

TEST_CASE("a request that is too long, has a body or is no request is refused", "[net][web]") {
    CHECK(net::parse_request("GET / HTTP/1.1\r\nA: " + std::string(8192, 'a')).refusal == 431);
    CHECK(net::parse_request("POST / HTTP/1.1\r\n\r\n").refusal == 405);
    CHECK(net::parse_request("GET / HTTP/1.1\r\nContent-Length: 5\r\n\r\n").refusal == 413);
    CHECK(net::parse_request("\x16\x03\x01").refusal == 400);
}

TEST_CASE("the handshake answers RFC 6455's own example", "[net][web]") {
    const auto verdict = net::judge_upgrade(
        upgrade_with("Sec-WebSocket-Protocol: chat, telnet.mudstandards.org\r\n"), {});
    CHECK_THAT(std::get<net::Upgrade>(verdict).answer,
               Catch::Contains("Accept: s3pPLMBiTxaQ9kYGzzhZRbK+xOo=\r\n") &&
                   Catch::Contains("Protocol: telnet.mudstandards.org\r\n"));
    CHECK(verdict_on("Sec-WebSocket-Protocol: chat\r\n") == 400);
}

TEST_CASE("only the site's own pages and those listed may open a WebSocket", "[net][web]") {
    CHECK(verdict_on("") == 101);
    CHECK(verdict_on("Origin: https://GAME.example:443\r\n") == 101);
    CHECK(verdict_on("Origin: https://friend.example\r\n") == 101);
    for (const char* other : {"null", "http://friend.example", "https://game.example:8080",
                              "https://game.example.other.example"}) {
        CHECK(verdict_on("Origin: "s + other + "\r\n") == 403);
    }
}

TEST_CASE("frames give the same lines wherever a read ends, or a restart comes", "[net][web]") {
    const std::string bytes = frame_of(0x02, "lo") + frame_of(0x89, "hi") +
                              frame_of(0x80, "ok\r\nwho\n") + frame_of(0x81, "Core.Ping");
    for (std::size_t cut = 0; cut <= bytes.size(); ++cut) {
        WebSocket first(WebSocket::Subprotocol::gmcp);
        std::vector<std::string> lines = lines_from(first, bytes.substr(0, cut));
        ArchiveWriter writer;
        writer(first);
        const std::string written = writer.take();
        auto second = ArchiveReader(written).take<WebSocket>();
        std::ranges::copy(lines_from(second, bytes.substr(cut)), std::back_inserter(lines));
        REQUIRE(lines == std::vector<std::string>{"look", "who", "GMCP Core.Ping"});
        REQUIRE(second.output() == "\x8a\x02hi");
    }
}

TEST_CASE("text and GMCP go out in frames of their own, in order", "[net][web]") {
    WebSocket socket(WebSocket::Subprotocol::gmcp);
    socket.send("Hi\r\n");
    socket.send_gmcp("A {}");
    socket.prompt(std::string(300, '>'));
    CHECK(socket.output() ==
          "\x82\x04Hi\r\n\x81\x04"s + "A {}\x82\x7e\x01\x2c" + std::string(300, '>'));
}

TEST_CASE("a frame with no mask, or a message without end, closes the WebSocket", "[net][web]") {
    std::string endless = frame_of(0x02, "");
    while (endless.size() < 3 * net::longest_web_message) {
        endless += frame_of(0x00, "");
    }
    WebSocket socket(WebSocket::Subprotocol::gmcp);
    const std::string bytes = GENERATE_REF("\x82\x02x\n"s, endless);
    for (std::size_t at = 0; at < bytes.size(); at += 512) {
        CHECK(lines_from(socket, bytes.substr(at, 512)).empty());
    }
    CHECK(socket.is_over());
}

TEST_CASE("a forwarded address is believed only as far back as the listed proxies",
          "[net][proxy]") {
    const std::array proxies{"10.0.0.0/8"s};
    const net::Request request =
        upgrade_with("X-Forwarded-For: 127.0.0.1, 192.0.2.7\r\nX-Forwarded-For: 10.1.1.1\r\n");
    CHECK(net::forwarded_address(request, "10.0.0.1", proxies) == "192.0.2.7");
    CHECK(net::forwarded_address(request, "198.51.100.1", proxies) == "198.51.100.1");
    CHECK_FALSE(
        net::forwarded_address(upgrade_with("X-Forwarded-For: console\r\n"), "10.0.0.1", proxies));
}

TEST_CASE("a PROXY header of either version gives its source once it is whole", "[net][proxy]") {
    const std::string signature = "\r\n\r\n\0\r\nQUIT\n"s;
    const auto [header, address] = GENERATE_REF(table<std::string, std::string>(
        {{"PROXY TCP4 192.0.2.7 192.0.2.1 5000 4000\r\n", "192.0.2.7"},
         {"PROXY TCP6 2001:DB8::7 ::1 5000 4000\r\n", "2001:db8::7"},
         {"PROXY UNKNOWN\r\n", ""},
         {signature + "\x21\x11\0\x0c\xc0\0\2\7\xc0\0\2\1pppp"s, "192.0.2.7"},
         {signature + "\x20\0\0\0"s, ""}}));
    for (std::size_t size = 0; size < header.size(); ++size) {
        const net::ProxyHeader part = net::parse_proxy_header(header.substr(0, size));
        REQUIRE((part.size == 0 && !part.is_malformed));
    }
    CHECK(net::parse_proxy_header(header + "Ann\r\n").size == header.size());
    CHECK(net::parse_proxy_header(header).address == address);
}

TEST_CASE("anything else from a proxy is malformed", "[net][proxy]") {
    for (const std::string& bytes :
         {"Ann\r\n"s, "PROXY TCP4 here there 1 2\r\n"s, "PROXY TCP4 192.0.2.7\r\n"s,
          "PROXY " + std::string(200, 'x')}) {
        CHECK(net::parse_proxy_header(bytes).is_malformed);
    }
}

} // namespace

} // namespace ninefold::testing
