#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::commands {

struct ServerStatus {
    std::size_t connections = 0;
    bool saves_failing = false;
    /// When the data in use was read.
    Instant loaded;
    /// Whether a later reload was refused, so that the files may differ from the data in use.
    bool reload_refused = false;
};

enum class Ending : std::uint8_t { shutdown, restart };

/// What commands need from the server around the world. Whatever waits for storage holds the
/// asker's next lines back, and tells it how things went. Names have one capital, and their bearers
/// exist.
class Administration {
public:
    virtual ~Administration() = default;

    /// Reads a character who is not playing, and runs the line again with it as `Context::absent`.
    /// Whatever that changes in it is saved.
    virtual void fetch(const world::Character& asker, const std::string& name,
                       std::string_view line) = 0;

    /// Empty for one with no connection.
    [[nodiscard]] virtual std::string_view address_of(const world::Character& player) const = 0;

    /// Takes the player's next lines as passwords: to change its own, or to have itself deleted.
    virtual void ask_for_passwords(const world::Character& player, bool to_delete) = 0;

    virtual void file_report(const world::Character& player, std::string_view kind,
                             std::string_view words) = 0;

    // The rest are for the staff.

    /// Puts a line in the log, and in the audit log.
    virtual void record(const world::Character& admin, std::string_view line) = 0;
    virtual void search_audit(const world::Character& admin, std::string_view words) = 0;
    virtual void list_reports(const world::Character& admin) = 0;

    /// Clears one report, or all of them if there is no number.
    virtual void clear_reports(const world::Character& admin,
                               std::optional<std::int64_t> number) = 0;

    [[nodiscard]] virtual ServerStatus status() const = 0;
    virtual void reload(const world::Character& admin) = 0;

    /// Takes the place of any earlier countdown, and warns the players. With no delay it begins
    /// once the command has returned.
    virtual void count_down(const world::Character& admin, Ending to, Duration delay) = 0;

    /// Says whether there was a countdown to call off.
    virtual bool cancel_countdown() = 0;

    // None of these may be done to the player whose command is running.

    /// Saves a player, and takes it out of the game.
    virtual void kick(world::Character& player, std::string_view reason) = 0;
    virtual void ban(const world::Character& admin, const world::Exclusion& ban) = 0;
    virtual void unban(const world::Character& admin, const std::string& name) = 0;
    virtual void list_bans(const world::Character& admin) = 0;
    virtual void expel_banned_addresses() = 0;
    virtual void reset_password(const world::Character& admin, const std::string& name) = 0;

    /// An empty role takes it off the staff.
    virtual void set_role(const world::Character& admin, const std::string& name,
                          const std::string& role) = 0;

    /// `to` is as it was typed. It tells the admin how that went.
    virtual void rename(const world::Character& admin, const std::string& from,
                        std::string_view to) = 0;

    /// Keeps it out, and erases it when the time to undo that is up.
    virtual void delete_character(const std::string& name) = 0;
};

} // namespace ninefold::commands
