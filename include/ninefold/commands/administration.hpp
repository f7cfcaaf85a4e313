#pragma once

#include "ninefold/world/character.hpp"

#include <cstdint>
#include <optional>
#include <string_view>

namespace ninefold::commands {

struct ServerStatus {
    std::size_t connections = 0;
    bool saves_failing = false;
    /// When the data in use was read.
    Instant loaded;
    /// Whether a later reload was refused, so that the files may differ from the data in use.
    bool reload_refused = false;
};

/// What commands need from the server around the world. Whatever waits for storage tells the
/// asker how it went afterwards, if the asker is still there.
class Administration {
public:
    virtual ~Administration() = default;

    /// Logs a line that an admin typed.
    virtual void record(const world::Character& admin, std::string_view line) = 0;

    [[nodiscard]] virtual ServerStatus status() const = 0;
    virtual void reload() = 0;
    /// Stops the server after a delay, in place of any earlier countdown, and warns the players.
    /// With no delay it begins once the command has returned.
    virtual void shut_down(Duration delay) = 0;
    /// Says whether there was a countdown to call off.
    virtual bool cancel_shutdown() = 0;

    /// Saves a player, other than the one whose command is running, and takes it out of the game.
    virtual void kick(world::Character& player, std::string_view reason) = 0;

    // `name` is as it was typed, and the character need not be playing.
    virtual void ban(const world::Character& admin, std::string_view name,
                     std::string_view reason) = 0;
    virtual void unban(const world::Character& admin, std::string_view name) = 0;
    virtual void list_bans(const world::Character& admin) = 0;
    virtual void reset_password(const world::Character& admin, std::string_view name) = 0;

    /// Takes the player's next lines as passwords.
    virtual void change_password(const world::Character& player) = 0;

    virtual void file_report(const world::Character& player, std::string_view kind,
                             std::string_view words) = 0;
    virtual void list_reports(const world::Character& admin) = 0;
    /// Clears one report, or all of them if there is no number.
    virtual void clear_reports(const world::Character& admin,
                               std::optional<std::int64_t> number) = 0;
};

} // namespace ninefold::commands
