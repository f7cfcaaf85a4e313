// The `password` command asks for the old password, and for the new one twice. It takes all three
// lines before it judges any, so that a password typed ahead is never run as a command. `delete`
// asks only for the first.

#include "passwords.hpp"
#include "send_text.hpp"

#include "ninefold/accounts/sessions.hpp"

#include <fmt/format.h>

namespace ninefold::accounts {
namespace {

constexpr std::array password_questions{"password.ask_old"_msg, "login.ask_new_password"_msg,
                                        "login.ask_repeat"_msg};

MessageKey nothing_done(const PasswordDialogue& dialogue) {
    return dialogue.to_delete ? "delete.kept"_msg : "password.unchanged"_msg;
}

} // namespace

void Sessions::ask_for_passwords(const world::Character& player, bool to_delete) {
    Session& session = *session_of(player.handle);
    session.dialogue = {.to_delete = to_delete};
    session.link->hide_input(true);
    screens_.page(player).say(to_delete ? "delete.confirm"_msg : "password.begin"_msg,
                              {.amount = shortest_password, .total = longest_password});
}

std::string Sessions::password_prompt(const Session& session) const {
    const PasswordDialogue& dialogue = *session.dialogue;
    text::Output out;
    view::Writer(catalogue(), out)
        .write(dialogue.to_delete ? "login.ask_password"_msg
                                  : password_questions.at(dialogue.answers.size()));
    return out.take();
}

void Sessions::hear_secret(Session& session, const TypedLine& line) {
    const bool to_delete = session.dialogue->to_delete;
    std::vector<Secret>& answers = session.dialogue->answers;
    screens_.note_input(session.character);
    if (line.bytes.empty() && !line.too_long) {
        return end_dialogue(session, nothing_done(*session.dialogue));
    }

    answers.push_back({line.too_long ? std::string(longest_password + 1, '*') : line.bytes});
    if (!to_delete && answers.size() < password_questions.size()) {
        deliver(session);
    } else if (!to_delete && !is_fit_password(answers[1].text, *session.link, catalogue())) {
        end_dialogue(session, "password.unchanged"_msg);
    } else if (!to_delete && answers[1].text != answers[2].text) {
        end_dialogue(session, "password.differ"_msg);
    } else {
        session.status = Session::Status::waiting;
        gate_.enter(guesser_of(session), session.handle);
    }
}

/// Waits for storage, then carries on with `next` unless the session has ended.
template <class Next>
Reply<bool> Sessions::during_dialogue(Session& session, Next next) {
    return [this, handle = session.handle, next = std::move(next)](const Answer<bool>& answer) {
        Session* asker = sessions_.find(handle);
        if (!asker || !asker->dialogue) {
            return;
        }
        if (const auto* failure = std::get_if<Failure>(&answer)) {
            report_to_staff(fmt::format("cannot change a password: {}", failure->reason));
            end_dialogue(*asker, failure->account_is_damaged ? "login.damaged"_msg
                                                             : "login.storage_failed"_msg);
        } else {
            next(*asker);
        }
        run_lines(handle, true);
    };
}

void Sessions::check_old_password(Session& session) {
    judge_guess(services_,
                {session.handle, guesser_of(session), session.address,
                 services_.world.characters[session.character].name,
                 session.dialogue->answers.at(0).text},
                during_dialogue(session, [this](Session& asker) { accept_old_password(asker); }));
}

void Sessions::refuse_old_password(Session& session) {
    if (++session.wrong_guesses < catalogue().server.guesses_per_connection) {
        end_dialogue(session,
                     session.dialogue->to_delete ? "delete.wrong"_msg : "password.wrong"_msg);
        return run_lines(session.handle, true);
    }
    // Only the link is closed. `Sessions::close` would skip the handling of a lost link, which
    // leaves the body in the world for a while.
    session.link->hide_input(false);
    send_line(*session.link, catalogue(), "login.too_many_guesses"_msg);
    session.link->close();
}

void Sessions::accept_old_password(Session& session) {
    const std::string name = services_.world.characters[session.character].name;
    if (session.dialogue->to_delete) {
        return callbacks_.delete_character(name);
    }
    services_.log.info(fmt::format("{} is changing their password", name));
    services_.storage.ask(request::SetPassword{name, session.dialogue->answers.at(1).text},
                          during_dialogue(session, [this](Session& asker) {
                              end_dialogue(asker, "password.changed"_msg);
                          }));
}

void Sessions::end_dialogue(Session& session, MessageKey outcome) {
    session.dialogue.reset();
    session.status = Session::Status::playing;
    session.link->hide_input(false);
    screens_.page(services_.world.characters[session.character]).say(outcome);
    deliver(session);
}

} // namespace ninefold::accounts
