#pragma once

#include "ninefold/accounts/login.hpp"
#include "ninefold/view/feed.hpp"

namespace ninefold::accounts {

/// What a client has said of itself.
struct ClientFacts {
    text::Terminal terminal;
    bool speaks_gmcp = false;

    bool operator==(const ClientFacts&) const = default;

    NINEFOLD_FIELDS(terminal, speaks_gmcp)
};

/// Passwords that a player who is in the game is being asked for.
struct PasswordDialogue {
    /// Otherwise it is to change the password.
    bool to_delete = false;
    std::vector<Secret> answers;

    NINEFOLD_FIELDS(to_delete, answers)
};

/// One connection, from its greeting to its goodbye.
struct Session {
    /// While it is `waiting`, for storage or the like, its lines keep.
    enum class Status : std::uint8_t { logging_in, playing, waiting, quitting, closed };

    Handle<Session> handle;
    Link* link = nullptr;
    std::string address;
    /// As they were last noted for a recording.
    ClientFacts facts;
    Status status = Status::logging_in;

    std::shared_ptr<Login> login;
    Login::Progress progress;
    Instant opened;
    Instant last_heard;

    world::CharacterHandle character;
    std::optional<PasswordDialogue> dialogue;
    int wrong_guesses = 0;
    bool has_typed = false;

    /// From `Core.Hello`.
    std::string client;
    view::Topics topics = view::usual_topics;
    /// Tells one question from the next, for `View.Prompt`; 0 until one has been sent.
    int question_told = 0;
    bool awaits_refresh = false;

    NINEFOLD_SOME_FIELDS(handle, address, facts, status, progress, opened, last_heard, character,
                         dialogue, wrong_guesses, has_typed, client, topics, question_told,
                         awaits_refresh)
};

/// A line as a recording may hold it: one that the session would answer alike, with no password.
[[nodiscard]] TypedLine without_secrets(const Session& session, TypedLine line);

/// The same for a command. Someone may type a password after `password`, though it asks for that.
[[nodiscard]] std::string without_secrets(std::string_view command);

} // namespace ninefold::accounts
