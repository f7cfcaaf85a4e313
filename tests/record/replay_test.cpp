#include "support/harness.hpp"
#include "support/random_play.hpp"

#include "ninefold/record/recorder.hpp"
#include "ninefold/record/replay.hpp"
#include "ninefold/world/events/items.hpp"

#include <catch2/catch.hpp>
#include <zlib.h>

#include <cstring>
#include <fstream>
#include <sstream>

namespace ninefold::testing {
namespace {

using Catch::Contains;
using namespace std::literals;
namespace fs = std::filesystem;

struct Recording final : accounts::Log {
    explicit Recording(TestServer& recorded)
        : server(recorded), recorder(file, "test", server.game(), *this) {
        recorder.keep_up();
        server.after_turn = [this] { recorder.keep_up(); };
    }

    ~Recording() override {
        server.after_turn = [] {};
    }

    std::string as(const std::string& name, record::ReplayOptions options = {}) {
        recorder.drain();
        options.name = name;
        options.version = options.version.empty() ? "test" : options.version;
        std::string text;
        result = record::replay(file, options, [&](std::string_view more) { text += more; });
        return text;
    }

    /// Every chunk, inflated without the recorder's own code.
    std::string contents() {
        recorder.drain();
        std::ostringstream whole;
        whole << std::ifstream(file).rdbuf();
        const std::string bytes = whole.str();
        std::string plain;
        for (std::size_t at = bytes.find('\n') + 1; at < bytes.size();) {
            std::array<std::uint32_t, 3> head{};
            std::memcpy(head.data(), bytes.data() + at, sizeof head);
            std::string chunk(head[2], '\0');
            uLongf size = head[2];
            uncompress(reinterpret_cast<Bytef*>(chunk.data()), &size,
                       reinterpret_cast<const Bytef*>(bytes.data() + at + sizeof head), head[1]);
            plain += chunk;
            at += sizeof head + head[1];
        }
        return plain;
    }

    void info(std::string_view /*line*/) override {}
    void warn(std::string_view /*line*/) override {}
    void error(std::string_view /*line*/) override {}

    TestServer& server;
    ScratchFolder folder;
    fs::path file = folder.path() / "game.rec";
    record::Recorder recorder;
    record::Replayed result;
};

TEST_CASE("a replay gives what a player read, byte for byte, across reloads", "[replay]") {
    RandomPlay play(4);
    while (!play.server.body("Bob") || !play.server.game().is_quiet()) {
        play.step();
    }
    play.read = {};
    Recording recording(play.server);
    for (int step = 0; step < 400; ++step) {
        play.step();
        if (step % 150 == 100) {
            play.server.reload(step == 100
                                   ? R"({"messages": {"command.says": "{actor} sang {text}"}})"
                                   : "{ broken");
        }
    }
    CHECK(recording.as("bob") == play.read[1]);
    CHECK(recording.result.doubts.empty());
    CHECK((fs::status(recording.file).permissions() & fs::perms::all) ==
          (fs::perms::owner_read | fs::perms::owner_write));
}

TEST_CASE("a recording holds no password, however it was given", "[replay]") {
    TestServer server;
    TestClient& early = server.connect().types({"Eve", "yes", "early sesame"});
    Recording recording(server);
    early.types({"early sesame", "early sesame", "human", "warrior", "password early sesame",
                 "password", "early sesame", "later sesame", "other sesame"});
    server.log_in("Bob").types("quit");
    server.connect()
        .types("open sesame")
        .sends_gmcp(R"(Char.Login.Credentials {"account": "Bob", "password": "open sesame"})");
    server.log_in_admin("Ann").types({"resetpassword bob", "say a secret"});
    CHECK_THAT(recording.contents(),
               Contains("say a secret") && !Contains("sesame") && !Contains("temporary"));
    CHECK_THAT(recording.as("Eve"), Contains("two new passwords do not match"));
    CHECK(recording.result.doubts.empty());
}

TEST_CASE("a replay keeps to its span, explains blows, and says what it doubts", "[replay]") {
    TestServer server;
    Recording recording(server);
    TestClient& ann = server.log_in("Ann").types("say first");
    server.wait(10s);
    ann.types({"north", "kill ogre"});
    server.wait(10s);
    ann.types("say last");
    CHECK_THAT(recording.as("Ann", {.from = 10'000, .to = 11'000, .explain = true}),
               Contains("To hit") && !Contains("first") && !Contains("last\""));

    const auto other = std::make_shared<content::DataFiles>(content::DataFiles{"elsewhere"});
    CHECK_THAT(recording.as("Ann", {.version = "0.0", .data = other}), Contains("last"));
    REQUIRE(recording.result.doubts.size() == 2);
    CHECK_THAT(recording.result.doubts[0], Contains("not the one that made"));
    CHECK_THAT(recording.result.doubts[1], Contains("elsewhere is not the data"));

    fs::resize_file(recording.file, fs::file_size(recording.file) - 3);
    CHECK_THAT(recording.as("Ann"), Contains("first") && !Contains("last\""));
    CHECK_THAT(recording.result.doubts.at(0), Contains("cut off"));
    std::ofstream(recording.file) << "{}";
    CHECK_THROWS_WITH(recording.as("Ann"), Contains("is not a Ninefold recording"));
    CHECK_THROWS_WITH(record::Recorder(recording.file, "test", server.game(), recording),
                      Contains("is not a"));
}

TEST_CASE("a recording stays within its limit, and keeps the latest", "[replay]") {
    TestServer server(R"({"server": {"recording_megabytes": 1}})");
    Recording recording(server);
    TestClient& ann = server.log_in("Ann");
    Random random(1);
    for (int line = 0; line < 700; ++line) {
        std::string noise = "say " + std::to_string(line) + ":";
        while (noise.size() < 4000) {
            noise += static_cast<char>(random.between('a', 'z'));
        }
        ann.types(noise);
        recording.recorder.drain();
    }
    CHECK(fs::file_size(recording.file) + fs::file_size(recording.file.string() + ".1") <=
          1'000'000);
    CHECK_THAT(recording.as("Ann"), Contains("\"699:") && Contains("\"550:") && !Contains("\"0:"));
    CHECK(recording.result.doubts.empty());
}

TEST_CASE("a fault names its place in the recording", "[replay][faults]") {
    struct Butterfingers final : world::Observer {
        void observe(const world::Event& event) override {
            if (event.is<world::ItemTaken>()) {
                throw std::runtime_error("injected");
            }
        }
    } butterfingers;
    TestServer server;
    const Recording recording(server);
    server.world().add_observer(butterfingers);
    server.wait(1500ms);
    server.log_in("Ann").types("get key");
    CHECK_THAT(server.log, Contains("ninefold replay " + recording.file.string() +
                                    " --to 1970-01-01T00:00:01.500"));
}

} // namespace

} // namespace ninefold::testing
