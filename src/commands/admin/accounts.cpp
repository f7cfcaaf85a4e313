// The staff commands that change who a character is, and the record of what the staff have done.

#include "../arguments.hpp"
#include "../handlers.hpp"
#include "admin_table.hpp"
#include "lookup.hpp"

#include "ninefold/commands/administration.hpp"
#include "ninefold/text/words.hpp"

namespace ninefold::commands {

void do_resetpassword(const Context& context, std::string_view words) {
    if (const std::optional<std::string> name = find_subject(context, words)) {
        context.administration->reset_password(context.actor, *name);
    }
}

void do_grant(const Context& context, std::string_view words) {
    const auto [whom, typed] = text::first_word(words);
    const world::World& world = context.world;
    const std::string role = text::lowered(typed);
    std::vector<std::string_view> roles;
    std::ranges::transform(world.content().server.roles, std::back_inserter(roles),
                           &content::Role::name);
    roles.push_back(content::admin_role);
    std::erase_if(roles, [&](std::string_view one) {
        return rank_of(world, one) > rank_of(world, context.actor.player->role);
    });
    if (std::ranges::count(roles, role) == 0) {
        context.miss("admin.which_role"_msg, {.list = text::listed(roles, "or")});
    } else if (const std::optional<std::string> name = find_subject(context, whom)) {
        context.administration->set_role(context.actor, *name, role);
    }
}

void do_revoke(const Context& context, std::string_view words) {
    if (const std::optional<std::string> name = find_subject(context, words)) {
        context.administration->set_role(context.actor, *name, "");
    }
}

void do_rename(const Context& context, std::string_view words) {
    const auto [from, to] = text::first_word(words);
    if (const std::optional<std::string> name = find_subject(context, from)) {
        context.administration->rename(context.actor, *name, to);
    }
}

void do_delete_other(const Context& context, std::string_view words) {
    if (words.empty() || text::same_word(words, context.actor.name)) {
        is_console(context.world, context.actor) ? context.miss("admin.help.delete"_msg)
                                                 : do_delete(context, words);
    } else if (const std::optional<std::string> name = find_subject(context, words)) {
        context.administration->delete_character(*name);
        context.say(
            "admin.deleted"_msg,
            {.name = *name, .text = to_the_minute(deletion_of(context.world, *name)->until)});
    }
}

void do_undelete(const Context& context, std::string_view words) {
    if (words.empty()) {
        const std::vector<world::Exclusion>& deletions =
            context.world.community.admission.deletions;
        context.say("admin.deletions"_msg, {.amount = deletions.size()});
        for (const world::Exclusion& one : deletions) {
            context.page().row(one.name, to_the_minute(one.until) + " UTC");
        }
    } else if (!deletion_of(context.world, words)) {
        context.miss("admin.not_deleted"_msg, {.text = words});
    } else if (may_act_on(context, words)) {
        std::erase_if(context.world.edit_admission().deletions, [&](const world::Exclusion& one) {
            return text::same_word(one.name, words);
        });
        context.say("admin.undeleted"_msg, {.name = text::as_name(words)});
    }
}

void do_audit(const Context& context, std::string_view words) {
    context.administration->search_audit(context.actor, words);
}

} // namespace ninefold::commands
