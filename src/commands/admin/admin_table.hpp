#pragma once

#include "../table.hpp"

namespace ninefold::commands {

/// An admin command must be typed in full, works whatever state the admin is in, and is logged.
struct AdminCommand {
    std::string_view name;
    Handler* run = nullptr;
    /// Its first line shows how to type it.
    MessageKey help;
    bool needs_words = false;
};

/// Null unless the player's role has it. To anyone else, it does not exist.
[[nodiscard]] const AdminCommand* find_admin_command(const Context& context,
                                                     std::string_view typed);
/// Those that the player's role has.
[[nodiscard]] std::vector<std::string_view> admin_command_names(const Context& context);

void run_admin_command(const Context& context, const AdminCommand& command, std::string_view words);

// world_edits.cpp
Handler do_goto, do_summon, do_spawn, do_purge, do_restore, do_peace, do_clock;
// set.cpp and stat.cpp
Handler do_set, do_stat;
// triggers.cpp
Handler do_trace, do_variable;

// discipline.cpp
Handler do_kick, do_mute, do_unmute, do_ban, do_unban, do_reports, do_unpost, do_wizlock;

// accounts.cpp
Handler do_resetpassword, do_grant, do_revoke, do_rename, do_delete_other, do_undelete, do_audit;

// server.cpp
Handler do_announce, do_publish, do_status, do_reload, do_shutdown, do_restart;

} // namespace ninefold::commands
