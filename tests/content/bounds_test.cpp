#include "content/checking.hpp"

#include <nlohmann/json.hpp>

namespace ninefold::testing {
namespace {

/// `count` copies of a pattern, with commas between. In each, # is its number and @ the next one.
std::string series(int count, std::string_view pattern) {
    std::string all;
    for (int number = 1; number <= count; ++number) {
        all += number > 1 ? "," : "";
        for (const char letter : pattern) {
            const bool counts = letter == '#' || letter == '@';
            all += counts ? std::to_string(number + (letter == '@' ? 1 : 0)) : std::string{letter};
        }
    }
    return all;
}

} // namespace

TEST_CASE("the first 1,000 faults are listed, and the rest are counted") {
    const auto found = load_with(R"({"npcs": [)" + series(2500, "\n1") + "]}").diagnostics;
    REQUIRE(found.listed.size() == 1000);
    CHECK(found.listed.front().line == 2);
    CHECK(found.listed.back().line == 1001);
    CHECK(tally(found) == "2500 errors, 0 warnings");
    CHECK_THAT(to_text(found),
               Catch::EndsWith("... and 1500 more; only the first 1000 faults are shown.\n"));
    const auto json = nlohmann::json::parse(to_json(found));
    CHECK(json["errors"] == 2500);
    CHECK(json["diagnostics"].size() == 1000);
}

TEST_CASE("no number of warnings hides an error") {
    const std::string npcs = series(1200, R"({"id": "n#", "name": "n", "idles": ["{nope}"]})");
    const auto found = load_with(R"({"npcs": [)" + npcs + ", 7]}").diagnostics;
    CHECK(tally(found) == "1 error, 1200 warnings");
    CHECK(found.listed.back().severity == content::Severity::error);
}

TEST_CASE("an entry with no good id still has its other faults reported") {
    const Lines errors = errors_in(R"({"npcs": [{"id": "a b", "name": "a", "level": -1}]})");
    REQUIRE(errors.size() == 2);
    CHECK_THAT(errors[1], Catch::Contains(R"("level" must be)"));
}

TEST_CASE("a small file that would fill the memory is refused") {
    const std::string page(200'000, 'x');
    std::string json;
    SECTION("by a chain of extends that copies a long text") {
        json = R"({"tiers": [)" + series(1000, R"({"id": "t#", "extends": "t@"})") +
               R"(, {"id": "t1001", "extends": "trivial", "description": ")" + page + "\"}]}";
    }
    SECTION("by grades that each copy it") {
        json = R"({"lines": [{"id": "club", "name": "a club", "description": ")" + page +
               R"(", "grades": {)" + series(1000, R"("#": "oak")") + "}}]}";
    }
    SECTION("by a long word that fills many placeholders") {
        json = R"({"lines": [{"id": "club", "name": ")" + series(1000, "{grade}") +
               R"(", "grades": {"1": ")" + page + "\"}}]}";
    }
    SECTION("by a merchant who lists a line over and over") {
        json =
            R"({"lines": [{"id": "l", "name": "a club", "grades": {)" +
            series(1000, R"("#": "oak")") +
            R"(}}], "npcs": [{"id": "m", "name": "m", "merchant": {"levels": [0, 0], "sells": [)" +
            series(40'000, R"("l")") + "]}}]}";
    }
    CHECK_THAT(only_error_in(json), Catch::StartsWith("x.json:1:") &&
                                        Catch::Contains("more memory than 128 MiB plus 16 times"));
}

TEST_CASE("a thousand entries may extend one with a page of text") {
    const GoodData data(R"({"tiers": [)" + series(1000, R"({"id": "t#", "extends": "base"})") +
                        R"(, {"id": "base", "extends": "trivial", "description": ")" +
                        std::string(4000, 'x') + "\"}]}");
    CHECK(data.get(&content::Catalogue::tiers, "t1000").description.size() == 4000);
}

} // namespace ninefold::testing
