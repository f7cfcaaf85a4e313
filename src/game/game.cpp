#include "ninefold/game/game.hpp"

#include "ninefold/play/population.hpp"
#include "ninefold/world/sheet.hpp"

#include <algorithm>
#include <bit>

namespace ninefold::game {

Game::Game(std::shared_ptr<const content::Catalogue> catalogue, rules::SeededDice& dice,
           accounts::Storage& storage, accounts::Log& log, Platform& platform)
    : log_(log), dice_(dice), errands_(storage, platform), text_game_(std::move(catalogue), dice),
      saver_(world(), errands_, log), online_(world(), saver_, log),
      sessions_(world(), errands_, log, text_game_.screens(), online_, saver_,
                {.run_command = std::bind_front(&TextGame::type, &text_game_),
                 .line_taken =
                     [this](accounts::Session& session, const accounts::TypedLine& line) {
                         const std::optional<accounts::ClientFacts> facts = news_of(session);
                         if (errands_.journal()) {
                             errands_.note(input::Line{session.handle, facts,
                                                       without_secrets(session, line)});
                         }
                     },
                 .delete_character =
                     [this](const std::string& name) { administration_.delete_character(name); }}),
      services_{world(), platform, errands_, log, text_game_.screens(), online_, sessions_, saver_},
      faults_(services_), reloader_(services_), countdown_(services_),
      administration_(services_, text_game_, reloader_, countdown_) {
    text_game_.engine().set_fault_handler(faults_);
    world().triggers.report = std::bind_front(&FaultReporter::tell_staff, &faults_);
    text_game_.set_administration(administration_);
    text_game_.set_session_control(sessions_);
}

Game::Game(std::shared_ptr<const content::Catalogue> catalogue, rules::SeededDice& dice,
           accounts::Storage& storage, const accounts::SavedWorld& saved, accounts::Log& log,
           Platform& platform)
    : Game(std::move(catalogue), dice, storage, log, platform) {
    saver_.restore(saved);
}

Game::~Game() = default;

void Game::advance(Instant now) {
    errands_.note(input::Time{now});
    if (stopping_) {
        return;
    }
    text_game_.engine().advance_to(frozen_ ? world().now : now);
    if (frozen_) {
        return;
    }
    text_game_.engine().contain({"lost link"}, [&] { online_.advance(); });
    sessions_.advance();
    countdown_.advance();
    administration_.advance();
}

void Game::set_date(Date today) {
    errands_.note(input::Today{today});
    world().date_at_zero = today - world().now.time_since_epoch().count();
}

std::optional<accounts::ClientFacts> Game::news_of(accounts::Session& session) {
    const accounts::ClientFacts facts{session.link->terminal(), session.link->speaks_gmcp()};
    return std::exchange(session.facts, facts) == facts ? std::nullopt : std::optional{facts};
}

Handle<accounts::Session> Game::open(accounts::Link& link) {
    errands_.note(input::Open{link.address(), {link.terminal(), link.speaks_gmcp()}});
    accounts::Session& session = sessions_.open(link);
    news_of(session);
    return session.handle;
}

void Game::serve(Handle<accounts::Session> session) {
    errands_.note(input::Serve{session, news_of(sessions_[session])});
    sessions_.serve(session);
}

void Game::lost(Handle<accounts::Session> session) {
    errands_.note(input::Lost{session});
    sessions_.lost(session);
}

void Game::reload() {
    errands_.note(input::Order::reload);
    reloader_.request();
}

void Game::refresh_rights() {
    errands_.note(input::Order::refresh_rights);
    administration_.refresh_rights();
}

void Game::freeze() {
    errands_.note(input::Order::freeze);
    frozen_ = true;
    sessions_.hold(true);
}

void Game::restart_ended(const std::string& fault) {
    errands_.note(input::RestartEnded{fault});
    frozen_ = false;
    sessions_.hold(false);
    countdown_.restart_ended(fault);
    if (fault.empty()) {
        // The last program may have worked sheets out otherwise, or had fewer fields in them.
        for (const world::CharacterHandle handle : world().characters.handles()) {
            refresh_sheet(world(), world().characters[handle]);
        }
        reloader_.request_if_edited();
    }
}

bool Game::is_quiet() const {
    return !stopping_ && errands_.are_done() && saver_.is_quiet() &&
           text_game_.world().agenda.reactions.empty();
}

std::uint64_t Game::state_of_dice() const {
    return std::bit_cast<std::uint64_t>(rules::SeededDice{dice_}.fraction(rules::Roll::Choice));
}

Instant Game::settle(Load load) {
    errands_.note(input::Settle{load});
    view::ChannelQueue& gossip = text_game_.gossip();
    // Saves have the first call on spare time, and a busy server may have none.
    if ((load == Load::idle && !saver_.has_records_to_take()) || gossip.is_overdue()) {
        gossip.spread_a_little();
    }
    constexpr int feeds_in_a_spare_turn = 8;
    text_game_.screens().refresh_some(load == Load::idle ? feeds_in_a_spare_turn : 1);
    sessions_.deliver();
    const Instant next_save = saver_.settle(stopping_ ? Load::idle : load);
    if (frozen_ && !world().agenda.reactions.empty()) {
        return world().now;
    }
    if (stopping_ || frozen_) { // Time has stopped, so only a save that is already due can go on.
        return next_save <= world().now ? next_save : never;
    }
    const bool has_more_to_tell = !gossip.is_quiet() || text_game_.screens().is_refreshing();
    return std::min({next_save, has_more_to_tell ? world().now : never,
                     text_game_.engine().next_due(), online_.next_due(), administration_.next_due(),
                     sessions_.next_due(), countdown_.next_due()});
}

void Game::shut_down(std::function<void(bool)> done) {
    errands_.note(input::Order::shut_down);
    if (std::exchange(stopping_, true)) {
        return;
    }
    log_.info("saving and stopping");
    sessions_.deliver();
    sessions_.close_all("session.shutting_down"_msg);
    online_.save_all();
    saver_.include_ground();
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
