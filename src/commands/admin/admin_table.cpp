#include "admin_table.hpp"

#include "ninefold/text/words.hpp"
#include "ninefold/world/staff.hpp"

#include <algorithm>
#include <array>

namespace ninefold::commands {

namespace {

Handler do_admin;

constexpr auto admin_table = std::to_array<AdminCommand>({
    {"admin", do_admin, "admin.help.admin"_msg},
    {"goto", do_goto, "admin.help.goto"_msg, true},
    {"summon", do_summon, "admin.help.summon"_msg, true},
    {"spawn", do_spawn, "admin.help.spawn"_msg, true},
    {"purge", do_purge, "admin.help.purge"_msg},
    {"stat", do_stat, "admin.help.stat"_msg},
    {"set", do_set, "admin.help.set"_msg, true},
    {"variable", do_variable, "admin.help.variable"_msg},
    {"trace", do_trace, "admin.help.trace"_msg},
    {"restore", do_restore, "admin.help.restore"_msg},
    {"peace", do_peace, "admin.help.peace"_msg},
    {"clock", do_clock, "admin.help.clock"_msg, true},
    {"announce", do_announce, "admin.help.announce"_msg, true},
    {"kick", do_kick, "admin.help.kick"_msg, true},
    {"mute", do_mute, "admin.help.mute"_msg, true},
    {"unmute", do_unmute, "admin.help.unmute"_msg, true},
    {"ban", do_ban, "admin.help.ban"_msg},
    {"unban", do_unban, "admin.help.unban"_msg, true},
    {"resetpassword", do_resetpassword, "admin.help.resetpassword"_msg, true},
    {"reports", do_reports, "admin.help.reports"_msg},
    {"status", do_status, "admin.help.status"_msg},
    {"reload", do_reload, "admin.help.reload"_msg},
    {"shutdown", do_shutdown, "admin.help.shutdown"_msg},
    {"restart", do_restart, "admin.help.restart"_msg},
    {"grant", do_grant, "admin.help.grant"_msg, true},
    {"revoke", do_revoke, "admin.help.revoke"_msg, true},
    {"rename", do_rename, "admin.help.rename"_msg, true},
    {"delete", do_delete_other, "admin.help.delete"_msg},
    {"undelete", do_undelete, "admin.help.undelete"_msg},
    {"wizlock", do_wizlock, "admin.help.wizlock"_msg},
    {"audit", do_audit, "admin.help.audit"_msg},
    {"publish", do_publish, "admin.help.publish"_msg, true},
    {"unpost", do_unpost, "admin.help.unpost"_msg, true},

});

bool may_run(const Context& context, const AdminCommand& command) {
    return context.administration && context.actor.player->is_staff() &&
           (command.run == do_admin || may_use(context.world, context.actor, command.name));
}

void do_admin(const Context& context, std::string_view words) {
    const auto [word, rest] = text::first_word(words);
    const AdminCommand* command = find_admin_command(context, word);
    if (command && command->run != do_admin) {
        run_admin_command(context, *command, rest);
        return;
    }
    if (!words.empty()) {
        context.miss("admin.no_such_command"_msg, {.text = word});
    }
    context.say("admin.commands"_msg, {.list = text::listed(admin_command_names(context))});
}

} // namespace

const AdminCommand* find_admin_command(const Context& context, std::string_view typed) {
    if (!context.actor.player->is_staff()) {
        return nullptr;
    }
    const auto* found = std::ranges::find_if(admin_table, [&](const AdminCommand& command) {
        return text::same_word(typed, command.name);
    });
    return found == admin_table.end() || !may_run(context, *found) ? nullptr : found;
}

std::vector<std::string_view> admin_command_names(const Context& context) {
    std::vector<std::string_view> names;
    for (const AdminCommand& command : admin_table) {
        if (may_run(context, command)) {
            names.push_back(command.name);
        }
    }
    return names;
}

void run_admin_command(const Context& context, const AdminCommand& command,
                       std::string_view words) {
    if (command.needs_words && words.empty()) {
        context.miss(command.help);
        return;
    }
    if (command.run != do_admin && !context.absent) {
        const std::string line = std::string(command.name).append(" ").append(words);
        context.administration->record(context.actor, text::trimmed(line));
    }
    command.run(context, words);
}

} // namespace ninefold::commands
