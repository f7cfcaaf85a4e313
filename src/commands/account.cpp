// The commands that change a password or leave a note for the admins.

#include "arguments.hpp"
#include "handlers.hpp"

namespace ninefold::commands {

namespace {

bool has_administration(const Context& context) {
    if (!context.administration) {
        context.say("command.nothing_saved"_msg);
    }
    return context.administration != nullptr;
}

void file_report(const Context& context, std::string_view kind, std::string_view words) {
    constexpr std::size_t longest_report = 500;
    if (words.empty()) {
        context.say("report.how"_msg, {.name = kind});
    } else if (words.size() > longest_report) {
        context.say("command.too_long"_msg, {.amount = longest_report});
    } else if (has_administration(context)) {
        context.administration->file_report(context.actor, kind, words);
    }
}

} // namespace

void do_password(const Context& context, std::string_view words) {
    // The line may have been "password OLD NEW", so it is not kept for `!` to repeat.
    context.actor.player->last_line.clear();
    if (!words.empty()) {
        context.say("password.type_alone"_msg);
    } else if (context.actor.fight.engaged) {
        context.say("password.not_in_a_fight"_msg);
    } else if (has_administration(context)) {
        context.administration->change_password(context.actor);
    }
}

void do_bug(const Context& context, std::string_view words) {
    file_report(context, "bug", words);
}

void do_typo(const Context& context, std::string_view words) {
    file_report(context, "typo", words);
}

void do_idea(const Context& context, std::string_view words) {
    file_report(context, "idea", words);
}

} // namespace ninefold::commands
