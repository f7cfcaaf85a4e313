// What passes between a session and the client program itself, unseen by the player.

#include "ninefold/accounts/sessions.hpp"
#include "ninefold/commands/interpreter.hpp"
#include "ninefold/core/overloaded.hpp"
#include "ninefold/view/json_object.hpp"

namespace ninefold::accounts {

namespace {

std::string game_message(const content::Catalogue& catalogue) {
    return "View.Game " + view::game_body(catalogue, commands::command_names(catalogue.game));
}

} // namespace

void Sessions::serve(Handle<Session> handle) {
    fit_screen(sessions_[handle]);
    run_lines(handle, false);
    send_feed(sessions_[handle]);
}

void Sessions::fit_screen(const Session& session) {
    if (view::Screen* screen = screens_.find(session.character)) {
        screen->client = session.link->terminal();
        screens_.subscribe(session.character,
                           session.link->speaks_gmcp() ? session.topics : view::Topics{});
    }
}

void Sessions::hear_client(Session& session, std::string_view message) {
    std::visit(Overloaded{
                   [](std::monostate) {},
                   [&](const Hello& hello) { session.client = hello.client; },
                   [&](Ping) { session.link->send_gmcp("Core.Ping"); },
                   [&](const Supports& supports) {
                       const view::Topics before =
                           std::exchange(session.topics, supports.applied_to(session.topics));
                       if (session.topics.has(view::Topic::Game) &&
                           !before.has(view::Topic::Game)) {
                           session.link->send_gmcp(game_message(catalogue()));
                       }
                       fit_screen(session);
                       send_feed(session);
                       if (session.login && supports.login &&
                           supports.change != Supports::Change::remove) {
                           session.login->invite_credentials();
                       }
                   },
                   [&](const Credentials& credentials) {
                       if (session.login) {
                           session.last_heard = services_.world.now;
                           session.login->hear(credentials);
                       }
                   },
               },
               read_client_message(message));
}

void Sessions::describe_changed_game(const content::Catalogue& before) {
    const std::string message = game_message(catalogue());
    if (message == game_message(before)) {
        return;
    }
    for (const Handle<Session> handle : sessions_.handles()) {
        if (sessions_[handle].topics.has(view::Topic::Game)) {
            sessions_[handle].link->send_gmcp(message);
        }
    }
}

void Sessions::send_question(Session& session) {
    if (!session.topics.has(view::Topic::Prompt) || session.status == Session::Status::closed) {
        return;
    }
    const int in_play = session.dialogue ? -2 : -1;
    const int question = session.login ? session.progress.questions_asked : in_play;
    if (std::exchange(session.question_told, question) != question) {
        view::JsonObject body;
        body.text("asks", session.dialogue ? "password" : "command")
            .flag("secret", session.dialogue.has_value());
        session.link->send_gmcp("View.Prompt " +
                                (session.login ? session.login->question_body() : body.finish()));
    }
}

void Sessions::send_feed(Session& session) {
    send_question(session);
    constexpr Duration refresh_time{1000};
    const view::Screen* screen = screens_.find(session.character);
    if (!screen || !screen->feed) {
        return;
    }
    const bool was_stale = screen->feed->is_stale;
    for (const std::string& message : screens_.take_feed(session.character)) {
        session.link->send_gmcp(message);
    }
    const world::World& world = services_.world;
    if (was_stale && !session.awaits_refresh && !screen->feed->are_gauges_settled() &&
        view::changes_silently(world, world.characters[session.character])) {
        session.awaits_refresh = true;
        refreshes_.add(world.now + refresh_time, session.handle);
    }
}

void Sessions::refresh_feeds() {
    while (refreshes_.next_due() <= services_.world.now) {
        if (Session* session = sessions_.find(refreshes_.take())) {
            session->awaits_refresh = false;
            if (const view::Screen* screen = screens_.find(session->character);
                screen && screen->feed) {
                screen->feed->is_stale = true;
                if (!screen->waiting) {
                    send_feed(*session);
                }
            }
        }
    }
}

} // namespace ninefold::accounts
