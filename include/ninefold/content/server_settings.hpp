#pragma once

#include "ninefold/core/time.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace ninefold::content {

/// A second port, which is encrypted.
struct TlsSettings {
    /// PEM files. A relative path starts at the data folder.
    std::string certificate;
    std::string key;
    int port = 4001;
    Duration handshake_time{10'000};
    int handshakes_per_second = 100;
    int handshakes_per_address = 60;

    bool operator==(const TlsSettings&) const = default;
};

/// The port for browsers.
struct WebSettings {
    int port = 4080;
    bool tls = false;
    std::vector<std::string> origins;

    bool operator==(const WebSettings&) const = default;
};

struct BackupSettings {
    Duration every = std::chrono::hours{24};
    int keep = 7;
    /// A relative path starts at the state folder.
    std::string folder = "backups";

    bool operator==(const BackupSettings&) const = default;
};

/// What one kind of staff may do.
struct Role {
    std::string name;
    int rank = 1;
    std::vector<std::string> commands;

    bool operator==(const Role&) const = default;
};

/// It has every command and outranks every other, and no data can change that.
inline constexpr std::string_view admin_role = "admin";

/// What MSSP tells the sites that list games. Whatever is empty is left out.
struct Listing {
    std::string hostname;
    std::string contact;
    std::string website;
    std::string language = "English";
    std::string genre = "Fantasy";
    std::string status = "Live";

    bool operator==(const Listing&) const = default;
};

/// The contents of `data/server.json`.
struct ServerSettings {
    /// A client with this much output unread is cut off.
    int output_buffer_bytes = 262144;
    /// With this many lines waiting, a connection is not read until one has run.
    int queued_commands = 100;
    int commands_per_second = 20;
    /// Lines that may run at once after a pause.
    int command_burst = 50;
    /// The most players that `who`, `where` or `look` lists.
    int longest_who = 100;
    /// With more fighters than this in a room, no one reads other people's blows.
    int crowded_fight = 40;
    /// With more players than this, each may use `who`, `where` or `team` once a second.
    int crowded_world = 1000;
    /// The most players who come along on one step, other than their leaders' parties.
    int most_followers = 24;

    /// It is also the most bodies that one address may leave without a link.
    int connections_per_address = 10;
    /// Exempt from the limits that count by address.
    std::vector<std::string> trusted_addresses{"127.0.0.1", "::1"};
    /// Believed when they say whom a connection is for.
    std::vector<std::string> proxies;

    /// How long a connection may leave a login prompt unanswered.
    Duration login_idle{120'000};
    /// How long the whole login may take.
    Duration login_time{600'000};
    /// The wait after a wrong password, which doubles each time up to `longest_guess_delay`.
    Duration guess_delay{1'000};
    Duration longest_guess_delay{8'000};
    int guesses_per_connection = 5;

    /// The least time that a body stays after its connection drops (L3).
    Duration link_dead_time{60'000};
    /// A body that could not quit leaves anyway once it has gone this long without losing health.
    Duration link_dead_unhurt{600'000};
    /// The longest that a change waits before it is written.
    Duration save_delay{500};
    /// The same, when only health, SP or EP changed.
    Duration vitals_save_delay{30'000};

    std::optional<TlsSettings> tls;
    std::optional<WebSettings> web;
    std::optional<BackupSettings> backups;
    int recording_megabytes = 256;

    int characters_per_address = 5;
    std::vector<std::string> forbidden_names;
    int chat_per_minute = 20;
    int chat_burst = 5;
    Duration undelete_time = std::chrono::hours{7 * 24};
    std::vector<Role> roles{
        {"builder",
         1,
         {"goto", "spawn", "purge", "stat", "set", "variable", "trace", "restore", "peace", "clock",
          "status", "reload"}},
        {"moderator",
         2,
         {"goto", "summon", "stat", "peace", "announce", "kick", "mute", "unmute", "ban", "unban",
          "rename", "reports", "unpost", "wizlock", "status"}}};
    Listing listing;

    /// Null for `admin_role`, and for a name that no role has.
    [[nodiscard]] const Role* role(std::string_view name) const {
        const auto found = std::ranges::find(roles, name, &Role::name);
        return found == roles.end() ? nullptr : &*found;
    }

    bool operator==(const ServerSettings&) const = default;
};

} // namespace ninefold::content
