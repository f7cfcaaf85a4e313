#pragma once

#include "ninefold/accounts/sessions.hpp"
#include "ninefold/game/fault_reporter.hpp"
#include "ninefold/game/server_administration.hpp"
#include "ninefold/game/text_game.hpp"

namespace ninefold::game {

/// The whole game as a server runs it: a `TextGame`, with logins and saves. It does no I/O.
///
/// Its driver works in turns: `advance`, then whatever has happened (connections, lines, replies
/// from storage), then `settle`.
class Game {
public:
    Game(std::shared_ptr<const content::Catalogue> catalogue, rules::Dice& dice,
         accounts::Storage& storage, const accounts::SavedWorld& saved, accounts::Log& log,
         Platform& platform);

    world::World& world() { return text_game_.world(); }
    accounts::Sessions& sessions() { return sessions_; }

    /// Runs everything that is due.
    void advance(Instant now);
    /// Sends players their text, and starts a save if one is due. Gives the time of the next turn.
    Instant settle(Load load = Load::idle);

    /// Reads the data again, and puts it live if it is fit.
    void reload() { reloader_.request(); }
    /// Call when another program may have granted or revoked.
    void refresh_rights() { administration_.refresh_rights(); }

    /// Stops time, says goodbye, and saves everything. `done` is told whether that worked.
    void shut_down(std::function<void(bool)> done);

private:
    void save_for_good(int tries_left, std::function<void(bool)> done);

    accounts::Log& log_;
    TextGame text_game_;
    FaultReporter faults_;
    accounts::GuessGate gate_;
    accounts::Saver saver_;
    accounts::OnlinePlayers online_;
    accounts::Sessions sessions_;
    Reloader::Services services_;
    Reloader reloader_;
    ShutdownCountdown countdown_;
    ServerAdministration administration_;
    bool stopping_ = false;
};

} // namespace ninefold::game
