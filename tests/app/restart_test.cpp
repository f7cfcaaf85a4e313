// The real program: restarts, recordings, the console, proxies, metrics and backups.

#include "app/game_folders.hpp"
#include "app/serving.hpp"
#include "net/conversation.hpp"

#include <catch2/catch.hpp>

#include <fstream>
#include <thread>

namespace ninefold::testing {
namespace {

using Catch::Contains;
namespace fs = std::filesystem;

/// A server that runs by way of a link, which a test can point at another program.
struct Hosted {
    explicit Hosted(std::string_view settings = "{}", const Words& more = {})
        : folders(R"({"timing": {"round_seconds": 0.2}})", settings) {
        fs::create_symlink(program_path(), link);
        Words words = folders.serving();
        words.insert(words.end(), more.begin(), more.end());
        server.emplace(words, Words{link});
        port = server->port();
    }

    std::pair<int, std::string> admin(const Words& command) {
        Words words{"admin", "--state", folders.state()};
        words.insert(words.end(), command.begin(), command.end());
        Program program(words);
        const std::string said = program.until_closed();
        return {program.exit_status(), said};
    }

    GameFolders folders;
    fs::path home = folders.state().parent_path();
    fs::path link = home / "ninefold";
    std::optional<Program> server;
    int port = 0;
};

TEST_CASE("restarts drop no one, and lose or repeat no line", "[app][restart]") {
    const ScratchFolder keys;
    const std::string key = keys.path() / "key.pem";
    const std::string certificate = keys.path() / "cert.pem";
    Program({"req", "-x509", "-newkey", "ed25519", "-noenc", "-subj", "/CN=a", "-keyout", key,
             "-out", certificate},
            {"openssl"})
        .until_closed();
    Hosted hosted(
        R"({"commands_per_second": 100, "command_burst": 1, "tls": {"port": 0, "key": ")" + key +
        R"(", "certificate": ")" + certificate + "\"}}");
    Client crawler(hosted.port);
    crawler.sends(do_ + mssp);
    crawler.until("\1TLS\2");
    Console secure({"openssl", "s_client", "-quiet", "-connect",
                    "127.0.0.1:" + std::to_string(std::stoi(crawler.until("\1")))});
    for (const char* line : {"Tia", "yes", "open sesame", "open sesame", "human", "warrior"}) {
        secure.types(line);
    }
    secure.until("Exits:");
    Client squeezed(hosted.port);
    squeezed.sends(do_ + mccp2 + "Zip\nyes\nopen sesame\nopen sesame\nhuman\nwarrior\n");
    secure.until("Zip");
    Client halfway(hosted.port);
    halfway.sends("Hal\nyes\nopen sesame\nopen se");
    halfway.until("Repeat password:");

    LoggedInClient ann(hosted.port, "Ann", LoggedInClient::Is::new_here);
    int said = 0;
    for (int restarts = 0; restarts < 2; ++restarts) {
        std::atomic<bool> over = false;
        std::jthread typist([&] {
            for (; !over; std::this_thread::sleep_for(std::chrono::milliseconds{9})) {
                ann.sends("say #" + std::to_string(++said) + "\n");
            }
        });
        hosted.server->signal(SIGUSR2);
        hosted.server->until("restarted");
        over = true;
    }
    const std::string read = ann.types("look");
    int heard = 0;
    for (std::size_t at = 0; (at = read.find("\"#", at)) != std::string::npos; at += 2) {
        REQUIRE(std::stoi(read.substr(at + 2, 9)) == ++heard);
    }
    CHECK(heard == said);

