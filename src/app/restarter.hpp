#pragma once

#include "handover.hpp"

#include "ninefold/game/game.hpp"
#include "ninefold/net/server.hpp"

#include <thread>

namespace ninefold::app {

/// Brings a running game to the point where the program on disk can take over.
///
/// First that program is tried, in another process, on a snapshot and on the data and the saves as
/// they are, while play goes on. Only if it passes are newcomers held and the game frozen.
class Restarter {
public:
    Restarter(const Program& program, net::Server& server, game::Game& game, accounts::Log& log)
        : program_(program), server_(server), game_(game), log_(log) {}

    /// It does nothing if a restart is under way.
    void begin();

    /// The server is stopping instead.
    void abandon() { stage_ = Stage::abandoned; }

    /// Call between turns. Once the game is quiet, it pauses the server.
    void keep_up();

    [[nodiscard]] bool is_ready() const { return stage_ == Stage::ready; }

    /// For a server that has paused. It returns only if it fails, and then the game plays on.
    void replace_process(const std::function<void()>& just_before);

private:
    enum class Stage : std::uint8_t { idle, wanted, on_trial, freezing, ready, abandoned };

    void start_trial();
    void end_trial(const std::string& fault);
    void give_up(const std::string& fault);

    const Program& program_;
    net::Server& server_;
    game::Game& game_;
    accounts::Log& log_;
    Stage stage_ = Stage::idle;
    std::string tried_;
    std::jthread waiter_;
};

/// The other side of the trial: gives the exit status of a program that has been asked only to try.
[[nodiscard]] int try_taking_over(const ServeOptions& options, const Inheritance& inheritance);

} // namespace ninefold::app
