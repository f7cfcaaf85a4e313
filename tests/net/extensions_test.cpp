#include "net/conversation.hpp"

#include <catch2/catch.hpp>

namespace ninefold::testing {
namespace {

using net::Colours;

const std::string ask_type = subnegotiation(ttype, "\x01");

std::string type_is(const std::string& name) {
    return subnegotiation(ttype, '\0' + name);
}

net::Profile profile_after(const std::vector<std::string>& types) {
    Conversation server;
    server.receives(will + ttype);
    for (const std::string& type : types) {
        server.receives(type_is(type));
    }
    return server.telnet.profile();
}

} // namespace

TEST_CASE("the terminal's type is asked three times, or until it repeats", "[net]") {
    Conversation server;
    CHECK(server.receives(will + ttype) == ask_type);
    CHECK(server.receives(type_is("one")) == ask_type);
    SECTION("three answers") {
        CHECK(server.receives(type_is("two")) == ask_type);
        CHECK(server.receives(type_is("three")).empty());
    }
    SECTION("a repeat") {
        CHECK(server.receives(type_is("ONE")).empty());
    }
    CHECK(server.receives(type_is("dumb")).empty());
    CHECK(server.telnet.profile().colours == Colours::basic);
}

TEST_CASE("TTYPE and MTTS choose the colours", "[net]") {
    CHECK(profile_after({}).colours == Colours::basic);
    CHECK(profile_after({"dumb"}).colours == Colours::none);
    CHECK(profile_after({"XTERM"}).colours == Colours::basic);
    CHECK(profile_after({"xterm-256color"}).colours == Colours::indexed);
    CHECK(profile_after({"MUDLET", "ANSI-TRUECOLOR"}).colours == Colours::true_colour);
    CHECK(profile_after({"MUDLET", "ANSI-TRUECOLOR", "MTTS 2349"}).colours == Colours::true_colour);
    CHECK(profile_after({"A", "XTERM", "MTTS 9"}).colours == Colours::indexed);
    CHECK(profile_after({"A", "XTERM-256COLOR", "MTTS 1"}).colours == Colours::basic);
    CHECK(profile_after({"A", "XTERM", "MTTS 4"}).colours == Colours::none);
    CHECK(profile_after({"A", "XTERM", "MTTS 99999999999999999999"}) == net::Profile{});
}

TEST_CASE("bit 64 of MTTS means a screen reader", "[net]") {
    CHECK(profile_after({"TINTIN++", "xterm", "MTTS 335"}).screen_reader);
    CHECK_FALSE(profile_after({"TINTIN++", "xterm", "MTTS 271"}).screen_reader);
}

TEST_CASE("NAWS gives the window's size, with 255 doubled", "[net]") {
    Conversation server;
    server.receives(will + naws + subnegotiation(naws, from_hex("012c00ffff")));
    server.receives(subnegotiation(naws, from_hex("005000")));
    CHECK(server.telnet.profile().width == 300);
    CHECK(server.telnet.profile().height == 255);
}

TEST_CASE("CHARSET agrees on UTF-8 and on nothing else", "[net]") {
    const std::string rejected = subnegotiation(charset, "\x03");
    Conversation server;
    CHECK(server.receives(do_ + charset) == subnegotiation(charset, "\x01;UTF-8"));
    SECTION("a request that crosses the server's is refused") {
        CHECK(server.receives(subnegotiation(charset, "\x01;UTF-8")) == rejected);
    }
    SECTION("a later request is answered by its list") {
        CHECK(server.receives(subnegotiation(charset, "\x02UTF-8")).empty());
        CHECK(server.receives(subnegotiation(charset, "\x01 latin1 utf-8")) ==
              subnegotiation(charset, "\x02UTF-8"));
        CHECK(server.receives(subnegotiation(charset, "\x01;UTF-88;ASCII")) == rejected);
        CHECK(server.receives(subnegotiation(charset, "\x01")) == rejected);
    }
}

TEST_CASE("GMCP passes both ways only while it is agreed, and is never typing", "[net]") {
    Conversation server;
    const std::string ping = subnegotiation(gmcp, "Core.Ping");
    server.telnet.send_gmcp("Core.Ping");
    CHECK(server.receives(ping).empty());
    server.receives(do_ + gmcp + "lo" + ping + "ok\n");
    server.telnet.send_gmcp("A \xff");
    CHECK(server.sent() == subnegotiation(gmcp, "A \xff\xff"));
    server.receives(dont + gmcp + ping);
    server.telnet.send_gmcp("Core.Ping");
    CHECK(server.sent().empty());
    CHECK(server.messages == std::vector<std::string>{"Core.Ping"});
    CHECK(server.lines == std::vector<std::string>{"look"});
}

TEST_CASE("MSSP is sent once, without the bytes that would break it", "[net]") {
    Conversation server;
    CHECK_FALSE(server.telnet.owes_listing());
    server.receives(do_ + mssp);
    REQUIRE(server.telnet.owes_listing());
    server.telnet.send_listing({{"NAME", from_hex("4e000102ff69")}, {"PLAYERS", "7"}});
    CHECK(server.sent() == subnegotiation(mssp, "\1NAME\2Ni\1PLAYERS\0027"));
    server.receives(dont + mssp + do_ + mssp);
    CHECK_FALSE(server.telnet.owes_listing());
}

TEST_CASE("MCCP2 compresses all that follows its marker, until the client says stop", "[net]") {
    Conversation server;
    server.telnet.send("before");
    CHECK(server.receives(do_ + mccp2) == "before" + subnegotiation(mccp2, ""));
    const std::string speech(50'000, 'a');
    server.telnet.send(speech);
    CHECK(server.sent() == speech);
    CHECK(server.wire.size() < speech.size() / 10);

    CHECK(server.receives(dont + mccp2) == wont + mccp2);
    CHECK(server.receives(do_ + mccp2) == wont + mccp2);
    server.telnet.send("after");
    CHECK(server.sent() == "after");
    CHECK(server.wire.ends_with("after"));
}

TEST_CASE("a whole negotiation comes out the same a byte at a time", "[net]") {
    const std::string bytes = will + ttype + will + naws + do_ + charset + do_ + gmcp + do_ +
                              mccp2 + subnegotiation(naws, from_hex("00ffff0018")) +
                              type_is("MUDLET") + type_is("ANSI-TRUECOLOR") + type_is("MTTS 2413") +
                              subnegotiation(gmcp, "Core.Hello {}") + "Ann\r\n";
    Conversation whole;
    Conversation split;
    std::string replies;
    for (const char byte : bytes) {
        replies += split.receives({&byte, 1});
    }
    CHECK(replies == whole.receives(bytes));
    CHECK(split.messages == whole.messages);
    CHECK(split.lines == whole.lines);
    CHECK(split.telnet.profile() == net::Profile{Colours::true_colour, 255, 24, true, true});
}

} // namespace ninefold::testing