    halfway.sends("same\nhuman\nwarrior\n");
    halfway.until("Exits:");
    secure.types("say through the relay");
    ann.until("through the relay");
    secure.types("quit");
    CHECK_THAT(secure.until_closed(), Contains("Goodbye") && !Contains("unexpected eof"));
    squeezed.sends("quit\n");
    CHECK_THAT(inflated(squeezed.until_closed()),
               Contains("through the relay") && Contains("Goodbye"));
    hosted.server->signal(SIGTERM);
    CHECK(hosted.server->exit_status() == 0);
}

TEST_CASE("a restart is refused for a bad program or bad data, and the game plays on",
          "[app][restart]") {
    Hosted hosted;
    LoggedInClient ann(hosted.port, "Ann", LoggedInClient::Is::new_here);
    const auto refusal = [&] {
        const auto [status, said] = hosted.admin({"restart"});
        CHECK(status == 1);
        CHECK_THAT(ann.types("say here"), Contains("You say"));
        return said;
    };
    fs::remove(hosted.link);
    CHECK_THAT(refusal(), Contains("No such file"));
    fs::create_symlink("/bin/true", hosted.link);
    CHECK_THAT(refusal(), Contains("did not say that it could take over"));

    // This one passes its trial, and then fails, so the old program has to come back.
    fs::remove(hosted.link);
    std::ofstream(hosted.link) << "#!/bin/sh\n[ \"$NINEFOLD_HANDOVER_TRIAL\" ] || set -- \"$@\" "
                                  "--log /dev/null/none\nexec "
                               << program_path() << " \"$@\"\n";
    fs::permissions(hosted.link, fs::perms::owner_all);
    CHECK_THAT(refusal(), Contains("failed after its trial"));

    fs::remove(hosted.link);
    fs::create_symlink(program_path(), hosted.link);
    std::ofstream(hosted.home / "data/edit.json") << R"({"npcs": [{"id": "imp", "levle": 3}]})";
    CHECK_THAT(refusal(), Contains("edit.json:1:"));
    std::ofstream(hosted.home / "data/edit.json")
        << R"({"npcs": [{"id": "newt", "name": "the newt"}]})";
    CHECK(hosted.admin({"restart"}) == std::pair{0, std::string("The server has restarted.\n")});
    hosted.server->until("NPC added: newt");
}

TEST_CASE("a recording spans a restart, and replays after a kill", "[app][replay]") {
    const ScratchFolder folder;
    const std::string file = folder.path() / "game.rec";
    Hosted hosted("{}", {"--record", file});
    LoggedInClient ann(hosted.port, "Ann", LoggedInClient::Is::new_here);
    std::string read = ann.types("north\nkill mouse");
    REQUIRE(hosted.admin({"restart"}).first == 0);
    read += ann.types("score");
    // This restart puts all that came before it in the file.
    REQUIRE(hosted.admin({"restart"}).first == 0);
    hosted.server->signal(SIGKILL);
    hosted.server->exit_status();

    Program replay({"replay", file, "--as", "ann", "--data", hosted.home / "data"});
    for (std::size_t mark = 0; (mark = read.find("\xff\xf9")) != std::string::npos;) {
        read.erase(mark, 2);
    }
    CHECK_THAT(replay.until_closed(), Contains(read) && !Contains("not the"));
    CHECK(replay.exit_status() == 0);
    CHECK(status({"replay", file, "--as", "Bob"}) == 1);
    CHECK(status({"replay", file, "--from", "noon"}) == 2);
}

TEST_CASE("the shell gives roles, and its acts are in the audit log", "[app][staff]") {
    Hosted hosted;
    LoggedInClient ann(hosted.port, "Ann", LoggedInClient::Is::new_here);
    CHECK(status({"grant", "ann", "--role", "emperor", "--state", hosted.folders.state()}) == 1);
    CHECK(status({"grant", "ann", "--role", "builder", "--state", hosted.folders.state()}) == 0);
    ann.until("now a builder");
    ann.types("goto ring");
    LoggedInClient(hosted.port, "Bob", LoggedInClient::Is::new_here).types("ignore ann\nsave");
    hosted.admin({"kick", "bob"});
    CHECK(hosted.admin({"rename", "ann", "Amy"}).first == 0);
    CHECK_THAT(LoggedInClient(hosted.port, "Bob", LoggedInClient::Is::known).types("ignore"),
               Contains("Amy"));
    CHECK_THAT(LoggedInClient(hosted.port, "Amy", LoggedInClient::Is::known).types("admin"),
               Contains("goto"));
    CHECK_THAT(hosted.admin({"audit", "BUILDER"}).second,
               Contains("grant Ann builder") &&
                   Contains("Ann (builder) in fair:green: goto ring") && !Contains("rename"));
    CHECK(hosted.admin({"ban", "nobody"}).first == 1);
    CHECK((fs::status(hosted.folders.state() / "admin.sock").permissions() &
           (fs::perms::group_all | fs::perms::others_all)) == fs::perms::none);
    hosted.admin({"shutdown"});
    CHECK(hosted.server->exit_status() == 0);
    CHECK_THAT(hosted.admin({"status", "--json"}).second, Contains("no server is running"));
}

TEST_CASE("a proxy must say whom it speaks for, and the metrics count refusals", "[app][proxy]") {
    Hosted hosted(R"({"proxies": ["127.0.0.0/8"], "backups": {"every_seconds": 1, "keep": 2}})",
                  {"--metrics-port", "0"});
    hosted.server->until("metrics on http://127.0.0.1:");
    const int metrics = std::stoi(hosted.server->until("\n"));
    hosted.admin({"ban", "192.0.2.0/24"});
    const auto through_proxy = [&](const std::string& bytes) {
        Client client(hosted.port);
        client.sends(bytes);
        client.finishes_sending();
        return client.until_closed();
    };
    CHECK(through_proxy("Ann\r\n").empty());
    CHECK_THAT(through_proxy("PROXY TCP4 192.0.2.7 127.0.0.1 1 2\r\n"), Contains("banned"));
    CHECK_THAT(through_proxy("PROXY TCP4 198.51.100.7 127.0.0.1 1 2\r\nAnn\r\n"),
               Contains("Create Ann?"));
    Client scraper(metrics);
    scraper.sends("GET /metrics HTTP/1.0\r\n\r\n");
    CHECK_THAT(scraper.until_closed(), Contains("ninefold_refusals_total{reason=\"ban\"} 1\n") &&
                                           Contains("{reason=\"proxy\"} 1\n") &&
                                           Contains("ninefold_players 0\n"));

    std::string oldest;
    for (int backups = 0; backups < 4; ++backups) {
        hosted.server->until("backed up to ");
        const std::string folder = hosted.server->until("\n");
        oldest = oldest.empty() ? folder.substr(0, folder.size() - 1) : oldest;
        CHECK(folder.starts_with((hosted.folders.state() / "backups").string()));
    }
    CHECK_FALSE(fs::exists(oldest));
}

} // namespace

} // namespace ninefold::testing
