// `ninefold test`, on the shipped walkthroughs and on the recipes in the docs.

#include "app/serving.hpp"

#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include <fstream>

namespace ninefold::testing {
namespace {

using Catch::Contains;

struct Tested {
    std::string output;
    int status = 0;
};

Tested test_data(const std::filesystem::path& data, std::vector<std::string> arguments = {}) {
    arguments.insert(arguments.begin(), {"test", "--data", data});
    Program program(arguments);
    return {program.until_closed(), program.exit_status()};
}

TEST_CASE("the shipped walkthroughs, a new area's and every recipe's all pass", "[app][triggers]") {
    const ScratchFolder folder;
    const auto data = copy_of_data(folder);
    REQUIRE(status({"new", "area", "crypt", "--data", data}) == 0);
    std::ifstream page(checkout_path("docs/recipes.md"));
    std::ofstream recipe;
    int recipes = 0;
    for (std::string line; std::getline(page, line);) {
        if (line == "```json") {
            recipe.open(data / ("recipe-" + std::to_string(++recipes) + ".json"));
        } else if (line == "```") {
            recipe.close();
        } else if (recipe.is_open()) {
            recipe << line << '\n';
        }
    }
    const auto [output, code] = test_data(data, {"--json"});
    CAPTURE(output);
    CHECK(code == 0);
    const auto results = nlohmann::json::parse(output.substr(output.rfind("{\"passed\"")));
    CHECK(recipes == 10);
    CHECK(results["passed"] >= 3 + 1 + recipes);
    CHECK_THAT(output, Contains("crypt:first-steps") && Contains("millford:bell-rope") &&
                           !Contains("can't work"));
}

TEST_CASE("a walkthrough that fails says where, and what was read instead", "[app][triggers]") {
    const ScratchFolder folder;
    const auto data = copy_of_data(folder);
    std::ofstream(data / "lost.json")
        << R"({"walkthroughs": [{"id": "lost", "players": [{"class": "mage"}], "steps": [
  {"type": "north", "see": "The Practice   Yard"},
  {"type": "south", "see": "The Moon"}]}]})";
    const auto [output, code] = test_data(data, {"lost"});
    CHECK(code == 1);
    CHECK_THAT(
        output,
        Contains(R"(lost.json:3:3: error: walkthrough "lost": Ann did not see "The Moon")") &&
            Contains("> The Shrine of the First Bell") && Contains("0 passed, 1 failed"));

    const auto result =
        nlohmann::json::parse(test_data(data, {"lost", "--json"}).output)["walkthroughs"][0];
    CHECK(result["passed"] == false);
    CHECK(result["step"] == 2);
    CHECK(result["line"] == 3);
    CHECK(test_data(data, {"millford"}).status == 0);
    CHECK_THAT(test_data(data, {"lots"}).output, Contains(R"(did you mean "lost"?)"));
}

TEST_CASE("the simulator runs triggers", "[app][triggers]") {
    const ScratchFolder folder;
    const auto data = copy_of_data(folder);
    std::ofstream(data / "imp.json")
        << R"({"npcs": [{"id": "imp", "name": "the imp", "level": 1, "triggers": [
        {"on": ["fight_start"], "actions": [{"do": "spawn", "npc": "millford:rat"}]},
        {"on": ["round"], "actions": [{"do": "damage", "amount": 9000}]}]}]})";
    std::ofstream(folder.path() / "fight.json")
        << R"({"fights": 5, "sides": [[{"class": "warrior", "level": 3}], [{"npc": "imp"}]]})";
    Program sim({"sim", folder.path() / "fight.json", "--data", data, "--json"});
    CHECK_THAT(sim.until_closed(), Contains("\"rounds\": 5,"));
    CHECK(sim.exit_status() == 0);
}

} // namespace
} // namespace ninefold::testing
