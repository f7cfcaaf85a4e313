// How a session begins and ends. What it does in between is in sessions_play.cpp.

#include "send_text.hpp"

#include "ninefold/accounts/sessions.hpp"
#include "ninefold/view/surroundings.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ninefold::accounts {

Sessions::Sessions(Login::Services services, view::Screens& screens, OnlinePlayers& online,
                   Saver& saver, CommandRunner run_command)
    : services_(services), screens_(screens), online_(online), saver_(saver),
      run_command_(std::move(run_command)) {}

Handle<Session> Sessions::open(Link& link) {
    Session& session = sessions_.add();
    session.link = &link;
    const int connections = ++connections_from_[link.address()];
    if (connections > catalogue().server.connections_per_address && !is_trusted(link.address())) {
        close(session, "login.too_many_connections"_msg);
    } else if (sessions_.size() > most_connections_) {
        turn_away(session);
    } else {
        begin_login(session);
    }
    return session.handle;
}

Handle<Session> Sessions::rejoin(Handle<Session> handle, Link& link) {
    sessions_[handle].link = &link;
    return handle;
}

void Sessions::turn_away(Session& session) {
    if (services_.world.now >= next_full_warning_) {
        next_full_warning_ = services_.world.now + std::chrono::minutes{1};
        services_.log.warn(fmt::format("the server is full at {} connections; to take more, raise "
                                       "its hard limit on open files",
                                       most_connections_));
    }
    close(session, "login.server_full"_msg);
}

bool Sessions::is_trusted(const std::string& address) const {
    return std::ranges::count(catalogue().server.trusted_addresses, address) > 0;
}

// Wrong passwords count against the address. Many players may share a trusted address, though, so
// there they count against the one connection.
std::string Sessions::guesser_of(const Session& session) const {
    const std::string& address = session.link->address();
    return is_trusted(address)
               ? fmt::format("{}/{}", session.handle.index, session.handle.generation)
               : address;
}

void Sessions::begin_login(Session& session) {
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
    session.login =
        std::make_shared<Login>(services_, *session.link, guesser_of(session), callbacks);
    session.opened = session.last_heard = services_.world.now;
    deadlines_.add(deadline_of(session), handle);
}

void Sessions::report_to_staff(const std::string& fault) {
    services_.log.error(fault);
    // Anyone can try a damaged name over and over, which must not flood the admins' screens.
    if (services_.world.now < next_staff_report_) {
        return;
    }
    next_staff_report_ = services_.world.now + std::chrono::minutes{1};
    for (const Session* session : playing_) {
        const world::Character* player =
            session ? services_.world.characters.find(session->character) : nullptr;
        if (player && player->player->admin) {
            screens_.page(*player).say("session.storage_fault"_msg, {.text = fault});
        }
    }
}

Instant Sessions::deadline_of(const Session& session) const {
    const content::ServerSettings& settings = catalogue().server;
    return std::min(session.opened + settings.login_time, session.last_heard + settings.login_idle);
}

void Sessions::advance() {
    refresh_feeds();
    while (deadlines_.next_due() <= services_.world.now) {
        Session* session = sessions_.find(deadlines_.take());
        if (!session || session->status != Session::Status::logging_in) {
            continue;
        }
        if (session->login->waiting()) {
            session->last_heard = services_.world.now; // The delay is the server's own.
        }
        if (deadline_of(*session) <= services_.world.now) {
            close(*session, "login.timed_out"_msg);
        } else {
            deadlines_.add(deadline_of(*session), session->handle);
        }
    }
}

// Nothing here waits for storage, so when two logins to one character race, the second always finds
// the first one's body in the world.
void Sessions::admit(Session& session, const std::string& name, const Account& account) {
    const std::string& address = session.link->address();
    if (account.ban) {
        services_.log.info(fmt::format("refused {}, who is banned, from {}", name, address));
        close(session, "login.banned"_msg, {.name = name, .text = text::PlayerText(*account.ban)});
        return;
    }
    if (world::Character* body = online_.find(name)) {
        take_over(session, *body);
    } else if (!is_trusted(address) &&
               online_.left_behind_by(address) >= catalogue().server.connections_per_address) {
        close(session, "login.too_many_bodies"_msg);
        return;
    } else if (!enter(session, name, account)) {
        return;
    }
    online_.find(name)->player->admin = account.admin;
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
    if (std::exchange(session.login, {})->wants_screen_reader()) {
        world::Character& body = services_.world.characters[player.handle];
        body.player->preferences.screen_reader = true;
    }
    session.character = player.handle;
    playing_.resize(std::max<std::size_t>(playing_.size(), player.handle.index + 1));
    playing_[player.handle.index] = &session;
    ++connected_players_;
    screens_.open(player);
    fit_screen(session);
    const view::Page page = screens_.page(player);
    page.out.line();
    page.say(greeting, {.name = player.name});
    page.out.line();
}

void Sessions::detach(Session& session) {
    if (const auto character = std::exchange(session.character, {})) {
        playing_[character.index] = nullptr;
        --connected_players_;
        screens_.close(character);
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
    session.secrets.reset();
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

std::vector<RaceAndClass> Sessions::newcomers() const {
    std::vector<RaceAndClass> races_and_classes;
    for (const Handle<Session> handle : sessions_.handles()) {
        if (const Login* login = sessions_[handle].login.get(); login && login->newcomer()) {
            races_and_classes.push_back(*login->newcomer());
        }
    }
    return races_and_classes;
}

void Sessions::lost(Handle<Session> handle) {
    Session& session = sessions_[handle];
    if (world::Character* player = services_.world.characters.find(session.character)) {
        services_.log.info(fmt::format("{} lost the link", player->name));
        detach(session);
        online_.lose_link(*player, session.link->address());
    }
    if (--connections_from_[session.link->address()] == 0) {
        connections_from_.erase(session.link->address());
    }
    sessions_.remove(handle);
}

} // namespace ninefold::accounts
