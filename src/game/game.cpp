#include "ninefold/game/game.hpp"

#include "ninefold/play/population.hpp"

#include <algorithm>

namespace ninefold::game {

Game::Game(std::shared_ptr<const content::Catalogue> catalogue, rules::Dice& dice,
           accounts::Storage& storage, const accounts::SavedWorld& saved, accounts::Log& log,
           Platform& platform)
    : log_(log), text_game_(catalogue, dice), faults_(world(), text_game_.screens(), log),
      saver_(world(), storage, log, saved), online_(world(), saver_, log),
      sessions_({world(), storage, gate_, log}, text_game_.screens(), online_, saver_,
                std::bind_front(&TextGame::type, &text_game_)),
      services_{world(), platform, storage, log, text_game_.screens(), online_, sessions_},
      reloader_(services_, std::move(catalogue)),
      countdown_(world(), text_game_.screens(), platform),
      administration_(services_, saver_, reloader_, countdown_) {
    text_game_.engine().set_fault_handler(faults_);
    world().triggers.report = std::bind_front(&FaultReporter::tell_staff, &faults_);
    text_game_.set_administration(administration_);
    text_game_.set_session_control(sessions_);
    // Only now, so that new items are numbered after the saved ones.
    play::populate_world(world());
}

void Game::advance(Instant now) {
    if (stopping_) {
        return;
    }
    text_game_.engine().advance_to(now);
    text_game_.engine().contain({"lost link"}, [&] { online_.advance(); });
    gate_.advance(now);
    sessions_.advance();
    countdown_.advance();
}

Instant Game::settle(Load load) {
    view::GossipQueue& gossip = text_game_.gossip();
    // Saves have the first call on spare time, and a busy server may have none.
    if ((load == Load::idle && !saver_.has_records_to_take()) || gossip.is_overdue()) {
        gossip.spread_a_little();
    }
    sessions_.deliver();
    const Instant next_save = saver_.settle(stopping_ ? Load::idle : load);
    if (stopping_) {
        // Time has stopped, so only a save that is already due can go on.
        return next_save <= world().now ? next_save : never;
    }
    return std::min({next_save, gossip.is_quiet() ? never : world().now,
                     text_game_.engine().next_due(), online_.next_due(), gate_.next_due(),
                     sessions_.next_due(), countdown_.next_due()});
}

void Game::shut_down(std::function<void(bool)> done) {
    if (std::exchange(stopping_, true)) {
        return;
    }
    log_.info("saving and stopping");
    sessions_.deliver();
    sessions_.close_all("session.shutting_down"_msg);
    online_.save_all();
    saver_.include_corpses();
    save_for_good(3, std::move(done));
}

void Game::save_for_good(int tries_left, std::function<void(bool)> done) {
    saver_.hurry();
    saver_.await([this, tries_left, done = std::move(done)](bool committed) {
        if (!committed && tries_left > 1) {
            save_for_good(tries_left - 1, done);
            return;
        }
        if (committed) {
            log_.info("everything is saved");
        } else {
            log_.error("stopping without the changes since the last save");
        }
        done(committed);
    });
}

} // namespace ninefold::game
