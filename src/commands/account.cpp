// The commands that save, quit, change a password, delete a character or write to the staff.

#include "arguments.hpp"
#include "handlers.hpp"
#include "targets.hpp"

#include "ninefold/combat/attack.hpp"
#include "ninefold/text/words.hpp"
#include "ninefold/view/channel_queue.hpp"

#include <fmt/format.h>

#include <sstream>

namespace ninefold::commands {

namespace {

bool has_session(const Context& context) {
    if (!context.session) {
        context.say("command.nothing_saved"_msg);
    }
    return context.session != nullptr;
}

bool has_administration(const Context& context) {
    if (!context.administration) {
        context.say("command.nothing_saved"_msg);
    }
    return context.administration != nullptr;
}

constexpr std::size_t longest_report = 500;

void file_report(const Context& context, std::string_view kind, std::string_view words) {
    if (words.empty()) {
        context.say("report.how"_msg, {.name = kind});
    } else if (is_within(context, words, longest_report) && has_administration(context)) {
        context.administration->file_report(context.actor, kind, words);
    }
}

/// What the player was last sent by the other, as the server has it, so that none of it can be made
/// up.
std::string lines_from(const Context& context, const std::string& name) {
    constexpr std::size_t most = 3000;
    std::string lines;
    const auto add = [&](std::string_view how, std::string_view words) {
        text::keep_last_lines(lines, fmt::format("{} ({}): {}", name, how, words), most);
    };
    for (const content::ChatChannel& channel : context.world.content().game.channels) {
        for (const view::ChannelQueue::Line& said : context.gossip.history(channel.name)) {
            if (said.name == name) {
                add(channel.name, said.words);
            }
        }
    }
    for (const world::Letter& letter : context.world.mailbox(context.actor.name)) {
        if (letter.from == name) {
            add("mail", letter.text);
        }
    }
    std::istringstream heard(context.screens.find(context.actor.handle)->heard);
    for (std::string line; std::getline(heard, line);) {
        if (line.starts_with(name + " (")) {
            text::keep_last_lines(lines, line, most);
        }
    }
    return lines;
}

} // namespace

void do_save(const Context& context, std::string_view /*words*/) {
    if (has_session(context)) {
        context.session->save(context.edit_actor());
    }
}

void do_quit(const Context& context, std::string_view /*words*/) {
    if (!combat::may_quit(context.world, context.actor)) {
        context.world.tell(context.actor, "command.quit_refused"_msg);
    } else if (has_session(context)) {
        context.session->quit(context.edit_actor());
    }
}

void do_password(const Context& context, std::string_view words) {
    // The line may have been "password OLD NEW", so it is not kept for `!` to repeat.
    if (view::Screen* screen = context.screens.find(context.actor.handle)) {
        screen->last_line.clear();
    }
    if (!words.empty()) {
        context.say("password.type_alone"_msg);
    } else if (context.actor.fight.engaged) {
        context.say("password.not_in_a_fight"_msg);
    } else if (has_administration(context)) {
        context.administration->ask_for_passwords(context.actor, false);
    }
}

void do_complain(const Context& context, std::string_view words) {
    const auto [whom, reason] = text::first_word(words);
    if (!has_words(context, whom, "report.complain_how"_msg) ||
        !is_within(context, reason, longest_report) || !has_administration(context)) {
        return;
    }
    if (const std::optional<std::string> name = find_name(context, whom)) {
        context.administration->file_report(
            context.actor, "complaint",
            fmt::format("About {}: {}\n{}", *name, reason, lines_from(context, *name)));
    }
}

void do_delete(const Context& context, std::string_view words) {
    const auto days =
        std::chrono::ceil<std::chrono::days>(context.world.content().server.undelete_time);
    if (!text::same_word(words, context.actor.name)) {
        context.say("delete.how"_msg, {.name = context.actor.name, .amount = days.count()});
    } else if (!combat::may_quit(context.world, context.actor)) {
        context.say("password.not_in_a_fight"_msg);
    } else if (has_administration(context)) {
        context.administration->ask_for_passwords(context.actor, true);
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
