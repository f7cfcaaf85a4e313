#pragma once

#include "ninefold/game/fault_reporter.hpp"
#include "ninefold/game/server_administration.hpp"
#include "ninefold/game/snapshot.hpp"

namespace ninefold::game {

/// The whole game as a server runs it: a `TextGame`, with logins and saves. It does no I/O.
///
/// Its driver works in turns: `advance`, then whatever has happened (connections, lines, replies
/// from storage), then `settle`. Each call that changes it is an `Input`, which a journal can keep.
class Game {
public:
    /// A game that starts from what was saved.
    Game(std::shared_ptr<const content::Catalogue> catalogue, rules::SeededDice& dice,
         accounts::Storage& storage, const accounts::SavedWorld& saved, accounts::Log& log,
         Platform& platform);

    /// A game that goes on from a snapshot. Each of its sessions must then `rejoin`.
    Game(Snapshot& snapshot, rules::SeededDice& dice, accounts::Storage& storage,
         accounts::Log& log, Platform& platform);
    ~Game();

    world::World& world() { return text_game_.world(); }
    accounts::Sessions& sessions() { return sessions_; }
    [[nodiscard]] const accounts::Saver& saver() const { return saver_; }
    const Engine& engine() { return text_game_.engine(); }

    /// Runs everything that is due.
    void advance(Instant now);

    /// Sends players their text, and starts a save if one is due. Gives the time of the next turn.
    Instant settle(Load load = Load::idle);

    void set_date(Date today);

    // `accounts::Sessions` describes these.
    Handle<accounts::Session> open(accounts::Link& link);
    void serve(Handle<accounts::Session> session);
    void lost(Handle<accounts::Session> session);

    /// Reads the data again, and puts it live if it is fit.
    void reload();

    /// Call when another program may have granted or revoked.
    void refresh_rights();

    /// Stops time, says goodbye, and saves everything. `done` is told whether that worked.
    void shut_down(std::function<void(bool)> done);

    /// Stops time and takes no more lines, so that it soon `is_quiet`.
    void freeze();

    /// Plays on after a restart, which failed if there is a fault. Any edits to the data are
    /// loaded.
    void restart_ended(const std::string& fault);

    /// Whether, after `settle`, all of its state is plain data, so that a snapshot would be whole.
    [[nodiscard]] bool is_quiet() const;

    /// Whether another thread may be using its table of ids.
    [[nodiscard]] bool is_reading_data() const { return errands_.has_background_job(); }

    void write_snapshot(ArchiveWriter& archive);

    /// From now on its inputs go to this journal, or to none. It must be quiet to be given one.
    void record_in(Journal* journal) { errands_.keep_in(journal); }

    /// A figure that differs between two games once their dice have.
    [[nodiscard]] std::uint64_t state_of_dice() const;

private:
    Game(std::shared_ptr<const content::Catalogue> catalogue, rules::SeededDice& dice,
         accounts::Storage& storage, accounts::Log& log, Platform& platform);

    /// Gives what the client says of itself, if that has changed since it was last noted.
    static std::optional<accounts::ClientFacts> news_of(accounts::Session& session);
    void save_for_good(int tries_left, std::function<void(bool)> done);

    /// What a snapshot holds.
    auto parts() {
        return std::tie(world(), dice_, text_game_.screens(), text_game_.gossip(), saver_, online_,
                        sessions_, faults_, reloader_, countdown_);
    }

    accounts::Log& log_;
    rules::SeededDice& dice_;
    Errands errands_;
    TextGame text_game_;
    accounts::Saver saver_;
    accounts::OnlinePlayers online_;
    accounts::Sessions sessions_;
    Services services_;
    FaultReporter faults_;
    Reloader reloader_;
    Countdown countdown_;
    ServerAdministration administration_;
    bool stopping_ = false;
    bool frozen_ = false;
};

} // namespace ninefold::game
