#include "ninefold/text/selector.hpp"

#include <catch2/catch.hpp>

using ninefold::text::Keywords;
using ninefold::text::Selector;

TEST_CASE("every typed word must begin a keyword, in any order and any case") {
    const Keywords keywords{"grey", "rat"};
    CHECK(Selector{"RAT grey"}.fit(keywords) == Selector::Fit::Whole);
    CHECK(Selector{"gr rat"}.fit(keywords) == Selector::Fit::Abbreviated);
    CHECK(Selector{"brown rat"}.fit(keywords) == Selector::Fit::None);
    CHECK(Selector{""}.fit(keywords) == Selector::Fit::None);
}

TEST_CASE("a word that is repeated is tried only once", "[bounds]") {
    std::string line;
    for (int i = 0; i < 1000; ++i) {
        line += "b B ";
    }
    CHECK(Selector{line}.only_word().size() == 1);
}

TEST_CASE("a number picks one match, and none if it is signed or out of range") {
    const std::vector<int> found{10, 20};
    CHECK(Selector{"2.rat"}.counted(found) == std::vector{20});
    CHECK(Selector{"all.rat"}.counted(found) == found);
    for (const char* typed : {"0.rat", "3.rat", "-1.rat", "+1.rat", "99999999999999999999.rat"}) {
        CHECK(Selector{typed}.counted(found).empty());
    }
}
