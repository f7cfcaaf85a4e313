#include "app/game_folders.hpp"

#include <catch2/catch.hpp>

#include <csignal>
#include <fstream>

namespace ninefold::testing {
namespace {

using Catch::Contains;

void install_to(const std::filesystem::path& prefix) {
    const auto build = std::filesystem::path(program_path()).parent_path();
    Program cmake({"--install", build, "--prefix", prefix}, {"env", "-u", "DESTDIR", "cmake"});
    INFO(cmake.until_closed());
    REQUIRE(cmake.exit_status() == 0);
}

} // namespace

TEST_CASE("an installed server finds its data, and installing again keeps edits", "[app]") {
    const ScratchFolder root;
    const bool in_usr = GENERATE(true, false);
    const auto prefix = root.path() / (in_usr ? "usr" : "opt");
    const auto data = (in_usr ? root.path() : prefix) / "etc/ninefold";
    install_to(prefix);
    const std::string edited = "// Edited.\n" + text_of_file(data / "server.json");
    std::ofstream(data / "server.json") << edited;
    install_to(prefix);
    CHECK(text_of_file(data / "server.json") == edited);

    const std::string home = root.path() / "home";
    Program server({"serve", "--port", "0"},
                   {"env", "-u", "XDG_STATE_HOME", "HOME=" + home, prefix / "bin/ninefold"});
    CHECK_THAT(server.until(", seed"),
               Contains("data in " + std::filesystem::canonical(data).string()) &&
                   Contains("state in " + home + "/.local/state/ninefold"));
    LoggedInClient ann(server.port(), "Ann", LoggedInClient::Is::new_here);
    ann.sends("north\nkill dummy\n");
    CHECK_THAT(ann.until("Health:"), Contains("dummy"));
}

TEST_CASE("the log file rotates, and no text can forge a line in it", "[app]") {
    const GameFolders folders;
    const ScratchFolder logs;
    const auto log = logs.path() / "ninefold.log";
    std::ofstream(log) << "old";
    std::filesystem::resize_file(log, std::uintmax_t{10} * 1024 * 1024);

    const std::string forgery = "x\r\n\x1b[2K\u2028forged";
    std::vector<std::string> words = folders.serving();
    *std::ranges::find(words, folders.state().string()) += forgery;
    words.insert(words.end(), {"--log", log});
    Program server(words);
    LoggedInClient(server.port(), "Ann", LoggedInClient::Is::new_here).types("say " + forgery);
    server.signal(SIGTERM);
    REQUIRE(server.exit_status() == 0);

    CHECK(text_of_file(logs.path() / "ninefold.1.log").starts_with("old"));
    CHECK_THAT(text_of_file(log), Contains("statexforged, seed") && Contains("Ann logged in") &&
                                      !Contains("\nforged"));
}

} // namespace ninefold::testing
