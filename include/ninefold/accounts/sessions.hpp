#pragma once

#include "ninefold/accounts/login.hpp"
#include "ninefold/accounts/online_players.hpp"
#include "ninefold/commands/session_control.hpp"
#include "ninefold/view/screen.hpp"

#include <limits>
#include <unordered_map>

namespace ninefold::accounts {

/// One connection, from its greeting to its goodbye.
struct Session {
    enum class Status : std::uint8_t { logging_in, playing, saving, quitting, closed };

    Handle<Session> handle;
    Link* link = nullptr;
    Status status = Status::logging_in;
    std::shared_ptr<Login> login;
    Instant opened;
    Instant last_heard;
    world::CharacterHandle character;
    /// While it is changing its password, the answers so far.
    std::shared_ptr<std::vector<std::string>> secrets;
    int wrong_guesses = 0;

    /// From `Core.Hello`.
    std::string client;
    view::Topics topics = view::usual_topics;
    /// Tells one question from the next, for `View.Prompt`; 0 until one has been sent.
    int question_told = 0;
    bool awaits_refresh = false;
};

/// Carries lines from connections to logins and characters, and text back.
class Sessions final : public commands::SessionControl {
public:
    /// Runs a line that a player typed at the given time.
    using CommandRunner = std::function<void(world::Character&, std::string_view, Instant)>;

    Sessions(Login::Services services, view::Screens& screens, OnlinePlayers& online, Saver& saver,
             CommandRunner run_command);

    /// With this many connections open, a newcomer is told that the server is full.
    void limit_to(std::size_t connections) { most_connections_ = connections; }
    /// The link must last until `lost`.
    Handle<Session> open(Link& link);
    /// After a restart, gives a session its link again.
    Handle<Session> rejoin(Handle<Session> handle, Link& link);

    /// Takes and runs the lines that the link has, unless the session is waiting on storage.
    /// Call it too when the client has said something new of itself.
    void serve(Handle<Session> handle);
    /// The link has gone, whichever end closed it.
    void lost(Handle<Session> handle);

    /// Ends the logins that have run out of time, and keeps clients' gauges up to date.
    void advance();
    [[nodiscard]] Instant next_due() const {
        return std::min(deadlines_.next_due(), refreshes_.next_due());
    }
    /// Sends every player what their screen holds.
    void deliver();
    [[nodiscard]] std::size_t connected_players() const { return connected_players_; }
    /// Sends `View.Game` to each client that has asked for it.
    void describe_game();

    void close_all(MessageKey farewell);
    /// Hangs up on a player, saves it and takes it out of the world. Not during its own command.
    void expel(world::Character& player, MessageKey farewell, const text::Values& values);

    [[nodiscard]] std::size_t count() const { return sessions_.size(); }
    /// The characters that logins are creating, which storage may not have yet.
    [[nodiscard]] std::vector<RaceAndClass> newcomers() const;

    void save(world::Character& player) override;
    void quit(world::Character& player) override;
    void change_password(const world::Character& player);

private:
    void turn_away(Session& session);
    void begin_login(Session& session);
    [[nodiscard]] Instant deadline_of(const Session& session) const;
    void admit(Session& session, const std::string& name, const Account& account);
    /// False if the record cannot be read.
    bool enter(Session& session, const std::string& name, const Account& account);
    void take_over(Session& session, world::Character& player);
    void attach(Session& session, const world::Character& player, MessageKey greeting);
    void detach(Session& session);

    void run_lines(Handle<Session> handle, bool typed_ahead);
    void run_command(Session& session, const TypedLine& line);
    void deliver(Session& session);
    /// Brings the screen into line with what the client has said of itself.
    void fit_screen(const Session& session);
    void hear_client(Session& session, std::string_view message);
    void send_feed(Session& session);
    void send_question(Session& session);
    void refresh_feeds();
    void close_after_commit(Handle<Session> handle, bool warned);
    void close(Session& session, MessageKey farewell, const text::Values& values = {});

    [[nodiscard]] std::string password_prompt(const Session& session) const;
    void hear_secret(Session& session, const TypedLine& line);
    template <class Next>
    Reply<bool> during_password_change(Session& session, Next next);
    void check_old_password(Session& session);
    void refuse_old_password(Session& session);
    void store_new_password(Session& session, const std::string& name);
    void end_password_change(Session& session, MessageKey outcome);
    /// Logs a failure of storage, and tells the admins who are playing.
    void report_to_staff(const std::string& fault);

    [[nodiscard]] std::string guesser_of(const Session& session) const;
    /// Null for a body without a connection.
    [[nodiscard]] Session* session_of(world::CharacterHandle player) const;
    [[nodiscard]] bool is_trusted(const std::string& address) const;
    [[nodiscard]] const content::Catalogue& catalogue() const { return services_.world.content(); }

    Login::Services services_;
    view::Screens& screens_;
    OnlinePlayers& online_;
    Saver& saver_;
    CommandRunner run_command_;

    Pool<Session> sessions_;
    /// By the index of the character's handle; null for one without a connection.
    std::vector<Session*> playing_;
    std::size_t connected_players_ = 0;
    std::unordered_map<std::string, int> connections_from_;
    TimerQueue<Handle<Session>> deadlines_;
    std::size_t most_connections_ = std::numeric_limits<std::size_t>::max();
    Instant next_full_warning_{};
    Instant next_staff_report_{};
    TimerQueue<Handle<Session>> refreshes_;
};

} // namespace ninefold::accounts
