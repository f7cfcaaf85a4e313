// An admin's tools, through the real program.

#include "app/serving.hpp"

#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include <csignal>
#include <fstream>

namespace ninefold::testing {

using Catch::Contains;

TEST_CASE("a running server obeys grant, SIGHUP, reload, revoke and shutdown", "[app]") {
    const ScratchFolder folder;
    const auto data = copy_of_data(folder);
    Program server(serving(folder, data));
    Client ann(server.port());
    create(ann, "Ann");
    REQUIRE(status({"grant", "ann", "--state", folder.path()}) == 0);
    ann.until("now an admin");

    std::ofstream(data / "newt.json") << R"({"npcs": [{"id": "newt", "name": "a newt",}]})";
    server.signal(SIGHUP);
    CHECK_THAT(ann.until("was refused"), Contains("newt.json:1:"));
    CHECK_THAT(server.until("reload refused"), Contains("trailing comma"));
    std::ofstream(data / "newt.json") << R"({"npcs": [{"id": "newt", "name": "a newt"}]})";
    std::ofstream(data / "server.json") << R"({"server": {"queued_commands": 1}})";
    ann.sends("reload\n");
    CHECK_THAT(ann.until("is live"), Contains("NPC added: newt") && Contains("Server changed"));

    Program revoke({"revoke", "ann", "--state", folder.path()});
    CHECK_THAT(revoke.until_closed(), Contains("Ann is not on the staff."));
    REQUIRE(revoke.exit_status() == 0);
    ann.until("no longer on the staff");
    ann.sends("shutdown\nsay still here\n");
    ann.until("still here");
    REQUIRE(status({"grant", "ann", "--state", folder.path()}) == 0);
    ann.until("now an admin");
    ann.sends("shutdown\n");
    CHECK_THAT(ann.until_closed(), Contains("shutting down"));
    CHECK_THAT(server.until_closed(), Contains(": shutdown") && Contains("everything is saved"));
    CHECK(server.exit_status() == 0);
}

TEST_CASE("--watch sees a save, a save by rename, a new folder and a deletion", "[app]") {
    const ScratchFolder folder;
    const auto data = copy_of_data(folder);
    Words words = serving(folder, data);
    words.emplace_back("--watch");
    Program server(words);
    server.port();

    const auto pond = data / "areas" / "new" / "pond";
    std::filesystem::create_directories(pond);
    std::ofstream(pond / "newt.json") << R"({"npcs": [{"id": "newt", "name": "a newt"}]})";
    server.until("NPC added: newt");
    std::ofstream(pond / ".newt.json.tmp")
        << R"({"npcs": [{"id": "newt", "name": "a newt", "level": 2}]})";
    std::filesystem::rename(pond / ".newt.json.tmp", pond / "newt.json");
    server.until("NPC changed: newt");
    std::ofstream(pond / "newt.json")
        << R"({"npcs": [{"id": "newt", "name": "a newt", "level": 3}]})";
    server.until("NPC changed: newt");
    std::filesystem::remove_all(pond);
    server.until("NPC removed: newt");
    server.signal(SIGTERM);
    CHECK(server.exit_status() == 0);
}

TEST_CASE("a backup of a running game restores it as it then was", "[app]") {
    const ScratchFolder state;
    const ScratchFolder shelf;
    const std::string backup = shelf.path() / "monday";
    {
        Program server(serving(state));
        const int port = server.port();
        Client ann(port);
        create(ann, "Ann");
        ann.sends("north\npassword\nopen sesame\nclose sesame\nclose sesame\nsave\n");
        CHECK_THAT(ann.until("Saved."), Contains("has been changed"));
        CHECK(status({"backup", backup, "--state", state.path()}) == 0);
        CHECK(status({"backup", backup, "--state", state.path()}) == 1);
        ann.sends("south\nsave\n");
        ann.until("Saved.");
        Client bob(port);
        create(bob, "Bob");
    }
    std::filesystem::rename(state.path(), shelf.path() / "broken");
    std::filesystem::copy(backup, state.path());

    Program server(serving(state));
    const int port = server.port();
    Client ann(port);
    ann.sends("Ann\nclose sesame\n");
    CHECK_THAT(ann.until(prompt_end), Contains("dummy"));
    Client bob(port);
    bob.sends("Bob\n");
    bob.until("Create Bob?");
}

TEST_CASE("map writes an area as DOT, with its names as plain text", "[app]") {
    const ScratchFolder folder;
    const auto data = copy_of_data(folder);
    std::ofstream(data / "cave.json") << R"({"area": {"id": "cave"}, "rooms": [
        {"id": "a", "name": "\"]; <b> \\N &lt;",
         "exits": {"north": {"to": "b", "door": {"name": "the gate"}}, "up": "millford:shrine"}},
        {"id": "b", "name": "B", "exits": {"south": "a"}}]})";
    Program map({"map", "Cave", "--data", data});
    const std::string dot = map.until_closed();
    CHECK(map.exit_status() == 0);
    CHECK_THAT(dot, Contains(R"("cave:a" [label="\"]; <b> \\N &amp;lt;\ncave:a"];)") &&
                        Contains(R"("cave:a" -> "cave:b" [label="north\nthe gate", dir=none)") &&
                        Contains(R"("cave:a" -> "millford:shrine" [label="up"];)") &&
                        !Contains(R"("cave:b" ->)"));
}

TEST_CASE("the data and state tools give 0, 1 for a failure, and 2 for bad usage", "[app]") {
    const ScratchFolder folder;
    const std::string data = copy_of_data(folder);
    const std::string missing = folder.path() / "missing";
    CHECK(status({"new", "area", "crypt", "--data", data}) == 0);
    CHECK(status({"new", "area", "crypt", "--data", data}) == 1);
    CHECK(status({"new", "area", "../crypt", "--data", data}) == 1);
    CHECK(status({"new", "area"}) == 2);
    CHECK(status({"check", "--data", data}) == 0);
    CHECK(status({"check", "--json", "--data", data}) == 0);
    CHECK(status({"map", "crypt", "--data", data}) == 0);
    CHECK(status({"map", "attic", "--data", data}) == 1);
    CHECK(status({"map"}) == 2);
    CHECK(status({"schema", "--data", data}) == 0);
    CHECK(status({"schema", "--data", missing}) == 1);
    CHECK(status({"backup", folder.path() / "copy", "--state", missing}) == 1);
    CHECK_FALSE(std::filesystem::exists(folder.path() / "copy"));
    CHECK(status({"backup"}) == 2);
    CHECK(status({"revoke", "Ann", "--state", missing}) == 1);

    std::ofstream(data + "/broken.json") << "{";
    Program check({"check", "--json", "--data", data});
    CHECK(nlohmann::json::parse(check.until_closed()).at("errors") == 1);
    CHECK(check.exit_status() == 1);
    CHECK(status({"map", "crypt", "--data", data}) == 1);
}

} // namespace ninefold::testing
