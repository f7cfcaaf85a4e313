#include "ninefold/game/game.hpp"

#include "ninefold/play/population.hpp"

#include <algorithm>

namespace ninefold::game {

Game::Game(std::shared_ptr<const content::Catalogue> catalogue, rules::Dice& dice,
           accounts::Storage& storage, const accounts::SavedWorld& saved, accounts::Log& log,
           Machine& machine)
    : log_(log), stage_(catalogue, dice), saver_(world(), storage, log, saved),
      bodies_(world(), saver_, log),
      sessions_({world(), storage, gate_, log}, stage_.screens(), bodies_, saver_,
                std::bind_front(&Stage::type, &stage_)),
      services_{world(), machine, storage, log, stage_.screens(), bodies_, sessions_},
      reloader_(services_, std::move(catalogue)), office_(services_, saver_, reloader_) {
    stage_.set_office(office_);
    stage_.set_host(sessions_);
    // Only now, so that new items are numbered after the saved ones.
    play::populate_world(world());
}

void Game::advance(Instant now) {
    if (stopping_) {
        return;
    }
    stage_.realm().advance_to(now);
    bodies_.advance();
    gate_.advance(now);
    sessions_.advance();
}

Instant Game::settle(Load load) {
    view::Grapevine& grapevine = stage_.grapevine();
    if (load == Load::idle && world().unsaved.players.empty()) {
        grapevine.spread_a_little(); // Saves have the first call on spare time.
    }
    sessions_.deliver();
    const Instant next_save = saver_.settle(stopping_ ? Load::idle : load);
    if (stopping_) {
        // Time has stopped, so only a save that is already due can go on.
        return next_save <= world().now ? next_save : never;
    }
    return std::min({next_save, grapevine.is_quiet() ? never : world().now,
                     stage_.realm().next_due(), bodies_.next_due(), gate_.next_due(),
                     sessions_.next_due()});
}

void Game::shut_down(std::function<void(bool)> done) {
    if (std::exchange(stopping_, true)) {
        return;
    }
    log_.info("saving and stopping");
    sessions_.deliver();
    sessions_.close_all("session.shutting_down"_msg);
    bodies_.save_all();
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
