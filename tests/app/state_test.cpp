#include "app/game_folders.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>
#include <sys/resource.h>

#include <csignal>

namespace ninefold::testing {
namespace {

using Catch::Contains;

SQLite::Database database_of(const GameFolders& folders) {
    std::filesystem::create_directories(folders.state());
    return {(folders.state() / "ninefold.db").string(),
            SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE};
}

void restore_format_1(const GameFolders& folders) {
    database_of(folders).exec(text_of_file(checkout_path("tests/app/fair/state-1.sql")));
}

/// Each value in Ann's record by its path, but for those that change as time passes.
nlohmann::json lasting_values(const GameFolders& folders) {
    const std::string record = database_of(folders)
                                   .execAndGet("SELECT record FROM characters WHERE name = 'Ann'")
                                   .getString();
    const auto values = nlohmann::json::parse(record).flatten();
    nlohmann::json lasting;
    for (const auto& value : values.items()) {
        if (!(Contains("/ms_") || Contains("/vitals/") || Contains("/effects"))
                 .match(value.key())) {
            lasting[value.key()] = value.value();
        }
    }
    return lasting;
}

/// Every write by the server past this many bytes of a file fails, as on a full disk.
void limit_file_size(const Program& server, rlim_t bytes) {
    rlimit size{};
    ::getrlimit(RLIMIT_FSIZE, &size);
    size.rlim_cur = std::min(bytes, size.rlim_max);
    REQUIRE(::prlimit(server.id(), RLIMIT_FSIZE, &size, nullptr) == 0);
}

} // namespace

TEST_CASE("a state folder of format 1 opens whole", "[app][saves]") {
    const GameFolders folders;
    restore_format_1(folders);
    const nlohmann::json before = lasting_values(folders);
    Program server(folders.serving());
    const int port = server.port();

    LoggedInClient ann(port, "Ann", LoggedInClient::Is::known);
    CHECK_THAT(ann.types("look"), Contains("The Shrine") && Contains("your pet") &&
                                      Contains("your mount") && Contains("4526 coins"));
    CHECK_THAT(ann.types("equipment"), Contains("sharpened, accuracy") && Contains("spiked"));
    CHECK_THAT(ann.types("look in satchel"), Contains("a trinket"));
    CHECK_THAT(ann.types("quests"), Contains("1 finished") && Contains("1 of 3"));
    CHECK_THAT(ann.types("alias"), Contains("kill mouse"));

    LoggedInClient bob(port, "Bob", LoggedInClient::Is::known, "bob password");
    CHECK_THAT(bob.types("north\nloot"), Contains("You have 5003 coins"));

    server.signal(SIGTERM);
    REQUIRE(server.exit_status() == 0);
    const nlohmann::json after = lasting_values(folders);
    for (const auto& value : before.items()) {
        CAPTURE(value.key());
        CHECK(after.at(value.key()).dump() == value.value().dump());
    }
}

TEST_CASE("while the disk takes nothing, play goes on and admins are told", "[app][saves]") {
    const GameFolders folders;
    restore_format_1(folders);
    {
        Program server(folders.serving());
        const int port = server.port();
        LoggedInClient admin(port, "Ann", LoggedInClient::Is::known);
        LoggedInClient bob(port, "Bob", LoggedInClient::Is::known, "bob password");

        limit_file_size(server, 0);
        CHECK_THAT(bob.types("title the Patient\nsave"),
                   Contains("cannot write") && !Contains("Saved.") && !Contains("[Admin]"));
        admin.until("[Admin] The server cannot save: ");
        Client later(port);
        later.sends("Ann\nopen sesame\n");
        later.until("[Admin] The server cannot save: ");

        limit_file_size(server, RLIM_INFINITY);
        later.until("[Admin] Saving works again");
        CHECK_THAT(bob.types("look"), !Contains("[Admin]"));
    }
    Program server(folders.serving());
    LoggedInClient bob(server.port(), "Bob", LoggedInClient::Is::known, "bob password");
    CHECK_THAT(bob.types("who"), Contains("the Patient"));
}

TEST_CASE("with its state folder deleted, a server owns up and rescues the game", "[app][saves]") {
    const GameFolders folders;
    restore_format_1(folders);
    {
        Program server(folders.serving());
        const int port = server.port();
        LoggedInClient admin(port, "Ann", LoggedInClient::Is::known);
        LoggedInClient bob(port, "Bob", LoggedInClient::Is::known, "bob password");

        std::filesystem::remove_all(folders.state());
        CHECK_THAT(bob.types("title the Patient\nsave"),
                   Contains("cannot write") && !Contains("Saved."));
        admin.until("[Admin] The server cannot save: ");
        server.signal(SIGTERM);
        CHECK_THAT(server.until_closed(), Contains("has been deleted") && Contains("rescued the"));
        CHECK(server.exit_status() == 1);
    }
    Program refused(folders.serving());
    CHECK_THAT(refused.until_closed(), Contains("ninefold-rescued-1.db"));
    CHECK(refused.exit_status() == 1);

    std::filesystem::rename(folders.state() / "ninefold-rescued-1.db",
                            folders.state() / "ninefold.db");
    Program server(folders.serving());
    LoggedInClient bob(server.port(), "Bob", LoggedInClient::Is::known, "bob password");
    CHECK_THAT(bob.types("who"), Contains("the Patient"));
}

TEST_CASE("a lost password is reported to the staff, who can replace it", "[app][saves]") {
    const GameFolders folders;
    restore_format_1(folders);
    database_of(folders).exec("DELETE FROM passwords WHERE name = 'Bob'");
    Program server(folders.serving());
    server.until("error: the password of Bob is missing");
    const int port = server.port();
    LoggedInClient admin(port, "Ann", LoggedInClient::Is::known);

    Client bob(port);
    bob.sends("Bob\nbob password\n");
    CHECK_THAT(bob.until("damaged"), !Contains("Create") && !Contains("Wrong"));
    admin.until("[Admin] The server cannot log Bob in: the password of Bob is missing");

    admin.sends("resetpassword bob\n");
    admin.until("The password of Bob is now ");
    bob.sends("Bob\n" + admin.until("\n"));
    bob.until("Welcome back, Bob.");
}

} // namespace ninefold::testing
