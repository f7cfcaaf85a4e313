#include "net/conversation.hpp"

#include "ninefold/core/throttle.hpp"

#include <catch2/catch.hpp>

namespace ninefold::testing {
namespace {

using namespace std::literals;
using Lines = std::vector<std::string>;

Lines lines_from(std::string_view bytes) {
    Conversation server;
    server.receives(bytes);
    return server.lines;
}

std::optional<std::string> payload_of(std::string_view bytes) {
    net::Parser parser;
    net::Token last;
    for (const char byte : bytes) {
        last = parser.feed(byte);
    }
    const auto* message = std::get_if<net::Subnegotiation>(&last);
    return message ? std::optional{message->payload} : std::nullopt;
}

} // namespace

TEST_CASE("CR LF, LF, CR NUL and CR each end one line", "[net]") {
    CHECK(lines_from("a\r\nb\nc\r\0d\re\r\r\n\n"sv) == Lines{"a", "b", "c", "d", "e", "", ""});
}

TEST_CASE("LF CR ends one line, and a pair is never split between two lines", "[net]") {
    CHECK(lines_from("a\n\rb\n\r") == Lines{"a", "b"});
    CHECK(lines_from("a\n\r\n\rb\n\r") == Lines{"a", "", "b"});
    CHECK(lines_from("a\r\n\r\nb\r\n") == Lines{"a", "", "b"});
    CHECK(lines_from("a\n\r\0b\n"sv) == Lines{"a", "b"});
}

TEST_CASE("a line of 4 KiB is kept, a longer one is refused, and the next is read", "[net]") {
    const std::string longest(4096, 'x');
    CHECK(lines_from(longest + "\n" + longest + "y\nlook\n") ==
          Lines{longest, "(too long)", "look"});
}

TEST_CASE("a subnegotiation of 8 KiB is kept, and a longer one is dropped whole", "[net]") {
    const std::string longest(8192, 'x');
    CHECK(payload_of(subnegotiation(gmcp, longest)) == longest);
    CHECK(payload_of(subnegotiation(gmcp, longest + "x")) == std::nullopt);
    CHECK(payload_of(subnegotiation(gmcp, "a\xff\xffz")) == "a\xffz");
}

TEST_CASE("no part of a subnegotiation becomes input", "[net]") {
    const auto payload = GENERATE("quit\r\n"s, std::string(20000, 'x') + "\nquit\n",
                                  "\xff\xf1quit\n"s, "\xff\xff\xf0quit\n"s);
    CHECK(lines_from("lo" + subnegotiation(gmcp, payload) + "ok\n") == Lines{"look"});
}

TEST_CASE("a backspace takes back a whole character", "[net]") {
    CHECK(lines_from("\blo日\x7fox\bk\n") == Lines{"look"});
    CHECK(lines_from("oops\xff\xf8looks\xff\xf7\n") == Lines{"look"});
}

TEST_CASE("a backspace takes back one byte of what is not UTF-8", "[net]") {
    // In Latin-1, B0 is a degree sign, A3 a pound sign and E9 an accented e.
    CHECK(lines_from("20\xb0\b\n") == Lines{"20"});
    CHECK(lines_from("x\xa3\xa3\b\n") == Lines{"x\xa3"});
    CHECK(lines_from("caf\xe9\xb0\b\n") == Lines{"caf\xe9"});
    CHECK(lines_from("é\xb0\b\n") == Lines{"é"});
    CHECK(lines_from("a\U0001F600\b\n") == Lines{"a"});
}

TEST_CASE("Are You There gets a visible answer, and disturbs no typing", "[net]") {
    Conversation server;
    CHECK(server.receives("lo\xff\xf6") == "\r\n[Yes]\r\n");
    CHECK(server.receives("ok\n").empty());
    CHECK(server.lines == Lines{"look"});
}

TEST_CASE("Interrupt Process drops the line that was being typed", "[net]") {
    CHECK(lines_from("quit\xff\xf4look\n") == Lines{"look"});
}

TEST_CASE("a line keeps its exact bytes, for passwords", "[net]") {
    std::string_view bytes = " a\t\xe9\xff\xff \n";
    CHECK(net::Telnet{}.receive(bytes) == net::InputLine{" a\t\xe9\xff "});
}

TEST_CASE("the throttle allows a burst, then its rate, then a burst after a pause", "[net]") {
    Throttle throttle;
    const auto allowed_at = [&](Duration time) {
        int lines = 0;
        while (throttle.allow(Instant{time}, {.count = 20, .burst = 5})) {
            ++lines;
        }
        return lines;
    };
    CHECK(allowed_at(0ms) == 5);
    CHECK(allowed_at(49ms) == 0);
    CHECK(allowed_at(50ms) == 1);
    CHECK(allowed_at(150ms) == 2);
    CHECK(allowed_at(1h) == 5);
}

} // namespace ninefold::testing
