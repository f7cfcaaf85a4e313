#include "net/conversation.hpp"

#include <catch2/catch.hpp>

namespace ninefold::testing {
namespace {

const std::string go_ahead = "\xff\xf9";
const std::string record_end = "\xff\xef";

constexpr char binary = 0;
constexpr char echo = 1;
constexpr char sga = 3;
constexpr char timing_mark = 6;
constexpr char eor = 25;
constexpr char linemode = 34;

/// A client that answers every message: each verb as `policy` has it, and the rest with an echo.
std::string contrary_reply(std::string_view from_server, unsigned policy) {
    net::Parser parser;
    std::string reply;
    for (const char byte : from_server) {
        const net::Token token = parser.feed(byte);
        if (const auto* heard = std::get_if<net::Negotiation>(&token)) {
            const unsigned verb = static_cast<unsigned>(heard->verb) - 251U;
            reply += {net::iac, static_cast<char>(251U + ((policy >> (2 * verb)) & 3U)),
                      static_cast<char>(heard->option)};
        } else if (const auto* message = std::get_if<net::Subnegotiation>(&token)) {
            const auto option = static_cast<char>(message->option);
            reply += subnegotiation(option, option == ttype ? '\0' + std::to_string(reply.size())
                                                            : message->payload);
        }
    }
    return reply;
}

} // namespace

TEST_CASE("the server opens with its three requests and five offers", "[net]") {
    CHECK(net::Telnet{}.output() == do_ + binary + do_ + ttype + do_ + naws + will + eor + will +
                                        charset + will + mssp + will + gmcp + will + mccp2);
}

TEST_CASE("an answer to an offer is not answered", "[net]") {
    CHECK(Conversation{}.receives(will + binary + do_ + eor).empty());
    CHECK(Conversation{}.receives(wont + binary + dont + eor).empty());
}

TEST_CASE("SGA and unknown options are refused", "[net]") {
    Conversation server;
    CHECK(server.receives(do_ + sga) == wont + sga);
    CHECK(server.receives(will + sga) == dont + sga);
    CHECK(server.receives(will + linemode) == dont + linemode);
    CHECK(server.receives(do_ + echo) == wont + echo);
}

TEST_CASE("every timing mark is answered", "[net]") {
    Conversation server;
    for (int ctrl_c = 0; ctrl_c < 20; ++ctrl_c) {
        CHECK(server.receives("\xff\xf4" + do_ + timing_mark) == wont + timing_mark);
    }
}

TEST_CASE("a prompt ends with EOR while that is agreed, and otherwise with GA", "[net]") {
    Conversation server;
    server.telnet.prompt("> ");
    CHECK(server.sent() == "> " + go_ahead);

    server.receives(do_ + eor);
    server.telnet.prompt("> ");
    CHECK(server.sent() == "> " + record_end);

    CHECK(server.receives(dont + eor) == wont + eor);
    server.telnet.prompt("> ");
    CHECK(server.sent() == "> " + go_ahead);
}

TEST_CASE("text is unmarked, ends its lines with CR LF and doubles IAC", "[net]") {
    Conversation server;
    server.telnet.send("\none\r\ntwo\xff\n");
    CHECK(server.sent() == "\r\none\r\ntwo\xff\xff\r\n");
}

TEST_CASE("hiding input twice sends one WILL ECHO", "[net]") {
    Conversation server;
    server.telnet.hide_input(false);
    server.telnet.hide_input(true);
    server.telnet.hide_input(true);
    server.telnet.hide_input(false);
    CHECK(server.sent() == will + echo + wont + echo);
}

TEST_CASE("late answers about echo do not uncover a password", "[net]") {
    Conversation server;
    for (const bool hidden : {true, false, true}) {
        server.telnet.hide_input(hidden);
    }
    server.sent();
    CHECK(server.receives(do_ + echo + dont + echo + do_ + echo).empty());
}

TEST_CASE("negotiation settles however a client answers each message", "[net]") {
    // Every way to pair the server's four verbs with a verb in reply.
    for (unsigned policy = 0; policy < 256; ++policy) {
        Conversation server;
        std::string from_server = net::Telnet{}.output();
        from_server += server.receives(do_ + sga);
        int exchanges = 0;
        for (; !from_server.empty() && exchanges < 100; ++exchanges) {
            from_server = server.receives(contrary_reply(from_server, policy));
        }
        REQUIRE(exchanges < 10);
    }
}

} // namespace ninefold::testing
