#include "support/arena.hpp"

#include "ninefold/commands/interpreter.hpp"

#include <algorithm>

using namespace ninefold;
using namespace ninefold::testing;

TEST_CASE("every command has a page of help in the shipped data") {
    const auto catalogue = shipped_data();
    for (const std::string_view name : commands::command_names(catalogue->game)) {
        CAPTURE(name);
        CHECK(std::ranges::any_of(catalogue->help, [&](const content::HelpTopic& topic) {
            return catalogue->spelling(topic.id) == name ||
                   std::ranges::count(topic.keywords, name) > 0;
        }));
    }
}

TEST_CASE("help covers every class, race, style, ability and effect") {
    Arena arena{shipped_data()};
    auto& ann = arena.player("Ann");
    const auto check_each = [&](const auto& table) {
        for (const auto& entry : table) {
            CAPTURE(entry.name);
            CHECK_THAT(ann.types("help " + entry.name),
                       Contains(entry.name, Catch::CaseSensitive::No) && !Contains("no help") &&
                           !Contains("That could be"));
        }
    };
    check_each(arena.content().classes);
    check_each(arena.content().races);
    check_each(arena.content().styles);
    check_each(arena.content().abilities);
    check_each(arena.content().effects);
}

TEST_CASE("help takes abbreviations, and searches or suggests on a miss") {
    Arena arena{R"({"help": [
        {"id": "attack", "keywords": ["kill"], "description": "Starts a brawl."},
        {"id": "weather", "description": "It rains."}, {"id": "weathering", "description": "Looms."}]})"};
    auto& ann = arena.player("Ann");
    CHECK_THAT(ann.types("help k"), Contains("Starts a brawl."));
    CHECK_THAT(ann.types("help weather"), Contains("It rains."));
    CHECK_THAT(ann.types("help weath"), Contains("weather or weathering"));
    CHECK_THAT(ann.types("help brawl"), Contains("comes up under attack"));
    CHECK_THAT(ann.types("help waether"), Contains("Did you mean weather?"));
    CHECK_THAT(ann.types("help races"), Contains("gnome and human"));
}
