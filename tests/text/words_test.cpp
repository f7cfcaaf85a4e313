#include "ninefold/text/suggest.hpp"
#include "ninefold/text/words.hpp"

#include <catch2/catch.hpp>

namespace ninefold::text {

TEST_CASE("a word abbreviates another whatever its case", "[text]") {
    CHECK(abbreviates("NO", "north"));
    CHECK(abbreviates("north", "North"));
    CHECK_FALSE(abbreviates("northern", "north"));
    CHECK_FALSE(abbreviates("", "north"));
}

TEST_CASE("words are split on any run of blanks", "[text]") {
    CHECK(split_words("  get \t2.rat ") == std::vector<std::string_view>{"get", "2.rat"});
    CHECK(split_words("  ").empty());
    CHECK(first_word(" say  hello  there ").rest == "hello  there");
}

TEST_CASE("a list reads as English", "[text]") {
    const std::vector<std::string> zones{"left", "right", "top"};
    CHECK(listed(zones, "or") == "left, right or top");
    CHECK(listed(std::span{zones}.first(2)) == "left and right");
    CHECK(listed(std::span{zones}.first(1)) == "left");
}

TEST_CASE("a slip is matched to the nearest word, and nonsense to none", "[text]") {
    const std::vector<std::string_view> words{"look", "loot", "attack", "inventory", "up"};
    CHECK(suggest("lokk", words) == "look");
    CHECK(suggest("ATTAKC", words) == "attack");
    CHECK(suggest("invetnroy", words) == "inventory");
    CHECK_FALSE(suggest("xyzzy", words));
    CHECK_FALSE(suggest("", words));
    CHECK_FALSE(suggest(std::string(4096, 'a'), words));
}

} // namespace ninefold::text
