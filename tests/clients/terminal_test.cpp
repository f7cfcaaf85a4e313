#include "support/test_server.hpp"

#include "ninefold/text/wrap.hpp"

#include <catch2/catch.hpp>

#include <sstream>

namespace ninefold::testing {
namespace {

using Catch::Contains;

std::string reply_to(TestClient& guest, const std::string& line) {
    guest.saw();
    return guest.types(line).saw();
}

std::size_t widest_line(const std::string& text) {
    std::istringstream lines(text.substr(0, text.rfind('\r')));
    std::size_t widest = 0;
    for (std::string line; std::getline(lines, line);) {
        std::erase(line, '\r');
        widest = std::max(widest, text::display_width(line));
    }
    return widest;
}

constexpr std::string_view long_help = R"({"help": [{"id": "saga",
    "description": "one\ntwo\nthree\nfour\nfive\nsix\nseven\neight\nnine"}]})";

} // namespace

TEST_CASE("colour follows the client until the player chooses, and the choice is saved",
          "[terminal]") {
    TestServer server;
    TestClient& ann = server.log_in("Ann");
    CHECK_THAT(reply_to(ann, "look"), Contains("\x1b[36mInn Hall"));
    CHECK_THAT(reply_to(ann.has({.palette = text::Palette::indexed}), "look"),
               Contains("\x1b[38;5;"));
    CHECK_THAT(reply_to(ann.has({.palette = text::Palette::true_colour}), "look"),
               Contains("\x1b[38;2;"));
    CHECK_THAT(reply_to(ann.has({.colour = false}), "look"), !Contains("\x1b"));
    CHECK_THAT(reply_to(ann.types("colour on"), "look"), Contains("\x1b[36m"));

    ann.types("config colour 256");
    server.restart();
    TestClient& again = server.log_in("Ann").has({.colour = false});
    CHECK_THAT(reply_to(again, "look"), Contains("\x1b[38;5;"));
    CHECK_THAT(reply_to(again.types("colour auto"), "look"), !Contains("\x1b"));
}

TEST_CASE("lines wrap at the window by display width, unless the player sets one", "[terminal]") {
    TestServer server;
    const std::string speech =
        "say 日本語日本語日本語日本語日本語日本語日本語日本語日本語日本語日本語日本語";
    TestClient& ann = server.log_in("Ann").has({.width = 30});
    CHECK(widest_line(reply_to(ann, speech)) == Approx(29.5).margin(0.5));
    CHECK_THAT(reply_to(ann, "width 5"), Contains("from 20"));
    ann.types("width 40");
    server.restart();
    TestClient& again = server.log_in("Ann").has({.width = 30});
    CHECK(widest_line(reply_to(again, speech)) == Approx(39.5).margin(0.5));
    CHECK(widest_line(reply_to(again.types("width off"), speech)) > 80);
    CHECK(widest_line(reply_to(again.types("width auto"), speech)) <= 30);
}

TEST_CASE("long help is paged only for a known height, and any command leaves it", "[terminal]") {
    TestServer server{long_help};
    TestClient& ann = server.log_in("Ann");
    CHECK_THAT(reply_to(ann, "help saga"), Contains("nine") && !Contains("Enter"));

    ann.has({.height = 6});
    const std::string first = reply_to(ann, "help saga");
    CHECK(std::ranges::count(first, '\n') == 5);
    CHECK_THAT(first, Contains("three") && Contains("Enter") && Catch::EndsWith("> "));
    CHECK_THAT(reply_to(ann, ""), Contains("four") && Contains("seven") && Contains("Enter"));
    SECTION("to the end") {
        CHECK_THAT(reply_to(ann, ""), Contains("eight") && Contains("nine") && !Contains("Enter"));
    }
    SECTION("or not") {
        CHECK_THAT(reply_to(ann, "look"), Contains("Inn Hall") && !Contains("eight"));
    }
    CHECK_THAT(reply_to(ann, ""), Catch::StartsWith("<1000/1000hp"));
    CHECK_THAT(reply_to(ann.types("height off"), "help saga"), Contains("nine"));
}

TEST_CASE("screen reader mode is set by MTTS, by command or at the first prompt", "[terminal]") {
    TestServer server;
    const auto is_spoken = [](TestClient& guest) {
        return reply_to(guest, "score").find("Health: 1000/1000") != std::string::npos;
    };
    TestClient& ann = server.log_in("Ann").types("colour off");
    CHECK_FALSE(is_spoken(ann));
    CHECK(is_spoken(ann.has({.screen_reader = true})));
    CHECK_FALSE(is_spoken(ann.types("screenreader off")));

    TestClient& bob = server.connect();
    CHECK_THAT(bob.saw(), Contains("screenreader"));
    bob.types({GENERATE("screenreader", "Screen Reader"), "Bob", "yes", TestServer::password,
               TestServer::password, "human", "warrior", "colour off"});
    CHECK_THAT(bob.saw(), Contains("Race: ") && !Contains("  "));
    server.restart();
    CHECK(is_spoken(server.log_in("Bob")));
    CHECK_FALSE(is_spoken(server.log_in("Ann").has({.screen_reader = true})));
}

TEST_CASE("a screen reader is not sent the same prompt twice running", "[terminal]") {
    TestServer server;
    TestClient& ann = server.log_in("Ann").types("screenreader on");
    ann.prompts.clear();
    ann.types({"look", "", "score"});
    server.log_in("Bob").types("say hello");
    CHECK(ann.prompts.empty());
    ann.types({"sit", "look"});
    CHECK(ann.prompts.size() == 1);
    ann.types({"password", TestServer::password, "a new password"});
    CHECK(ann.prompts.back() == "Repeat password: ");
}

} // namespace ninefold::testing
