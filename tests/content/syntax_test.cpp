#include "checking.hpp"

#include "ninefold/content/value.hpp"

#include <nlohmann/json.hpp>

using namespace ninefold;
using namespace ninefold::testing;
using Catch::Contains;
using Catch::StartsWith;

TEST_CASE("a slip of syntax is named, where it was made") {
    const auto [json, start] = GENERATE(table<std::string, std::string>({
        {R"({"npcs": [],})", "x.json:1:12: error: trailing comma before '}'"},
        {"{\"help\": [{\"id\": \"a\"}, // last\n]}",
         "x.json:1:22: error: trailing comma before ']'"},
        {"{\"npcs\": []\n \"items\": []}", "x.json:1:12: error: a comma is missing"},
        {R"({“npcs”: []})", "x.json:1:2: error: curly quotes"},
        {R"({"npcs”: []})", "x.json:1:7: error: curly quotes"},
        {R"({"npcs”: [], "items": []})", "x.json:1:7: error: curly quotes"},
        {R"({'npcs': []})", "x.json:1:2: error: single quotes"},
        {R"({npcs: []})", "x.json:1:2: error: a key must be in double quotes"},
        {R"({"npcs" []})", "x.json:1:9: error: expected ':'"},
        {R"({"npcs": })", "x.json:1:10: error: expected a value"},
        {R"({"format": True})", "x.json:1:12: error: \"True\" is not a value"},
        {R"({"format": .5})", "x.json:1:12: error: \".5\" is not a number"},
        {R"({"format": 01})", "x.json:1:12: error: \"01\" is not a number"},
        {R"({"format": 1.2.3})", "x.json:1:12: error: \"1.2.3\" is not a number"},
        {R"({"format": 1e999})", "x.json:1:12: error: \"1e999\" is not a number"},
        {R"({"$schema": "a "b" c"})", "x.json:1:16: error: this quote ends the text early"},
        {"{\"$schema\": \"a\nb\"}", "x.json:1:13: error: this text has no closing quote"},
        {R"({"$schema": "C:\data"})", "x.json:1:16: error: a backslash inside text"},
        {R"({"$schema": "\ud800"})", "x.json:1:13: error: this text has a bad \\u escape"},
        {"{\"npcs\": [\n{}}", "x.json:2:3: error: expected ',' or ']' for the '[' on line 1"},
        {R"({"npcs": [)", "x.json:1:10: error: the file ends before this is closed with ']'"},
        {R"({} })", "x.json:1:4: error: there is more here after the end"},
        {"{/* never", "x.json:1:2: error: this comment is never closed"},
        {"# note\n{}", "x.json:1:1: error: a comment starts with //"},
        {"{\u00A0}", "x.json:1:2: error: a no-break space"},
        {"", "x.json:1:1: error: the file is empty"},
        {" // nothing\n", "x.json:1:1: error: the file is empty"},
        {"{\"$schema\": \"caf\xE9\"}", "x.json:1:17: error: this text is not UTF-8"},
        {std::string("\xFF\xFE{\0}\0", 6), "x.json:1:1: error: the file is UTF-16"},
        {"[]", "x.json:1:1: error: this must be an object of sections"},
    }));
    CHECK_THAT(only_error_in(json), StartsWith(start));
}

TEST_CASE("reading goes on past a slip whose meaning is plain") {
    const Lines errors = errors_in(R"({"npcs": [
{"id": "a", "name": “the ant”,},
{"id": "b" "name": "the bee", "level": -1}]})");
    REQUIRE(errors.size() == 4);
    CHECK_THAT(errors[0], StartsWith("x.json:2:21: error: curly quotes"));
    CHECK_THAT(errors[1], StartsWith("x.json:2:30: error: trailing comma"));
    CHECK_THAT(errors[2], StartsWith("x.json:3:11: error: a comma is missing"));
    CHECK_THAT(errors[3], StartsWith("x.json:3:40: error: \"level\" must be from 0 to 1000"));
}

TEST_CASE("a repeated key names the first one too") {
    CHECK(only_error_in("{\"npcs\": [],\n\"npcs\": []}") ==
          "x.json:2:1: error: duplicate key \"npcs\"; the first is at x.json:1");
}

TEST_CASE("nesting is refused past 64 levels, however deep it goes") {
    const auto nested = [](std::size_t depth) {
        content::Report report;
        const auto& source =
            report.add_source("x", std::string(depth, '[') + std::string(depth, ']'));
        return content::parse_json(source, report).has_value();
    };
    CHECK(nested(64));
    CHECK_FALSE(nested(65));
    CHECK(only_error_in(std::string(500'000, '[')) ==
          "x.json:1:65: error: this is nested deeper than 64 levels");
}

TEST_CASE("no damage to a file's bytes goes unreported or breaks the reader") {
    const std::string good =
        R"({"a": [1, -2.5e3, true, null, "x\n\u00e9"], /* c */ "b": {"c": false}})";
    for (std::size_t at = 0; at < good.size(); ++at) {
        for (const char* put :
             {"", "\"", ",", ":", "{", "]", "\\", "/", "0", "-", "“", "”", "\n"}) {
            for (const std::string& rest : {good.substr(at + 1), std::string()}) {
                const std::string text = good.substr(0, at) + put + rest;
                content::Report report;
                content::parse_json(report.add_source("x", text), report);
                CAPTURE(text);
                REQUIRE(report.diagnostics().empty() == nlohmann::json::accept(text, true));
            }
        }
    }
}

TEST_CASE("a fault is shown with its line and a caret") {
    const auto shown = [](const std::string& json) { return to_text(load_with(json).diagnostics); };
    CHECK(shown("{\r\n  \"format\": 0\r\n}") ==
          "x.json:2:13: error: \"format\" must be at least 1, not 0\n"
          "    2 |   \"format\": 0\n"
          "      |             ^\n");

    SECTION("under tabs, accents and wide characters") {
        CHECK(shown("{\t/*é龍*/\"format\":0}") ==
              "x.json:1:18: error: \"format\" must be at least 1, not 0\n"
              "    1 | {\t/*é龍*/\"format\":0}\n"
              "      |  \t                ^\n");
    }
    SECTION("in a very long line") {
        const std::string gap(100'000, ' ');
        const auto fault =
            load_with("{" + gap + "\"format\": 0" + gap + "}").diagnostics.listed.at(0);
        CHECK(fault.column == 100'012);
        CHECK(fault.excerpt.size() < 120);
        CHECK(fault.excerpt.at(fault.caret.size() - 1) == '0');
    }
    SECTION("without the file's own terminal escapes") {
        CHECK_THAT(shown("{\"\x1b[2J\": 1, \"\\u001b[2J\": 2}"), !Contains("\x1b"));
    }
}

TEST_CASE("diagnostics can be had as JSON") {
    const auto report = nlohmann::json::parse(to_json(load_with(R"({"npc": []})").diagnostics));
    CHECK(report == nlohmann::json::parse(R"({"errors": 1, "warnings": 0, "diagnostics": [
        {"severity": "error", "file": "x.json", "line": 1, "column": 2,
         "message": "unknown section \"npc\"", "suggestion": "npcs"}]})"));
}
