// A game that is not the valley: what is built in, its own words, and `ninefold new game`.

#include "app/serving.hpp"
#include "support/arena.hpp"

#include "ninefold/content/load.hpp"

#include <fstream>
#include <regex>

namespace ninefold::testing {
namespace {

/// The least that anyone could write, with more keys for `game` and more sections.
Data station(const std::string& game = {}, const std::string& sections = {}) {
    const ScratchFolder folder;
    std::ofstream(folder.path() / "game.json")
        << R"({"game": {"name": "Station", "start_room": "deck:lock")" << game << "}, " << sections
        << R"("classes": [{"id": "marine", "health": 20, "sp": 5}], "area": {"id": "deck"}, "rooms": [
              {"id": "lock", "name": "Airlock", "exits": {"north": "hold"}},
              {"id": "hold", "name": "Hold", "exits": {"south": "lock"}}]})";
    const content::Loaded loaded = content::load(folder.path());
    REQUIRE(content::to_text(loaded.diagnostics).empty());
    return loaded.catalogue;
}

/// All that a player can read of the rules, without going anywhere.
std::string every_page(Arena& arena) {
    auto& ann = arena.player("Ann");
    for (const content::HelpTopic& topic : arena.content().help) {
        ann.types("help " + std::string(arena.content().spelling(topic.id)));
    }
    for (const content::Social& social : arena.content().socials) {
        ann.types(social.name);
    }
    for (const char* line : {"help", "commands", "score", "worth", "train", "prompt", "config"}) {
        ann.types(line);
    }
    return ann.saw() + ann.prompt();
}

std::string first_match(const std::string& text, const char* pattern) {
    std::smatch found;
    return std::regex_search(text, found, std::regex(pattern, std::regex::icase)) ? found.str()
                                                                                  : "";
}

TEST_CASE("a name, a class and a room are a game, with no word of the valley", "[own game]") {
    Arena arena{station()};
    const std::string pages = every_page(arena);
    CHECK_THAT(pages, Contains("Strength") && Contains("speedwalk"));
    CHECK(first_match(pages, "valley|millford|ninefold|ferry|sexton|proving|river").empty());
}

TEST_CASE("a game's words reach every command, message and page", "[own game]") {
    Arena arena{station(R"(, "words": {"coin": "credit", "strength": "muscle", "health": "hull",
                                       "spell_points": "power", "sp": "PW"})")};
    CHECK(first_match(every_page(arena), R"(.{0,30}\b(coins?|strength|health|sp)\b)") == "");
    auto& cat = arena.player("Cat").with_coins(9);
    auto& bob = arena.player("Bob");
    CHECK_THAT(cat.types("give 5 credits bob"), Contains("5 credits"));
    CHECK(bob->coins == 5);
    cat->player->stat_points = 1;
    CHECK_THAT(cat.types("train muscle"), Contains("Your muscle is now"));
    CHECK_THAT(cat.types("say my coins"), Contains("my coins"));
}

TEST_CASE("a command that is switched off is neither run nor spoken of", "[own game]") {
    Arena arena{station(R"(, "disabled_commands": ["recall", "wave"])")};
    auto& bob = arena.player("Bob");
    CHECK(bob.types("recall").starts_with(bob.types("xyzzy").substr(0, 4)));
    CHECK_THAT(bob.types("socials"), !Contains("wave"));
    CHECK_THAT(every_page(arena), !Contains("'recall'"));
}

TEST_CASE("a game replaces a built-in entry by its id, and changes one figure", "[own game]") {
    Arena arena{station(R"(, "timing": {"round_seconds": 3})",
                        R"("help": [{"id": "combat", "description": "Shoot first."}],)")};
    CHECK_THAT(arena.player("Ann").types("help combat"), Contains("Shoot first."));
    CHECK(arena.content().game.figures.timing.round == 3s);
    CHECK(arena.content().game.figures.timing.grudge == 60s);
}

TEST_CASE("new game writes a short game that checks, tests and plays", "[own game][app]") {
    const ScratchFolder folder;
    const std::string game = folder.path() / "game";
    REQUIRE(status({"new", "game", game}) == 0);
    CHECK(status({"new", "game", game}) == 1);
    CHECK_THAT(Program({"check", "--data", game}).until_closed(), Contains("0 errors, 0 warnings"));
    CHECK(status({"test", "--data", game}) == 0);
    std::ptrdiff_t lines = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(game)) {
        if (entry.is_regular_file()) {
            std::ifstream file(entry.path());
            lines += std::count(std::istreambuf_iterator<char>(file), {}, '\n');
        }
    }
    CHECK(lines <= 400);

    Program server(serving(folder, game));
    Client ann(server.port());
    ann.sends("Ann\r\nyes\r\nopen sesame\r\nopen sesame\r\nislander\r\nkeeper\r\n");
    CHECK_THAT(ann.until(prompt_end), Contains("Lighthouse Porch"));
}

TEST_CASE("a game with no races asks for none, after its own greeting", "[own game][app]") {
    const ScratchFolder folder;
    std::filesystem::create_directory(folder.path() / "data");
    std::ofstream(folder.path() / "data/game.json")
        << R"({"game": {"name": "Station", "start_room": "deck:lock", "greeting": ["* DOCKING *"]},
               "classes": [{"id": "marine", "health": 20}], "area": {"id": "deck"},
               "rooms": [{"id": "lock", "name": "Airlock"}]})";
    Program server(serving(folder, folder.path() / "data"));
    Client ann(server.port());
    ann.sends("Ann\r\nyes\r\nopen sesame\r\nopen sesame\r\nmarine\r\n");
    CHECK_THAT(ann.until(prompt_end),
               Contains("* DOCKING *") && Contains("Airlock") && !Contains("Race"));
}

} // namespace
} // namespace ninefold::testing
