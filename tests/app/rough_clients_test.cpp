#include "app/game_folders.hpp"

#include <catch2/catch.hpp>

#include <csignal>
#include <list>
#include <thread>

namespace ninefold::testing {
namespace {

using Catch::Contains;

/// A running server with one well-behaved player.
struct BusyFair {
    std::ptrdiff_t open_files() const {
        const std::filesystem::directory_iterator files("/proc/" + std::to_string(server.id()) +
                                                        "/fd");
        return std::distance(begin(files), end(files));
    }

    /// Ann plays on, and the server stops cleanly, which under ASan means without a leak.
    void check_all_is_well() {
        CHECK_THAT(ann.types("save"), Contains("Saved."));
        server.signal(SIGTERM);
        INFO(server.until_closed());
        CHECK(server.exit_status() == 0);
    }

    GameFolders folders;
    Program server{folders.serving()};
    int port = server.port();
    LoggedInClient ann{port, "Ann", LoggedInClient::Is::new_here};
};

} // namespace

TEST_CASE_METHOD(BusyFair, "a client may send a byte at a time", "[app][rough]") {
    Client slow(port);
    const std::string bytes =
        "Bob\r\nyes\r\n\xff\xfd\x19open sesame\r\nopen sesame\r\nhuman\r\nmage\r\nsay café\r\n";
    for (const char byte : bytes) {
        slow.sends({&byte, 1});
        std::this_thread::sleep_for(std::chrono::milliseconds{2});
    }
    CHECK_THAT(ann.until("café"), Contains("Bob"));
    check_all_is_well();
}

TEST_CASE_METHOD(BusyFair, "a flood waits in its sender's own buffers", "[app][rough]") {
    LoggedInClient bob(port, "Bob", LoggedInClient::Is::new_here);
    bob.sends(std::string(1'000'000, 'x'));
    CHECK_THAT(bob.types(""), Contains("too long"));

    // Many lines, or one that never ends.
    const char byte = GENERATE('\n', 'x');
    CHECK(bob.floods(std::string(65'536, byte), 64'000'000));
    check_all_is_well();
}

TEST_CASE_METHOD(BusyFair, "clients that vanish at any step of a login leave nothing behind",
                 "[app][rough]") {
    const auto files_before = open_files();
    const std::vector<std::pair<std::string, std::string>> steps{
        {"Name: ", "Bob\n"},           {"\xff\xf9", "yes\n"}, {"password: ", "open sesame\n"},
        {"\xff\xf9", "open sesame\n"}, {"Race: ", "human\n"}, {"Class: ", "mag"}};
    for (std::size_t visit = 0; visit < 120; ++visit) {
        Client ghost(port);
        if (visit % 2 == 0) {
            ghost.will_vanish();
        }
        for (std::size_t step = 0; step < visit % (steps.size() + 1); ++step) {
            ghost.until(steps[step].first);
            ghost.sends(steps[step].second);
        }
    }
    // This one goes while its password is being checked.
    Client(port).sends("Ann\nnot her password\n");

    // A connection takes no file until the server accepts it, so the count could rise again after
    // it had fallen. Connections are accepted in order: once this one is greeted, all have been.
    Client(port).until("Name: ");

    auto files_after = open_files();
    for (int tries = 0; tries < 600 && files_after > files_before; ++tries) {
        std::this_thread::sleep_for(std::chrono::milliseconds{100});
        files_after = open_files();
    }
    CHECK(files_after <= files_before);
    CHECK_THAT(LoggedInClient(port, "Bob", LoggedInClient::Is::new_here).types("look"),
               Contains("Ann is here"));
    check_all_is_well();
}

TEST_CASE_METHOD(BusyFair, "a player who reconnects in a loop keeps one body", "[app][rough]") {
    LoggedInClient(port, "Bob", LoggedInClient::Is::new_here).types("buy trinket");
    for (int visit = 0; visit < 8; ++visit) {
        LoggedInClient bob(port, "Bob", LoggedInClient::Is::known);
        bob.will_vanish();
        bob.types("give 1 coins ann");
    }
    CHECK_THAT(ann.types("give 1 coins 2.bob"), Contains("You have 28 coins"));
    check_all_is_well();
}

TEST_CASE_METHOD(BusyFair, "what one turn tells a crowd reaches them all", "[app][rough]") {
    std::list<Client> crowd;
    while (crowd.size() < 100) {
        crowd.emplace_back(port).until("Name: ");
    }
    server.signal(SIGTERM);
    for (Client& client : crowd) {
        CHECK_THAT(client.until_closed(), Contains("shutting down"));
    }
}

TEST_CASE("the server raises its file limit, and when full says so and plays on", "[app][rough]") {
    const GameFolders folders;
    // Of 100 files it keeps half back, which leaves more connections than the 32 it began with.
    Program server(folders.serving(), {"prlimit", "--nofile=32:100", program_path()});
    const int port = server.port();
    LoggedInClient ann(port, "Ann", LoggedInClient::Is::new_here);
    std::list<Client> crowd;
    while (crowd.size() < 49) {
        crowd.emplace_back(port).until("Name: ");
    }

    // There are more of these than spare files, so the last must wait for the server to drop the
    // first. Meanwhile it has files left for its own work.
    std::list<Client> late;
    while (late.size() < 60) {
        late.emplace_back(port);
    }
    std::string log = server.until("the server is full at 50 connections");
    server.signal(SIGHUP);
    for (Client& client : late) {
        REQUIRE_THAT(client.until_closed(), Contains("The server is full."));
    }
    log += server.until("reloaded");

    CHECK_THAT(ann.types("save"), Contains("Saved."));
    ann.sends("quit\n");
    ann.until_closed();
    CHECK_THAT(LoggedInClient(port, "Ann", LoggedInClient::Is::known).types("look"),
               Contains("Fair Green"));
    server.signal(SIGTERM);
    log += server.until_closed();
    CHECK_THAT(log, !Contains("Too many open files"));
}

} // namespace ninefold::testing
