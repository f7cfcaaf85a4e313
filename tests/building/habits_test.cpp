// The commands that players bring from other games.

#include "support/arena.hpp"

namespace ninefold::testing {
namespace {

TEST_CASE("a whisper reaches one, and a shout the area", "[commands]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& bob = arena.player("Bob");
    auto& cat = arena.player("Cat");
    auto& dan = arena.player("Dan").in("den");
    auto& eve = arena.player("Eve").in("sand");
    ann.types("whisper bob {red}psst");
    ann.types("shout oi");
    CHECK_THAT(bob.saw(), Contains("{red}psst"));
    CHECK_THAT(cat.saw(), Contains("whispers something") && !Contains("psst"));
    CHECK_THAT(dan.saw(), Contains("Ann shouts"));
    CHECK_THAT(eve.saw(), !Contains("shouts"));
}

TEST_CASE("report tells the room one's vitals", "[commands]") {
    Arena arena;
    auto& bob = arena.player("Bob");
    arena.player("Ann").with_health(7).types("report");
    CHECK_THAT(bob.saw(), Contains("I have 7/"));
}

TEST_CASE("brief leaves out descriptions on the way, but not from look", "[commands]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    ann.types("brief");
    CHECK_THAT(ann.types("north"), Contains("The Field") && !Contains("An open field."));
    CHECK_THAT(ann.types("look"), Contains("An open field."));
}

TEST_CASE("nofollow sheds followers and refuses more", "[commands]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& bob = arena.player("Bob");
    bob.types("follow ann");
    ann.types("nofollow");
    CHECK_THAT(bob.types("follow ann"), Contains("wants no followers"));
    ann.types("north");
    CHECK(bob.is_in("yard"));
}

TEST_CASE("a short form that a newer command begins with keeps its meaning", "[commands]") {
    const auto [shortened, meaning] = GENERATE(table<std::string, std::string>({{"ea", "east"},
                                                                                {"no", "north"},
                                                                                {"sou", "south"},
                                                                                {"ti", "title"},
                                                                                {"wh", "who"},
                                                                                {"sa", "say"},
                                                                                {"k", "kill"},
                                                                                {"rep", "reply"},
                                                                                {"sh", "sheathe"},
                                                                                {"li", "list"},
                                                                                {"rec", "recall"},
                                                                                {"do", "down"},
                                                                                {"f", "flee"},
                                                                                {"p", "put"},
                                                                                {"b", "buy"}}));
    Arena one;
    Arena other;
    CHECK(one.player("Ann").types(shortened) == other.player("Ann").types(meaning));
}

TEST_CASE("an ability keeps a name that a newer command has too", "[commands]") {
    Arena arena{R"({"abilities": [{"id": "shout", "target": "self", "message": "A war cry!"}],
                    "classes": [{"id": "commoner", "abilities": {"shout": 1}}]})"};
    auto& ann = arena.player("Ann");
    ann.types("shout");
    arena.next_round();
    CHECK_THAT(ann.saw(), Contains("A war cry!"));
}

} // namespace
} // namespace ninefold::testing
