#include "app/serving.hpp"
#include "support/harness.hpp"
#include "support/paths.hpp"

#include <catch2/catch.hpp>

#include <csignal>
#include <fstream>

namespace ninefold::testing {
using Catch::Contains;

TEST_CASE("over a real socket, a player is made, fights, and is back after a restart", "[app]") {
    const ScratchFolder state;
    {
        Program server(serving(state));
        const int port = server.port();
        Client ann(port);
        ann.until("Name: \xff\xf9");
        ann.sends("Ann\r\nyes\r\n");
        ann.until("\xff\xfb\x01New password: ");
        ann.sends("open sesame\r\nopen sesame\r\n");
        CHECK_THAT(ann.until("Race: "), Contains("\xff\xfc\x01"));
        ann.sends("human\r\nwarrior\r\n");
        CHECK_THAT(ann.until(prompt_end), Contains("Exits: ") && Contains("<20/20hp"));

        Client bob(port);
        create(bob, "Bob");
        answer(bob, "say é {red}%s\x1b[2J\x07!");
        ann.until("é {red}%s!");

        CHECK_THAT(answer(bob, std::string(5000, 'x')), Contains("too long"));
        ann.sends("north\r\nkill dummy\r\n");
        CHECK_THAT(ann.until("Health:"), Contains("dummy"));
        ann.sends("stop\r\nsave\r\n");
        ann.until("Saved.");

        Program second(serving(state));
        CHECK_THAT(second.until_closed(), Contains("another server"));
        CHECK(second.exit_status() == 1);
        CHECK(Program({"grant", "ann", "--state", state.path()}).exit_status() == 0);
        CHECK(Program({"grant", "Nobody", "--state", state.path()}).exit_status() == 1);

        const int signal = GENERATE(SIGTERM, SIGKILL);
        server.signal(signal);
        CHECK_THAT(server.until_closed(), !Contains("open sesame"));
        CHECK(server.exit_status() == (signal == SIGTERM ? 0 : -SIGKILL));
    }
    Program server(serving(state));
    Client ann(server.port());
    ann.sends("ann\nopen sesame\nquit\n");
    ann.finishes_sending();
    CHECK_THAT(ann.until_closed(), Contains("dummy") && Contains("Goodbye"));
}

TEST_CASE("a paste longer than the queue loses no line, and a deaf client is cut off", "[app]") {
    const ScratchFolder folder;
    const auto data = copy_of_data(folder);
    std::ofstream(data / "server.json") << R"({"server": {
        "queued_commands": 5, "commands_per_second": 1000, "output_buffer_bytes": 16384}})";
    Program server(serving(folder, data));
    const int port = server.port();
    Client deaf(port);
    create(deaf, "Deaf");
    Client ann(port);
    create(ann, "Ann");

    std::string paste;
    for (int line = 0; line < 200; ++line) {
        paste += "say line" + std::to_string(line) + ".\n";
    }
    ann.sends(paste);
    for (int line = 0; line < 200; ++line) {
        ann.until("line" + std::to_string(line) + ".");
    }

    bool cut_off = false;
    for (int line = 0; line < 2000 && !cut_off; ++line) {
        const std::string heard = answer(ann, "say " + std::string(4000, 'a'));
        cut_off = heard.find("glaze over") != std::string::npos;
    }
    CHECK(cut_off);
    server.until("stopped reading");
    server.signal(SIGINT);
    CHECK(server.exit_status() == 0);
}

TEST_CASE("check and serve give one report for bad data", "[app]") {
    const ScratchFolder folder;
    const auto data = copy_of_data(folder);
    std::ofstream(data / "broken.json") << "{\n  \"itemz\": []\n}";
    for (const Words& words : {Words{"check", "--data", data}, serving(folder, data)}) {
        Program program(words);
        CHECK_THAT(program.until_closed(), Contains("broken.json:2:3: error: "));
        CHECK(program.exit_status() == 1);
    }
}

TEST_CASE("the exit status is 0 for success and 2 for bad usage", "[app]") {
    CHECK(status({"check"}) == 0);
    CHECK(status({"serve", "--help"}) == 0);
    CHECK(status({}) == 2);
    CHECK(status({"dance"}) == 2);
    CHECK(status({"grant"}) == 2);
    CHECK(status({"serve", "--port", "65536"}) == 2);
    CHECK(status({"serve", "--seed", "-1"}) == 2);
    CHECK(status({"serve", "--bind", "nowhere"}) == 2);
}

} // namespace ninefold::testing
