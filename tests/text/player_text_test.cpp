#include "ninefold/text/player_text.hpp"

#include <catch2/catch.hpp>

namespace ninefold::text {
namespace {

std::string cleaned(std::string_view typed) {
    return std::string{PlayerText{typed}.view()};
}

} // namespace

TEST_CASE("ordinary text in any script is kept as typed", "[text]") {
    const std::string typed = GENERATE("  two  spaces ", "{red} %n \\ [31m", "naïve 日本語 e\u0301",
                                       "👩\u200d👩\u200d👧");
    CHECK(cleaned(typed) == typed);
}

TEST_CASE("control characters are dropped", "[text]") {
    using namespace std::string_view_literals;
    CHECK(cleaned("a\0b\a\r\n\x7f-\u0085\u2028c"sv) == "ab-c");
    CHECK(cleaned("a\tb") == "a b");
}

TEST_CASE("a terminal escape sequence is dropped whole", "[text]") {
    CHECK(cleaned("a\x1b[1;31mb\x1b[2Jc") == "abc");
    CHECK(cleaned("a\x1b]0;title\ab") == "ab");
    CHECK(cleaned("a\x1b]0;title\x1b\\b") == "ab");
    CHECK(cleaned("a\x1b(Bb\u009b31mc") == "abc");
    CHECK(cleaned("a\x1b") == "a");
    CHECK(cleaned("a\x1b[") == "a");
}

TEST_CASE("bytes that are not UTF-8 become the replacement character", "[text]") {
    CHECK(cleaned("caf\xe9!") == "caf\uFFFD!");
    CHECK(cleaned("\xc0\x9b") == "\uFFFD\uFFFD");
    CHECK(cleaned("\xff") == "\uFFFD");
}

} // namespace ninefold::text
