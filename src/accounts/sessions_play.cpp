// A session's lines and text, and the two commands that wait for storage.

#include "send_text.hpp"

#include "ninefold/accounts/sessions.hpp"

#include <fmt/core.h>

namespace ninefold::accounts {
namespace {

bool is_listening(const Session& session) {
    return session.status == Session::Status::playing ||
           (session.status == Session::Status::logging_in && !session.progress.waiting);
}

} // namespace

void Sessions::run_lines(Handle<Session> handle, bool typed_ahead) {
    Session& session = sessions_[handle];
    while (!held_ && is_listening(session)) {
        const std::optional<TypedLine> line = session.link->take_line();
        if (!line) {
            return;
        }
        callbacks_.line_taken(session, *line);
        if (line->is_gmcp) {
            hear_client(session, line->bytes);
            continue;
        }
        // The player's own Enter has not moved the cursor off this prompt.
        if (std::exchange(typed_ahead, true) || session.dialogue ||
            (session.login && session.login->asks_for_secret())) {
            session.link->send("\n");
        }
        if (session.login) {
            session.last_heard = services_.world.now;
            session.login->hear(*line);
        } else if (session.dialogue) {
            hear_secret(session, *line);
        } else {
            run_command(session, *line);
        }
    }
}

void Sessions::run_command(Session& session, const TypedLine& line) {
    const world::Character& player = services_.world.characters.peek(session.character);
    screens_.note_input(player.handle);
    if (line.too_long) {
        screens_.page(player).say("session.line_too_long"_msg);
    } else {
        ++commands_run;
        const std::string_view prefix = session.address == console_address ? "admin " : "";
        callbacks_.run_command(player, text::PlayerText(std::string(prefix) + line.bytes).view(),
                               line.arrived);
    }
    session.has_typed = true;
    // Each line gets its own prompt, which clients use to tell one answer from the next.
    deliver(session);

    if (session.status == Session::Status::quitting) {
        services_.log.info(fmt::format("{} quit", player.name));
        detach(session);
        online_.leave(services_.world.edit(player));
        saver_.hurry();
        close_after_commit(session.handle, false);
    }
}

void Sessions::deliver() {
    const std::vector<world::CharacterHandle> waiting = screens_.take_waiting();
    // With thousands playing, none of these is in the cache, and they are quicker fetched together.
    for (const world::CharacterHandle player : waiting) {
        if (const Session* session = session_of(player)) {
            __builtin_prefetch(session->link);
            __builtin_prefetch(&session->dialogue);
        }
    }
    for (const world::CharacterHandle player : waiting) {
        if (Session* session = session_of(player)) {
            deliver(*session);
        }
    }
}

void Sessions::deliver(Session& session) {
    if (session.dialogue) {
        // Each question stands in for the prompt, and a screen reader must hear them all.
        screens_.find(session.character)->last_prompt.clear();
    }
    const view::Delivery delivery = screens_.take(session.character);
    session.link->send(delivery.lines);
    send_feed(session);
    if (session.address == console_address && session.status == Session::Status::playing &&
        session.has_typed) {
        close_console(session);
    } else if (session.status != Session::Status::playing || session.address == console_address) {
        // The prompt waits for storage, as the player's next line does.
        screens_.find(session.character)->at_prompt = false;
    } else if (!delivery.prompt.empty()) {
        session.link->prompt(session.dialogue ? password_prompt(session) : delivery.prompt);
    }
}

void Sessions::suspend(const world::Character& player) {
    if (Session* session = session_of(player.handle)) {
        session->status = Session::Status::waiting;
    }
}

void Sessions::resume(world::CharacterHandle player) {
    Session* session = session_of(player);
    if (session && session->character == player && session->status == Session::Status::waiting &&
        !session->dialogue) {
        session->status = Session::Status::playing;
        deliver(*session);
        run_lines(session->handle, true);
    }
}

void Sessions::save(world::Character& player) {
    suspend(player);
    saver_.include(player.handle);
    saver_.hurry();
    saver_.await([this, handle = session_of(player.handle)->handle](bool committed) {
        if (const Session* session = sessions_.find(handle); session && session->character) {
            screens_.page(services_.world.characters[session->character])
                .say(committed ? "session.saved"_msg : "session.save_failed"_msg);
            resume(session->character);
        }
    });
}

// The command is still running, so `run_command` takes the body away afterwards.
void Sessions::quit(world::Character& player) {
    session_of(player.handle)->status = Session::Status::quitting;
}

void Sessions::close_after_commit(Handle<Session> handle, bool warned) {
    saver_.await([this, handle, warned](bool committed) {
        Session* session = sessions_.find(handle);
        if (!session || session->status != Session::Status::quitting) {
            return;
        }
        if (committed) {
            close(*session, "session.goodbye"_msg);
            return;
        }
        if (!warned) {
            send_line(*session->link, catalogue(), "session.quit_delayed"_msg);
        }
        close_after_commit(handle, true);
    });
}

} // namespace ninefold::accounts
