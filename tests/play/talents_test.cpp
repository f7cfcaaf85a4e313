#include "support/arena.hpp"
#include "support/test_server.hpp"

namespace ninefold::testing {
namespace {

constexpr std::string_view gifted = R"({
    "game": {"progress": {"talent_price": 50}},
    "abilities": [{"id": "yodel", "name": "Yodel", "target": "self", "message": "Hollareedi."}],
    "talents": [{"id": "keen-eye", "name": "Keen Eye", "modifiers": {"hit": 7}},
                {"id": "lungs", "name": "Lungs", "grants": ["yodel"]}],
    "classes": [{"id": "warrior", "talents": [{"level": 2, "one_of": ["keen-eye", "lungs"]}]}]})";

TEST_CASE("a talent is free to choose from its level, and costs coins to change", "[talents]") {
    Arena arena{gifted};
    auto& ann = arena.player("Ann").as("warrior").with_coins(49);
    CHECK_THAT(ann.types("talent keen"), Contains("until level 2"));
    ann.level(2);
    CHECK_THAT(ann.types("score"), Contains("You have a talent to choose."));
    CHECK_THAT(ann.types("talent keen"), Contains("You now have the talent Keen Eye."));
    CHECK(ann->modifier(content::Modifier::Hit) == 7);
    CHECK_THAT(ann.types("talents"), Contains("Keen Eye (yours)"));
    CHECK_THAT(ann.types("yodel"), !Contains("Hollareedi."));

    CHECK_THAT(ann.types("talent buy lungs"), Contains("which you don't have"));
    ann.with_coins(60);
    CHECK_THAT(ann.types("talent lungs"), Contains("talent buy Lungs"));
    CHECK(ann->coins == 60);
    ann.types("talent buy lungs");
    CHECK(ann->coins == 10);
    CHECK(ann->modifier(content::Modifier::Hit) == 0);
    CHECK_THAT(ann.types("skills"), Contains("Yodel"));
    CHECK_THAT(ann.types("yodel"), Contains("Hollareedi."));
    CHECK_THAT(ann.types("help lungs"), Contains("grants Yodel"));
}

TEST_CASE("no talent is chosen in a fight", "[talents]") {
    Arena arena{gifted};
    auto& ann = arena.player("Ann").as("warrior").level(2);
    ann.attacks(arena.npc("troll"));
    CHECK_THAT(ann.types("talent keen"), Contains("Not in the middle of a fight."));
}

TEST_CASE("a talent is saved, and waits while the data lacks it", "[talents][reload]") {
    const std::string data = R"({"talents": [{"id": "one"}, {"id": "two"}],
        "classes": [{"id": "warrior", "talents": [{"level": 1, "one_of": ["one", "two"]}]}]})";
    TestServer server{data};
    server.log_in("Ann").types("talent two");
    server.restart();
    CHECK_THAT(server.log_in("Ann").types("score").saw(), !Contains("Talents"));
    server.restart(data);
    auto& ann = server.log_in("Ann").sends_gmcp(R"(Core.Supports.Set ["Char 1"])");
    CHECK_THAT(ann.types("talents").saw(), Contains("two (yours)"));
    CHECK(std::ranges::any_of(ann.gmcp(), [](const std::string& sent) {
        return sent.find(R"("talents":["two"])") != std::string::npos;
    }));
}

} // namespace
} // namespace ninefold::testing
