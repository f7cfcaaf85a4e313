#pragma once

#include "ninefold/game/game.hpp"
#include "ninefold/harness/memory_storage.hpp"

#include <deque>
#include <optional>

namespace ninefold::testing {

class TestServer;

/// One connection to an `TestServer`.
class TestClient final : public accounts::Link {
public:
    TestClient(TestServer& server, std::string address)
        : server_(server), address_(std::move(address)) {}

    /// Sends the lines all at once, and lets the server answer them.
    TestClient& types(std::initializer_list<std::string> lines);
    TestClient& types(const std::string& line) { return types({line}); }
    void sends(accounts::TypedLine line);
    void hangs_up();

    /// What has come since the last call.
    std::string saw() { return std::exchange(seen_, {}); }
    bool is_connected() const { return connected_; }

    /// Agrees to GMCP if it has not yet, and sends a message.
    TestClient& sends_gmcp(const std::string& message);
    /// The GMCP messages that have come since the last call.
    std::vector<std::string> gmcp() { return std::exchange(gmcp_, {}); }
    /// Tells the server of its terminal.
    TestClient& has(const text::Terminal& terminal);

    std::vector<std::string> prompts;
    /// Each change between hidden (true) and shown.
    std::vector<bool> hidings;

private:
    friend class TestServer;

    const std::string& address() const override { return address_; }
    std::optional<accounts::TypedLine> take_line() override;
    void send(std::string_view text) override { seen_ += text; }
    void prompt(std::string_view text) override;
    void hide_input(bool hidden) override;
    text::Terminal terminal() const override { return terminal_; }
    bool speaks_gmcp() const override { return speaks_gmcp_; }
    void send_gmcp(std::string_view message) override { gmcp_.emplace_back(message); }
    void close() override { connected_ = false; }

    TestServer& server_;
    std::string address_;
    Handle<accounts::Session> session_;
    std::deque<accounts::TypedLine> lines_;
    std::string seen_;
    text::Terminal terminal_;
    std::vector<std::string> gmcp_;
    bool speaks_gmcp_ = false;
    bool connected_ = true;
};

/// A whole server with no I/O: a virtual clock, storage in memory, and a small world of its own.
/// The hall is a sanctuary with a key in it, and north of it is a yard with an ogre.
class TestServer final : private accounts::Log, private game::Platform {
public:
    static constexpr const char* password = "open sesame";

    /// `extra` is a data file, which adds entries or changes the fields that it gives.
    explicit TestServer(std::string_view extra = "{}") { start(extra); }

    /// The same on other data, which the inn is not added to.
    explicit TestServer(std::filesystem::path folder, std::string_view extra)
        : folder_(std::move(folder)) {
        start(extra);
    }

    TestClient& connect(const std::string& address = "127.0.0.1");
    /// Logs in, and first creates the character if need be.
    TestClient& log_in(const std::string& name);
    /// The same, and then grants it the rights.
    TestClient& log_in_admin(const std::string& name, const std::string& role = "admin");
    /// Null when it is not in the world.
    world::Character* body(const std::string& name);

    void wait(Duration time);
    /// Ends a turn, and lets storage answer unless it is stalled.
    void settle();
    /// Changes the extra file, as an editor would, and no more.
    void edit(std::string_view extra) { extra_ = extra; }
    /// The same, and then asks for a reload.
    void reload(std::string_view extra = "{}");

    /// Stops cleanly, and starts again on the same storage.
    void restart(std::string_view extra = "{}");
    /// The same, but whatever was not yet committed is lost.
    void crash_and_restart(std::string_view extra = "{}");

    /// Writes the game down, and goes on from what was written, with the same connections.
    void pass_through_snapshot();

    game::Game& game() { return *game_; }
    world::World& world() { return game_->world(); }
    template <class Kind>
    Id<Kind> id(std::string_view spelling) {
        return world().content().intern<Kind>(spelling);
    }

    harness::MemoryStorage storage;
    bool storage_stalled = false;
    std::string log;
    bool background_stalled = false;
    bool asked_to_stop = false;
    bool asked_to_restart = false;
    int times_read = 0;
    std::optional<content::ServerSettings> applied_settings;
    /// Called after each turn.
    std::function<void()> after_turn = [] {};

private:
    void start(std::string_view extra);

    void info(std::string_view line) override { log.append(line).append("\n"); }
    void warn(std::string_view line) override { info(line); }
    void error(std::string_view line) override { info(line); }

    void in_background(Job work, Job then) override;
    content::Loaded read_data(std::shared_ptr<Symbols> symbols) override;
    void renew_certificate(const content::ServerSettings& /*settings*/) override {}
    void apply(const content::ServerSettings& settings) override { applied_settings = settings; }
    void stop() override { asked_to_stop = true; }
    void replace_program() override { asked_to_restart = true; }
    bool do_background_job();

    std::filesystem::path folder_;
    std::string extra_;
    std::deque<Job> background_;
    rules::SeededDice dice_{1};
    std::optional<game::Game> game_;
    std::deque<TestClient> guests_;
    Instant next_turn_ = never;
};

} // namespace ninefold::testing
