// Mail, notice boards and the news.

#include "ninefold/play/post.hpp"

#include "arguments.hpp"
#include "goods.hpp"
#include "handlers.hpp"
#include "speech.hpp"

#include "ninefold/text/words.hpp"
#include "ninefold/view/society.hpp"
#include "ninefold/world/staff.hpp"

namespace ninefold::commands {
namespace {

void write_to(const Context& context, std::string_view whom, std::string_view text,
              std::string_view enclosed) {
    if (!is_within(context, text, play::longest_letter) || !check_unmuted(context)) {
        return;
    }
    if (deletion_of(context.world, whom)) {
        return context.say("admin.no_such_character"_msg, {.text = whom});
    }
    const world::Character* receiver = reach_character(context, whom);
    const auto goods = receiver ? read_goods(context, enclosed, context.edit_actor().inventory,
                                             context.actor.coins)
                                : std::nullopt;
    if (goods &&
        !context.world.refused(
            play::letter_refusal(context.world, context.actor, *receiver, *goods)) &&
        claim_chat(context)) {
        play::send_letter(context.world, context.edit_actor(), receiver->name, text, *goods);
    }
}

void list_board(const Context& context, std::string_view name) {
    const world::Mailbox& box = context.world.mailbox(world::box_of_board(name));
    context.say(box.empty() ? "board.empty"_msg : "board.heading"_msg, {.name = name});
    view::list_letters(context.page(), box);
}

void use_board(const Context& context, const content::Board& board, std::string_view words) {
    const auto [verb, rest] = text::first_word(words);
    const world::Mailbox& box = context.world.mailbox(world::box_of_board(board.name));
    const bool removes = text::same_word(verb, "remove");
    if (words.empty()) {
        list_board(context, board.name);
    } else if (text::same_word(verb, "post")) {
        if (has_words(context, rest, "board.how"_msg) &&
            is_within(context, rest, play::longest_letter) && check_unmuted(context) &&
            claim_chat(context)) {
            play::pin_notice(context.world, context.actor, board.name, rest);
        }
    } else if (!removes && !is_number(verb)) {
        context.say("board.how"_msg);
    } else if (const auto number = read_place(context, removes ? rest : verb, box.size())) {
        if (!removes) {
            view::show_letter(context.page(), box[*number - 1]);
        } else if (box[*number - 1].from != context.actor.name) {
            context.say("board.not_yours"_msg);
        } else {
            play::unpin_notice(context.world, context.actor, board.name, *number);
        }
    }
}

} // namespace

void do_mail(const Context& context, std::string_view words) {
    const auto [first, rest] = text::first_word(words);
    const world::Mailbox& box = context.world.mailbox(context.actor.name);
    const auto is_verb = [&, verb = first, number = rest](std::string_view name) {
        return text::same_word(verb, name) && is_number(number);
    };
    if (words.empty()) {
        context.say(box.empty() ? "mail.none"_msg : "mail.list"_msg);
        view::list_letters(context.page(), box);
    } else if (!is_number(words) && !is_verb("read") && !is_verb("take") && !is_verb("delete")) {
        if (has_words(context, rest, "mail.how"_msg)) {
            write_to(context, first, rest, {});
        }
    } else if (const auto number =
                   read_place(context, is_number(words) ? words : rest, box.size())) {
        if (is_verb("take")) {
            play::unwrap_parcel(context.world, context.edit_actor(), *number);
        } else if (is_verb("delete")) {
            play::discard_letter(context.world, context.actor, *number);
        } else {
            context.world.edit_mailbox(context.actor.name)[*number - 1].read = true;
            view::show_letter(context.page(), box[*number - 1]);
            if (box[*number - 1].is_parcel()) {
                context.say("mail.unwrap_first"_msg, {.amount = *number});
            }
        }
    }
}

void do_parcel(const Context& context, std::string_view words) {
    const auto [whom, rest] = text::first_word(words);
    const std::string_view enclosed = rest.substr(0, rest.find(':'));
    if (has_words(context, enclosed, "mail.parcel_how"_msg)) {
        write_to(context, whom,
                 text::trimmed(rest.substr(std::min(enclosed.size() + 1, rest.size()))), enclosed);
    }
}

// With no name, it means the board that hangs here, or else the first that is everywhere.
void do_board(const Context& context, std::string_view words) {
    const auto [name, rest] = text::first_word(words);
    const content::Board* usual = nullptr;
    std::vector<std::string_view> in_reach;
    for (const content::Board& board : context.world.content().game.boards) {
        const bool is_here = board.room == context.actor.room;
        if (text::same_word(name, board.name)) {
            return is_here || !board.room
                       ? use_board(context, board, rest)
                       : context.say("board.elsewhere"_msg,
                                     {.name = board.name,
                                      .text = context.world.content().rooms[board.room].name});
        }
        if (is_here || !board.room) {
            in_reach.emplace_back(board.name);
            usual = is_here || !usual ? &board : usual;
        }
    }
    usual ? use_board(context, *usual, words) : context.say("board.none"_msg);
    if (words.empty() && usual) {
        context.page().paragraph(usual->description);
        context.say("board.in_reach"_msg, {.list = text::listed(in_reach)});
    }
}

void do_news(const Context& context, std::string_view words) {
    constexpr std::size_t most_shown = 5;
    const world::Mailbox& news = context.world.mailbox(world::box_of_board(content::news_board));
    world::Uid& last_read = context.edit_actor().player->news_read;
    if (!words.empty()) {
        if (const auto number = read_place(context, words, news.size())) {
            view::show_letter(context.page(), news[*number - 1]);
        }
    } else if (news.empty() || news.back().uid <= last_read) {
        context.say(news.empty() ? "news.none"_msg : "news.heading"_msg);
        view::list_letters(context.page(), news);
    } else {
        for (const world::Letter& item : std::span(news).last(std::min(news.size(), most_shown))) {
            if (item.uid > last_read) {
                view::show_letter(context.page(), item);
            }
        }
        last_read = news.back().uid;
    }
}

} // namespace ninefold::commands
