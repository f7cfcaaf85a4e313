// Trades between players, and the bank.

#include "arguments.hpp"
#include "goods.hpp"
#include "handlers.hpp"
#include "speech.hpp"

#include "ninefold/play/bank.hpp"
#include "ninefold/play/trade.hpp"
#include "ninefold/text/words.hpp"
#include "ninefold/view/society.hpp"

namespace ninefold::commands {
namespace {

bool is_at_a_bank(const Context& context) {
    return !context.world.refused(play::bank_refusal(context.world, context.actor));
}

} // namespace

void do_trade(const Context& context, std::string_view words) {
    const auto [verb, rest] = text::first_word(words);
    const bool offers = text::same_word(verb, "offer");
    const bool accepts = text::same_word(verb, "accept");
    if (text::same_word(verb, "cancel")) {
        if (!play::trading_partner(context.world, context.actor)) {
            context.say("trade.none"_msg);
        }
        play::cancel_trade(context.world, context.edit_actor());
    } else if (!words.empty() && !offers && !accepts) {
        if (world::Character* other =
                check_unmuted(context) ? find_character(context, words) : nullptr) {
            play::open_trade(context.world, context.edit_actor(), *other);
        }
    } else if (!play::trading_partner(context.world, context.actor)) {
        context.say("trade.none"_msg);
    } else if (accepts) {
        play::accept_trade(context.world, context.edit_actor());
    } else if (!offers) {
        view::show_trade(context.page());
    } else if (const auto goods = read_goods(context, text::same_word(rest, "nothing") ? "" : rest,
                                             context.edit_actor().inventory, context.actor.coins)) {
        play::set_offer(context.world, context.edit_actor(), *goods);
    }
}

void do_bank(const Context& context, std::string_view /*words*/) {
    view::show_bank(context.page());
    if (is_at_a_bank(context)) {
        context.say("bank.how"_msg);
    }
}

void do_deposit(const Context& context, std::string_view words) {
    if (is_at_a_bank(context) && has_words(context, words, "bank.how"_msg)) {
        if (const auto goods =
                read_goods(context, words, context.edit_actor().inventory, context.actor.coins)) {
            play::deposit(context.world, context.edit_actor(), *goods);
        }
    }
}

void do_withdraw(const Context& context, std::string_view words) {
    world::Player& player = *context.edit_actor().player;
    if (is_at_a_bank(context) && has_words(context, words, "bank.how"_msg)) {
        if (const auto goods = read_goods(context, words, player.vault, player.banked_coins)) {
            play::withdraw(context.world, context.edit_actor(), *goods);
        }
    }
}

} // namespace ninefold::commands
