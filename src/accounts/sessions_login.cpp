// How a session begins and ends. What it does in between is in sessions_play.cpp.

#include "send_text.hpp"

#include "ninefold/accounts/sessions.hpp"
#include "ninefold/core/address.hpp"
#include "ninefold/play/entry.hpp"
#include "ninefold/view/society.hpp"
#include "ninefold/view/surroundings.hpp"
#include "ninefold/world/staff.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ninefold::accounts {

Sessions::Sessions(world::World& world, Storage& storage, Log& log, view::Screens& screens,
                   OnlinePlayers& online, Saver& saver, Callbacks callbacks)
    : gate_({.is_open =
                 [this](Handle<Session> handle) {
                     return sessions_.find(handle) &&
                            sessions_[handle].status != Session::Status::closed;
                 },
             .take_turn =
                 [this](Handle<Session> handle) {
                     Session& session = sessions_[handle];
                     session.login ? session.login->take_turn() : check_old_password(session);
                 },
             .end_penalty =
                 [this](Handle<Session> handle) {
                     Session& session = sessions_[handle];
                     session.login ? std::shared_ptr {
                         session.login
                     } -> end_penalty() : refuse_old_password(session);
                 }}),
      services_{world, storage, gate_, log, refusals, creations_}, screens_(screens),
      online_(online), saver_(saver), callbacks_(std::move(callbacks)) {}

Session& Sessions::open(Link& link) {
    Session& session = sessions_.add();
    session.link = &link;
    session.address = link.address();
    const int connections = ++connections_from_[counted_as(session.address)];
    if (session.address == console_address) {
        open_console(session);
    } else if (const world::Exclusion* ban = ban_on(services_.world, session.address)) {
        refuse_banned(session, *ban);
    } else if (connections > catalogue().server.connections_per_address &&
               !is_trusted(session.address)) {
        refuse(session, "connections", "login.too_many_connections"_msg);
    } else if (sessions_.size() > most_connections_) {
        turn_away(session);
    } else {
        make_login(session);
        session.login->greet();
        session.opened = session.last_heard = services_.world.now;
        deadlines_.add(deadline_of(session), session.handle);
    }
    return session;
}

void Sessions::rejoin(Handle<Session> handle, Link& link) {
    Session& session = sessions_[handle];
    session.link = &link;
    if (session.status == Session::Status::logging_in) {
        make_login(session);
    } else if (session.character) {
        seat(session, session.character);
    }
}

void Sessions::hold(bool held) {
    held_ = held;
    gate_.hold(held);
}

void Sessions::refuse(Session& session, const char* kind, MessageKey farewell,
                      const text::Values& values) {
    ++refusals[kind];
    close(session, farewell, values);
}

void Sessions::refuse_banned(Session& session, const world::Exclusion& ban) {
    const bool of_address = AddressRange::parse(ban.name).has_value();
    refuse(session, "ban", of_address ? "login.address_banned"_msg : "login.banned"_msg,
           {.name = ban.name, .text = view::terms_of(catalogue(), ban)});
}

void Sessions::turn_away(Session& session) {
    if (services_.world.now >= next_full_warning_) {
        next_full_warning_ = services_.world.now + std::chrono::minutes{1};
        services_.log.warn(fmt::format("the server is full at {} connections; to take more, raise "
                                       "its hard limit on open files",
                                       most_connections_));
    }
    refuse(session, "full", "login.server_full"_msg);
}

bool Sessions::is_trusted(const std::string& address) const {
    return is_listed(address, catalogue().server.trusted_addresses);
}

// Wrong passwords count against the address. Many players may share a trusted address, though, so
// there they count against the one connection.
std::string Sessions::guesser_of(const Session& session) const {
    const std::string& address = session.link->address();
    return is_trusted(address)
               ? fmt::format("{}/{}", session.handle.index, session.handle.generation)
               : counted_as(address);
}

