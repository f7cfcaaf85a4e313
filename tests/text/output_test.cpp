#include "ninefold/text/output.hpp"
#include "ninefold/text/wrap.hpp"

#include <catch2/catch.hpp>

namespace ninefold::text {

TEST_CASE("lines wrap at spaces and may fill the width exactly", "[text]") {
    CHECK(wrapped("one two three", 7) == "one two\r\nthree");
    CHECK(wrapped("one two three", 13) == "one two three");
    CHECK(wrapped("one   two ", 4) == "one\r\ntwo ");
    CHECK(wrapped("one two three", 8, 2) == "one two\r\n  three");
}

TEST_CASE("only a word wider than the line is cut", "[text]") {
    CHECK(wrapped("a abcdefgh", 5) == "a\r\nabcde\r\nfgh");
    CHECK(wrapped("  abcdefgh", 5) == "  abc\r\ndefgh");
}

TEST_CASE("width is counted in columns, not bytes", "[text]") {
    CHECK(display_width("日本e\u0301\x1b[31m!") == 6);
    CHECK(wrapped("日本語です", 5) == "日本\r\n語で\r\nす");
    CHECK(wrapped("abe\u0301c", 3) == "abe\u0301\r\nc");
    CHECK(wrapped("日本", 1) == "日\r\n本");
}

TEST_CASE("a grapheme cluster takes two columns at most, and is never cut", "[text]") {
    const std::string cluster =
        GENERATE(as<std::string>{}, "\U0001F468\u200D\U0001F469\u200D\U0001F467", // a family
                 "\U0001F44D\U0001F3FD", // a thumb with a skin tone
                 "\U0001F1EB\U0001F1F7", // a flag
                 "\u2764\uFE0F",         // a heart, drawn as an emoji
                 "1\uFE0F\u20E3",        // a keycap
                 "\u1112\u1161\u11AB");  // a Korean syllable, spelt in its three letters
    CHECK(display_width(cluster) == 2);
    CHECK(display_width("a" + cluster + cluster + "\x1b[0m\xb0") == 6);
    CHECK(wrapped("a " + cluster, 4) == "a " + cluster);
    CHECK(wrapped(cluster + cluster, 3) == cluster + "\r\n" + cluster);
}

TEST_CASE("colour takes no room, and is reset before the line ends", "[text]") {
    Output out;
    out.terminal.width = 7;
    out.write("one ").line("two", Colour::red);
    CHECK(out.take() == "one \x1b[31mtwo\x1b[0m\r\n");
    CHECK(out.empty());
}

TEST_CASE("a terminal without colour gets no escape codes", "[text]") {
    Output out;
    out.terminal.colour = false;
    out.line("one\ntwo", Colour::red);
    CHECK(out.take() == "one\r\ntwo\r\n");
}

TEST_CASE("a line can be kept whole however long it is", "[text]") {
    Output out;
    out.terminal.width = 5;
    out.write("Exits: north, east").end_unwrapped_line();
    out.write("<20/20hp 5/5ep> ");
    CHECK(out.take() == "Exits: north, east\r\n<20/20hp 5/5ep> ");
}

TEST_CASE("columns line up by display width", "[text]") {
    Output out;
    out.write("日本").tab_to(6).write("x").tab_to(3).line("y");
    CHECK(out.take() == "日本  x y\r\n");
}

} // namespace ninefold::text
