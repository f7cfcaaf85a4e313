#include "app/game_folders.hpp"

#include <catch2/catch.hpp>

#include <csignal>
#include <fstream>
#include <sstream>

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

TEST_CASE("installing again marks the unedited files that are no longer shipped", "[app]") {
    const ScratchFolder prefix;
    install_to(prefix.path());
    const auto copy = prefix.path() / "share/ninefold/data";
    std::ofstream(copy / "areas/old.json") << "{}";
    install_to(prefix.path());
    CHECK_FALSE(std::filesystem::exists(copy / "areas/old.json"));
    CHECK(text_of_file(copy / "areas/old.json.dropped") == "{}");
    CHECK(std::filesystem::exists(copy / "server.json"));
}

TEST_CASE("the installed manual page has every subcommand and option", "[app]") {
    const ScratchFolder prefix;
    install_to(prefix.path());
    std::string manual =
        Program({prefix.path() / "share/man/man6/ninefold.6.gz"}, {"zcat"}).until_closed();
    std::erase(manual, '\\');

    const std::string help = Program({"--help"}).until_closed();
    std::istringstream rows(help.substr(help.find("Subcommands:\n")));
    std::string row;
    std::getline(rows, row);
    int options = 0;
    for (std::string subcommand; rows >> subcommand && std::getline(rows, row);) {
        CHECK_THAT(manual, Contains(".B " + subcommand) || Contains(".BI " + subcommand) ||
                               Contains(".BR " + subcommand) || Contains(".BI \"" + subcommand));
        std::istringstream words(Program({subcommand, "--help"}).until_closed());
        for (std::string word; words >> word;) {
            if (word.starts_with("--")) {
                CHECK_THAT(manual, Contains(word.substr(0, word.find_first_of(",;."))));
                ++options;
            }
        }
    }
    CHECK(options > 0);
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