void Sessions::make_login(Session& session) {
    const Handle<Session> handle = session.handle;
    const Login::Callbacks callbacks{
        .ready =
            [this, handle] {
                sessions_[handle].last_heard = services_.world.now;
                run_lines(handle, true);
                send_question(sessions_[handle]);
            },
        .admit = [this,
                  handle](const std::string& name,
                          const Account& account) { admit(sessions_[handle], name, account); },
        .failed = [this](const std::string& fault) { report_to_staff(fault); }};
    session.login = std::make_shared<Login>(services_, *session.link, handle, guesser_of(session),
                                            session.progress, callbacks);
}

void Sessions::report_to_staff(const std::string& fault) {
    services_.log.error(fault);
    // Anyone can try a damaged name over and over, which must not flood the admins' screens.
    if (services_.world.now < next_staff_report_) {
        return;
    }
    next_staff_report_ = services_.world.now + std::chrono::minutes{1};
    for (const world::Character* member : staff_in(services_.world)) {
        screens_.page(*member).say("session.storage_fault"_msg, {.text = fault});
    }
}

Instant Sessions::deadline_of(const Session& session) const {
    const content::ServerSettings& settings = catalogue().server;
    return std::min(session.opened + settings.login_time, session.last_heard + settings.login_idle);
}

void Sessions::advance() {
    gate_.advance(services_.world.now);
    refresh_feeds();
    while (deadlines_.next_due() <= services_.world.now) {
        Session* session = sessions_.find(deadlines_.take());
        if (!session || session->status != Session::Status::logging_in) {
            continue;
        }
        if (session->progress.waiting) {
            session->last_heard = services_.world.now; // The delay is the server's own.
        }
        if (deadline_of(*session) <= services_.world.now) {
            close(*session, "login.timed_out"_msg);
        } else {
            deadlines_.add(deadline_of(*session), session->handle);
        }
    }
}

bool Sessions::keeps_out(Session& session, const std::string& name, const Account& account) {
    const world::World& world = services_.world;
    if (account.ban && !has_run_out(world, account.ban_until)) {
        services_.log.info(
            fmt::format("refused {}, who is banned, from {}", name, session.address));
        refuse_banned(session, {name, *account.ban, account.ban_until});
    } else if (const world::Exclusion* deletion = deletion_of(world, name)) {
        refuse(session, "deleted", "login.deleted"_msg,
               {.name = name, .text = to_the_minute(deletion->until)});
    } else if (saver_.is_being_renamed(name)) {
        session.login->start_over("login.storage_failed"_msg);
    } else if (world.community.admission.lock == world::GameLock::All && account.role.empty()) {
        refuse(session, "locked", "login.staff_only"_msg);
    } else if (!online_.find(name) && !is_trusted(session.address) &&
               online_.left_behind_by(counted_as(session.address)) >=
                   catalogue().server.connections_per_address) {
        refuse(session, "connections", "login.too_many_bodies"_msg);
    } else {
        return false;
    }
    return true;
}

// Nothing here waits for storage, so when two logins to one character race, the second always finds
// the first one's body in the world.
void Sessions::admit(Session& session, const std::string& name, const Account& account) {
    const std::string& address = session.link->address();
    if (keeps_out(session, name, account)) {
        return;
    }
    if (account.role.empty()) {
        services_.world.community.roles.erase(name);
    } else {
        services_.world.community.roles[name] = account.role;
    }
    if (world::Character* body = online_.find(name)) {
        take_over(session, *body);
    } else if (!enter(session, name, account)) {
        return;
    }
    online_.find(name)->player->role = account.role;
    view::show_post_waiting(screens_.page(*online_.find(name)));
    saver_.warn_if_failing(*online_.find(name));
    services_.log.info(fmt::format("{} logged in from {}{}{}", name, address,
                                   session.client.empty() ? "" : " with ", session.client));
    deliver(session);
}

bool Sessions::enter(Session& session, const std::string& name, const Account& account) {
    SavedPlayer saved;
    try {
        saved = online_.recall(name, account);
    } catch (const UnreadableRecord& fault) {
        report_to_staff(fmt::format("cannot read the record of {}, which is left as it is: {}",
                                    name, fault.what()));
        session.login->start_over("login.unreadable"_msg);
        return false;
    }
    const MessageKey greeting =
        saved.is_new ? "session.first_visit"_msg : "session.welcome_back"_msg;
    online_.enter(name, std::move(saved),
                  [&](const world::Character& player) { attach(session, player, greeting); });
    return true;
}

