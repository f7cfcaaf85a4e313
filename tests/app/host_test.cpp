#include "app/game_folders.hpp"
#include "app/serving.hpp"

#include <catch2/catch.hpp>
#include <fmt/core.h>

#include <csignal>
#include <fstream>
#include <thread>

namespace ninefold::testing {
namespace {

using Catch::Contains;
namespace fs = std::filesystem;

void add_npc(const fs::path& data, const std::string& id) {
    std::ofstream(data / (id + ".json"))
        << fmt::format(R"({{"npcs": [{{"id": "{}", "name": "a newt"}}]}})", id);
}

/// Adds NPCs that nothing places. Their warnings are several times what a pipe holds, so a server
/// cannot finish starting until the test has read them.
void add_many_warnings(const fs::path& data) {
    std::ofstream file(data / "crowd.json");
    file << R"({"npcs": [{"id": "idler", "name": "an idler"})";
    for (int npc = 0; npc < 900; ++npc) {
        file << fmt::format(R"(, {{"id": "idler{}", "extends": "idler"}})", npc);
    }
    file << "]}";
}

/// Gives whether the file came to hold the text that many times.
bool comes_to_hold(const fs::path& file, std::string_view text, int times) {
    for (int tries = 0; tries < 6000; ++tries) {
        const std::string all = text_of_file(file);
        int found = 0;
        for (auto at = all.find(text); at != std::string::npos; at = all.find(text, at + 1)) {
            ++found;
        }
        if (found >= times) {
            return true;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
    }
    return false;
}

} // namespace

TEST_CASE("SIGHUP, or an edit under --watch, during start-up reloads once play begins", "[app]") {
    const ScratchFolder folder;
    const auto data = copy_of_data(folder);
    add_many_warnings(data);
    const bool watching = GENERATE(false, true);
    Words words = serving(folder, data);
    if (watching) {
        words.emplace_back("--watch");
    }
    Program server(words);
    server.until("warning: ");
    add_npc(data, "newt");
    if (!watching) {
        server.signal(SIGHUP);
    }
    CHECK_THAT(server.until("NPC added: newt"), Contains("listening on"));
    server.signal(SIGTERM);
    CHECK(server.exit_status() == 0);
}

TEST_CASE("--watch follows a data folder that is replaced", "[app]") {
    const ScratchFolder folder;
    const ScratchFolder elsewhere;
    const auto first = copy_of_data(folder);
    const auto second = copy_of_data(elsewhere);
    add_npc(second, "newt");
    const auto link = folder.path() / "current";
    fs::create_directory_symlink(first, link);
    Words words = serving(folder, link);
    words.emplace_back("--watch");
    Program server(words);
    server.port();

    SECTION("by deleting it, and making it again later") {
        fs::remove_all(first);
        server.until("cannot read this folder");
        fs::rename(second, first);
    }
    SECTION("by changing a link to it") {
        fs::create_directory_symlink(second, folder.path() / "next");
        fs::rename(folder.path() / "next", link);
    }
    server.until("NPC added: newt");
    add_npc(link / "areas", "eft");
    server.until("NPC added: eft");
    server.signal(SIGTERM);
    CHECK(server.exit_status() == 0);
}

TEST_CASE("a stdout that no one reads stops neither --log nor a shutdown", "[app]") {
    const ScratchFolder folder;
    const auto data = copy_of_data(folder);
    const auto log = folder.path() / "ninefold.log";
    Words words = serving(folder, data);
    words.insert(words.end(), {"--log", log});
    Program server(words);
    server.port();

    // Each reload logs twenty faults with this long path, which is more than the 64 KiB that a pipe
    // holds in two reloads.
    auto deep = data;
    for (int level = 0; level < 10; ++level) {
        deep /= std::string(200, 'x');
    }
    fs::create_directories(deep);
    std::ofstream(deep / "bad.json") << R"({"npcs": [1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1]})";
    for (int reloads = 1; reloads <= 3; ++reloads) {
        server.signal(SIGHUP);
        REQUIRE(comes_to_hold(log, "reload refused", reloads));
    }
    server.signal(SIGTERM);
    CHECK(server.exit_status() == 0);
}

} // namespace ninefold::testing
