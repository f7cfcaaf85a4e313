#pragma once

#include "ninefold/accounts/bodies.hpp"
#include "ninefold/accounts/login.hpp"
#include "ninefold/commands/host.hpp"
#include "ninefold/view/screen.hpp"

#include <limits>
#include <unordered_map>

namespace ninefold::accounts {

/// One connection, from its greeting to its goodbye.
struct Session {
    enum class Stage : std::uint8_t { logging_in, playing, saving, quitting, closed };

    Handle<Session> handle;
    Link* link = nullptr;
    Stage stage = Stage::logging_in;
    std::shared_ptr<Login> login;
    Instant opened;
    Instant last_heard;
    world::CharacterHandle character;
};

/// Carries lines from connections to logins and characters, and text back.
class Sessions final : public commands::Host {
public:
    /// Runs a line that a player typed at the given time.
    using Typist = std::function<void(world::Character&, std::string_view, Instant)>;

    Sessions(Login::Services services, view::Screens& screens, Bodies& bodies, Saver& saver,
             Typist typist);

    /// With this many connections open, a newcomer is told that the server is full.
    void limit_to(std::size_t connections) { most_connections_ = connections; }
    /// The link must last until `lost`.
    Handle<Session> open(Link& link);
    /// Takes and runs the lines that the link has, unless the session is waiting on storage.
    void serve(Handle<Session> handle) { run_lines(handle, false); }
    /// The link has gone, whichever end closed it.
    void lost(Handle<Session> handle);

    /// Ends the logins that have run out of time.
    void advance();
    Instant next_due() const { return deadlines_.next_due(); }
    /// Sends every player what their screen holds.
    void deliver();
    void close_all(MessageKey farewell);

    void save(world::Character& player) override;
    void quit(world::Character& player) override;

private:
    void turn_away(Session& session);
    void begin_login(Session& session);
    Instant deadline_of(const Session& session) const;
    void admit(Session& session, const std::string& name, const Account& account);
    /// False if the record cannot be read.
    bool enter(Session& session, const std::string& name, const Account& account);
    void take_over(Session& session, world::Character& player);
    void attach(Session& session, const world::Character& player, MessageKey greeting);
    void detach(Session& session);

    void run_lines(Handle<Session> handle, bool typed_ahead);
    void run_command(Session& session, const TypedLine& line);
    void deliver(Session& session);
    void close_after_commit(Handle<Session> handle, bool warned);
    void close(Session& session, MessageKey farewell, const text::Values& values = {});

    /// Null for a body without a connection.
    Session* session_of(world::CharacterHandle player) const;
    bool is_trusted(const std::string& address) const;
    const content::Catalogue& catalogue() const { return services_.world.content(); }

    Login::Services services_;
    view::Screens& screens_;
    Bodies& bodies_;
    Saver& saver_;
    Typist typist_;

    Pool<Session> sessions_;
    /// By the index of the character's handle.
    std::unordered_map<std::uint32_t, Handle<Session>> playing_;
    std::unordered_map<std::string, int> connections_from_;
    TimerQueue<Handle<Session>> deadlines_;
    std::size_t most_connections_ = std::numeric_limits<std::size_t>::max();
    Instant next_full_warning_{};
};

} // namespace ninefold::accounts