void Sessions::take_over(Session& session, world::Character& player) {
    if (Session* earlier = session_of(player.handle)) {
        close(*earlier, "session.taken_over"_msg);
    }
    online_.regain_link(player);
    attach(session, player, "session.reconnected"_msg);
    view::show_room(screens_.page(player));
}

void Sessions::attach(Session& session, const world::Character& player, MessageKey greeting) {
    session.status = Session::Status::playing;
    session.login->answer_credentials(std::nullopt);
    session.login.reset();
    if (session.progress.wants_screen_reader) {
        world::Character& body = services_.world.characters[player.handle];
        body.player->preferences.screen_reader = true;
    }
    seat(session, player.handle);
    screens_.open(player);
    fit_screen(session);
    const view::Page page = screens_.page(player);
    page.out.line();
    page.say(greeting, {.name = player.name});
    page.out.line();
}

void Sessions::seat(Session& session, world::CharacterHandle player) {
    session.character = player;
    playing_.resize(std::max<std::size_t>(playing_.size(), player.index + 1));
    playing_[player.index] = &session;
    ++connected_players_;
}

void Sessions::detach(Session& session) {
    if (const auto character = std::exchange(session.character, {})) {
        playing_[character.index] = nullptr;
        --connected_players_;
        screens_.close(character);
        if (services_.world.community.consoles.contains(character)) {
            play::dismiss_console(services_.world, character);
        }
    }
}

Session* Sessions::session_of(world::CharacterHandle player) const {
    return player.index < playing_.size() ? playing_[player.index] : nullptr;
}

void Sessions::close(Session& session, MessageKey farewell, const text::Values& values) {
    if (std::exchange(session.status, Session::Status::closed) == Session::Status::closed) {
        return;
    }
    detach(session);
    session.dialogue.reset();
    if (const auto login = std::exchange(session.login, {})) {
        login->answer_credentials(farewell, values);
    }
    session.link->hide_input(false);
    send_line(*session.link, catalogue(), farewell, values);
    session.link->close();
}

void Sessions::close_all(MessageKey farewell) {
    for (const Handle<Session> handle : sessions_.handles()) {
        close(sessions_[handle], farewell);
    }
}

void Sessions::expel(world::Character& player, MessageKey farewell, const text::Values& values) {
    if (Session* session = session_of(player.handle)) {
        close(*session, farewell, values);
    }
    online_.leave(player);
    saver_.hurry();
}

void Sessions::expel_banned_addresses() {
    for (const Handle<Session> handle : sessions_.handles()) {
        Session& session = sessions_[handle];
        if (const world::Exclusion* ban = ban_on(services_.world, session.address)) {
            world::Character* player = services_.world.characters.find(session.character);
            refuse_banned(session, *ban);
            if (player) {
                online_.leave(*player);
            }
        }
    }
}

std::string_view Sessions::address_of(const world::Character& player) const {
    const Session* session = session_of(player.handle);
    return session && session->character == player.handle ? std::string_view{session->address} : "";
}

std::vector<RaceAndClass> Sessions::newcomers() const {
    std::vector<RaceAndClass> races_and_classes;
    for (const Handle<Session> handle : sessions_.handles()) {
        if (const Session& session = sessions_[handle];
            session.login && session.progress.newcomer) {
            races_and_classes.push_back(*session.progress.newcomer);
        }
    }
    return races_and_classes;
}

void Sessions::lost(Handle<Session> handle) {
    Session& session = sessions_[handle];
    const std::string source = counted_as(session.address);
    if (session.address == console_address) {
        detach(session);
    } else if (world::Character* player = services_.world.characters.find(session.character)) {
        services_.log.info(fmt::format("{} lost the link", player->name));
        detach(session);
        online_.lose_link(*player, source);
    }
    if (--connections_from_[source] == 0) {
        connections_from_.erase(source);
    }
    sessions_.remove(handle);
}

} // namespace ninefold::accounts
