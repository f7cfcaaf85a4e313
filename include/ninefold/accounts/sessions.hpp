#pragma once

#include "ninefold/accounts/online_players.hpp"
#include "ninefold/accounts/saver.hpp"
#include "ninefold/accounts/session.hpp"
#include "ninefold/commands/session_control.hpp"
#include "ninefold/core/pool.hpp"
#include "ninefold/view/screen.hpp"

#include <limits>

namespace ninefold::accounts {

/// Carries lines from connections to logins and characters, and text back.
class Sessions final : public commands::SessionControl {
public:
    struct Callbacks {
        /// Runs a line that a player typed at the given time.
        std::function<void(const world::Character&, std::string_view, Instant)> run_command;
        /// Sees each line as it is taken from its link.
        std::function<void(Session&, const TypedLine&)> line_taken;
        /// A player has given their password, to have their own character deleted.
        std::function<void(const std::string& name)> delete_character;
    };

    Sessions(world::World& world, Storage& storage, Log& log, view::Screens& screens,
             OnlinePlayers& online, Saver& saver, Callbacks callbacks);

    /// With this many connections open, a newcomer is told that the server is full.
    void limit_to(std::size_t connections) { most_connections_ = connections; }

    /// The link must last until `lost`.
    Session& open(Link& link);

    /// After a snapshot has been read, each session needs its link again.
    void rejoin(Handle<Session> handle, Link& link);

    Session& operator[](Handle<Session> handle) { return sessions_[handle]; }
    [[nodiscard]] std::vector<Handle<Session>> handles() const { return sessions_.handles(); }

    /// Takes and runs the lines that the link has, unless the session is waiting.
    /// Call it too when the client has said something new of itself.
    void serve(Handle<Session> handle);

    /// The link has gone, whichever end closed it.
    void lost(Handle<Session> handle);

    /// While they are held, no line is taken and no password is checked.
    void hold(bool held);

    /// Ends the logins and penalties that have run out, and keeps clients' gauges up to date.
    void advance();
    [[nodiscard]] Instant next_due() const {
        return std::min({deadlines_.next_due(), refreshes_.next_due(), gate_.next_due()});
    }

    /// Sends every player what their screen holds.
    void deliver();

    /// Sends `View.Game` to each client that has asked for it, unless it is as it was.
    void describe_changed_game(const content::Catalogue& before);

    [[nodiscard]] std::size_t count() const { return sessions_.size(); }
    [[nodiscard]] std::size_t connected_players() const { return connected_players_; }

    /// Empty for a body without a connection.
    [[nodiscard]] std::string_view address_of(const world::Character& player) const;

    /// The characters that logins are creating, which storage may not have yet.
    [[nodiscard]] std::vector<RaceAndClass> newcomers() const;

    void close_all(MessageKey farewell);

    /// Hangs up on a player, saves it and takes it out of the world. Not during its own command.
    void expel(world::Character& player, MessageKey farewell, const text::Values& values);

    /// The same for everyone whose address is banned, playing or not.
    void expel_banned_addresses();

    /// Keeps a player's prompt and its next lines back, until `resume`.
    void suspend(const world::Character& player);
    void resume(world::CharacterHandle player);

    void save(world::Character& player) override;
    void quit(world::Character& player) override;

    /// Takes the player's next lines as passwords.
    void ask_for_passwords(const world::Character& player, bool to_delete);

    Refusals refusals;
    std::uint64_t commands_run = 0;

    NINEFOLD_SOME_FIELDS(sessions_, gate_, creations_, connections_from_, deadlines_, refreshes_,
                         most_connections_, next_full_warning_, next_staff_report_)

private:
    void refuse(Session& session, const char* kind, MessageKey farewell,
                const text::Values& values = {});
    void refuse_banned(Session& session, const world::Exclusion& ban);
    void turn_away(Session& session);
    void make_login(Session& session);
    [[nodiscard]] Instant deadline_of(const Session& session) const;
    void admit(Session& session, const std::string& name, const Account& account);

    /// Says whether the character may not come in, and if so has turned it away.
    bool keeps_out(Session& session, const std::string& name, const Account& account);

    /// False if the record cannot be read.
    bool enter(Session& session, const std::string& name, const Account& account);
    void take_over(Session& session, world::Character& player);
    void attach(Session& session, const world::Character& player, MessageKey greeting);
    void seat(Session& session, world::CharacterHandle player);
    void detach(Session& session);

    void open_console(Session& session);
    void close_console(Session& session);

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
    Reply<bool> during_dialogue(Session& session, Next next);
    void check_old_password(Session& session);
    void refuse_old_password(Session& session);
    void accept_old_password(Session& session);
    void end_dialogue(Session& session, MessageKey outcome);

    /// Logs a failure of storage, and tells the staff who are playing.
    void report_to_staff(const std::string& fault);

    [[nodiscard]] std::string guesser_of(const Session& session) const;

    /// Null for a body without a connection.
    [[nodiscard]] Session* session_of(world::CharacterHandle player) const;
    [[nodiscard]] bool is_trusted(const std::string& address) const;
    [[nodiscard]] const content::Catalogue& catalogue() const { return services_.world.content(); }

    GuessGate gate_;
    Throttles creations_;
    Login::Services services_;
    view::Screens& screens_;
    OnlinePlayers& online_;
    Saver& saver_;
    Callbacks callbacks_;

    Pool<Session> sessions_;
    /// By the index of the character's handle; null for one without a connection.
    std::vector<Session*> playing_;
    std::size_t connected_players_ = 0;
    /// By what each address is counted as.
    std::unordered_map<std::string, int> connections_from_;
    TimerQueue<Handle<Session>> deadlines_;
    TimerQueue<Handle<Session>> refreshes_;
    std::size_t most_connections_ = std::numeric_limits<std::size_t>::max();
    Instant next_full_warning_{};
    Instant next_staff_report_{};
    bool held_ = false;
};

} // namespace ninefold::accounts
