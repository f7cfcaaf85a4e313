#include "support/harness.hpp"
#include "support/paths.hpp"

#include <catch2/catch.hpp>

#include <fstream>

namespace ninefold::testing {

TEST_CASE("sim prints its results, and a bad scenario or bad usage has its own status", "[app]") {
    const ScratchFolder folder;
    const std::string file = folder.path() / "fight.json";
    const auto [scenario, flag, status, output] =
        GENERATE(table<std::string, std::string, int, std::string>({
            {R"({"fights": 3, "sides": [[{"npc": "ogre"}], [{"npc": "rat"}]]})", "--json", 0,
             R"("fights": 3)"},
            {R"({"sides": [[{"npc": "ogre"}], [{"npc": "rat"}]]})", "--transcript", 1, "only NPCs"},
            {R"({"sides": 1})", "--json", 1, "fight.json:1:11: error:"},
            {"{}", "--threads=0", 2, "--threads"},
        }));
    std::ofstream{file} << scenario;
    Program sim({"sim", file, flag, "--data", checkout_path("tests/data")});
    CHECK_THAT(sim.until_closed(), Catch::Contains(output));
    CHECK(sim.exit_status() == status);
}

TEST_CASE("balance writes its report, or says why it cannot", "[app]") {
    const ScratchFolder folder;
    const bool possible = GENERATE(true, false);
    const std::string report = folder.path() / (possible ? "report.html" : "absent/report.html");
    Program balance({"balance", "--npc", "rat", "--levels", "1,2", "--classes", "mage,thief",
                     "--fights", "2", "--output", report, "--data", checkout_path("tests/data")});
    CHECK_THAT(balance.until_closed(),
               Catch::Contains(possible ? "Who can beat the rat" : "cannot write " + report));
    CHECK(balance.exit_status() == (possible ? 0 : 1));
    CHECK(std::filesystem::exists(report) == possible);
}

} // namespace ninefold::testing
