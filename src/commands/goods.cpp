#include "goods.hpp"

#include "arguments.hpp"

#include "ninefold/text/words.hpp"

namespace ninefold::commands {

Keywords coin_keywords(const Context& context) {
    const content::Vocabulary& words = context.world.content().words;
    Keywords keywords = text::split_words(words[content::Term::Coins]);
    std::ranges::copy(text::split_words(words[content::Term::Coin]), std::back_inserter(keywords));
    keywords.insert(keywords.end(),
                    {words.renames(content::Term::Coins) ? "cash" : "gold", "money"});
    return keywords;
}

std::optional<std::int64_t> coins_named(const Context& context, std::string_view words,
                                        std::int64_t owned) {
    const auto [first, rest] = text::first_word(words);
    if (is_number(first) &&
        (rest.empty() || Selector{rest}.fit(coin_keywords(context)) != Selector::Fit::None)) {
        return read_amount(context, first).value_or(0);
    }
    const Selector selector{words};
    if (selector.is_everything() || selector.fit(coin_keywords(context)) != Selector::Fit::Whole ||
        !select_items(context, selector, items_in(context.edit_actor().inventory)).empty()) {
        return std::nullopt;
    }
    if (selector.is_all() && owned > 0) {
        return owned;
    }
    context.say("item.too_few_coins"_msg, {.amount = owned});
    return 0;
}

std::optional<play::Goods> read_goods(const Context& context, std::string_view words,
                                      std::vector<world::Item>& items, std::int64_t coins) {
    play::Goods goods;
    Items left = items_in(items);
    std::erase_if(left, [&](const world::Item* item) {
        return !context.world.content().items.find(item->kind);
    });
    while (!words.empty()) {
        const std::string_view part = text::trimmed(words.substr(0, words.find(',')));
        words.remove_prefix(std::min(words.find(','), words.size() - 1) + 1);
        if (const std::optional<std::int64_t> amount = coins_named(context, part, coins)) {
            if (*amount == 0) {
                return std::nullopt;
            }
            goods.coins += *amount;
            continue;
        }
        const Items picked =
            part.empty() ? Items{} : select_items(context, Selector::with_count(part), left);
        if (picked.empty()) {
            context.say("goods.no_such"_msg, {.text = part});
            return std::nullopt;
        }
        for (world::Item* item : picked) {
            goods.items.push_back(item->uid);
            std::erase(left, item);
        }
    }
    return goods;
}

} // namespace ninefold::commands
