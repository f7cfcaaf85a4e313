// The `password` command asks for the old password, and for the new one twice. It takes all three
// lines before it judges any, so that a password typed ahead is never run as a command.

#include "passwords.hpp"
#include "send_text.hpp"

#include "ninefold/accounts/sessions.hpp"

#include <fmt/core.h>

namespace ninefold::accounts {
namespace {

constexpr std::array password_questions{"password.ask_old"_msg, "login.ask_new_password"_msg,
                                        "login.ask_repeat"_msg};

} // namespace

void Sessions::change_password(const world::Character& player) {
    Session& session = *session_of(player.handle);
    session.secrets = std::make_shared<std::vector<std::string>>();
    session.link->hide_input(true);
    screens_.page(player).say("password.begin"_msg,
                              {.amount = shortest_password, .total = longest_password});
}

std::string Sessions::password_prompt(const Session& session) const {
    text::Output out;
    view::Writer(catalogue(), out).write(password_questions.at(session.secrets->size()));
    return out.take();
}

void Sessions::hear_secret(Session& session, const TypedLine& line) {
    std::vector<std::string>& secrets = *session.secrets;
    screens_.note_input(session.character);
    if (line.bytes.empty() && !line.too_long) {
        return end_password_change(session, "password.unchanged"_msg);
    }
    secrets.push_back(line.too_long ? std::string(longest_password + 1, '*') : line.bytes);
    if (secrets.size() < password_questions.size()) {
        deliver(session);
    } else if (!is_fit_password(secrets[1], *session.link, catalogue())) {
        end_password_change(session, "password.unchanged"_msg);
    } else if (secrets[1] != secrets[2]) {
        end_password_change(session, "password.differ"_msg);
    } else {
        check_old_password(session);
    }
}

/// Waits for storage, then carries on with `next` unless the change has been called off.
template <class Next>
Reply<bool> Sessions::during_password_change(Session& session, Next next) {
    return [this, handle = session.handle, alive = std::weak_ptr(session.secrets),
            next = std::move(next)](const Answer<bool>& answer) {
        // The session owns the typed passwords, so their absence means that it has ended or given
        // up.
        if (alive.expired()) {
            return;
        }
        if (const auto* failure = std::get_if<Failure>(&answer)) {
            report_to_staff(fmt::format("cannot change a password: {}", failure->reason));
            end_password_change(sessions_[handle], failure->account_is_damaged
                                                       ? "login.damaged"_msg
                                                       : "login.storage_failed"_msg);
        } else {
            next(sessions_[handle], std::get<bool>(answer));
        }
        run_lines(handle, true);
    };
}

void Sessions::check_old_password(Session& session) {
    session.status = Session::Status::saving;
    const Guess guess{guesser_of(session), session.link->address(),
                      services_.world.characters[session.character].name, session.secrets->at(0)};
    const Reply<bool> reply =
        during_password_change(session, [this, name = guess.name](Session& asker, bool right) {
            right ? store_new_password(asker, name) : refuse_old_password(asker);
        });
    services_.gate.enter(guess.guesser, session.secrets,
                         [this, guess, reply] { judge_guess(services_, guess, reply); });
}

void Sessions::refuse_old_password(Session& session) {
    if (++session.wrong_guesses < catalogue().server.guesses_per_connection) {
        return end_password_change(session, "password.wrong"_msg);
    }
    // Only the link is closed. `Sessions::close` would skip the handling of a lost link, which
    // leaves the body in the world for a while.
    session.link->hide_input(false);
    send_line(*session.link, catalogue(), "login.too_many_guesses"_msg);
    session.link->close();
}

void Sessions::store_new_password(Session& session, const std::string& name) {
    services_.log.info(fmt::format("{} is changing their password", name));
    services_.storage.set_password(name, session.secrets->at(1),
                                   during_password_change(session, [this](Session& asker, bool) {
                                       end_password_change(asker, "password.changed"_msg);
                                   }));
}

void Sessions::end_password_change(Session& session, MessageKey outcome) {
    session.secrets.reset();
    session.status = Session::Status::playing;
    session.link->hide_input(false);
    screens_.page(services_.world.characters[session.character]).say(outcome);
    deliver(session);
}

} // namespace ninefold::accounts
