#include "ninefold/play/items.hpp"

#include "arguments.hpp"
#include "goods.hpp"
#include "handlers.hpp"
#include "targets.hpp"

#include "ninefold/play/containers.hpp"
#include "ninefold/play/handling.hpp"
#include "ninefold/text/words.hpp"
#include "ninefold/view/surroundings.hpp"
#include "ninefold/world/events/items.hpp"
#include "ninefold/world/gear.hpp"
#include "ninefold/world/light.hpp"

#include <algorithm>

namespace ninefold::commands {

using world::Character;
using world::Corpse;
using world::Item;
using world::Uid;

namespace {

bool is_empty(const Corpse& corpse) {
    return corpse.coins == 0 && corpse.items.empty();
}

void take_from(const Context& context, Corpse& corpse, const Selector& selector) {
    if (context.world.refused(play::loot_refusal(context.world, context.actor, corpse))) {
        return;
    }
    context.world.emit(context.actor, world::CorpseSearched{context.actor.handle});
    // The coins are one more thing to choose from, and null stands for them.
    const Items contents = combined(Items(corpse.coins > 0 ? 1 : 0), items_in(corpse.items));
    Items wanted = selector.select(contents, [&](const Item* item) {
        return item ? keywords_of(context.world, *item) : coin_keywords(context);
    });
    if (wanted.empty()) {
        context.say(is_empty(corpse) ? "item.corpse_empty"_msg : "item.not_in_corpse"_msg,
                    {.name = corpse.of});
    }
    if (std::erase(wanted, nullptr) > 0) {
        play::loot_coins(context.world, context.edit_actor(), corpse);
    }
    for (const Uid item : uids_of(wanted)) {
        if (!play::loot_item(context.world, context.edit_actor(), corpse, item)) {
            return;
        }
    }
}

void take_from_each(const Context& context, const std::vector<Corpse*>& corpses,
                    const Selector& selector) {
    if (corpses.empty()) {
        context.say("item.no_corpse"_msg);
    }
    for (Corpse* corpse : corpses) {
        take_from(context, *corpse, selector);
    }
}

void unpack(const Context& context, Uid container, const Selector& selector) {
    Item& bag = *world::item_at_hand(context.world, context.edit_actor(), container);
    if (context.world.refused(play::container_refusal(context.world, context.actor, bag))) {
        return;
    }
    const Items wanted = select_items(context, selector, items_in(bag.contents));
    if (wanted.empty()) {
        context.say(bag.contents.empty() ? "container.empty"_msg : "container.lacks"_msg,
                    {.item = context.world.kind_of(bag).name});
    }
    for (const Uid item : uids_of(wanted)) {
        if (!play::take_out(context.world, context.edit_actor(), item, container)) {
            return;
        }
    }
}

} // namespace

void do_get(const Context& context, std::string_view words) {
    if (!has_words(context, words, "item.get_what"_msg)) {
        return;
    }
    const Selector selector = Selector::with_count(words);
    const Items on_ground = select_usable(context, selector, items_on_ground(context));
    const auto [thing, source] = split_at(words, "from");
    const std::vector<Corpse*> corpses = select_corpses(context, Selector{source});
    const Items containers =
        source.empty() ? Items{} : select_containers(context, Selector{source});
    if (!on_ground.empty()) {
        for (const Uid item : uids_of(on_ground)) {
            if (!play::pick_up(context.world, context.edit_actor(), item)) {
                return;
            }
        }
    } else if (!corpses.empty() || text::same_word(source, "corpse")) {
        take_from_each(context, corpses, Selector::with_count(thing));
    } else if (!containers.empty()) {
        for (const Uid container : uids_of(containers)) {
            unpack(context, container, Selector::with_count(thing));
        }
    } else if (world::is_in_the_dark(context.world, context.actor)) {
        context.say("look.too_dark"_msg);
    } else if (!std::ranges::all_of(corpses_here(context),
                                    [](const Corpse* corpse) { return is_empty(*corpse); })) {
        context.say("item.try_loot"_msg);
    } else {
        context.say(selector.is_everything() ? "item.ground_bare"_msg : "item.not_here"_msg);
    }
}

void do_loot(const Context& context, std::string_view words) {
    std::vector<Corpse*> corpses = select_corpses(context, Selector{words.empty() ? "all" : words});
    const auto is_fruitless = [&](const Corpse* corpse) {
        return is_empty(*corpse) || play::loot_refusal(context.world, context.actor, *corpse);
    };
    if (!std::ranges::all_of(corpses, is_fruitless)) {
        std::erase_if(corpses, is_fruitless);
    } else if (corpses.size() > 1) {
        corpses.resize(1);
    }
    take_from_each(context, corpses, Selector{"all"});
}

void do_drop(const Context& context, std::string_view words) {
    if (!has_words(context, words, "item.drop_what"_msg)) {
        return;
    }
    if (const auto coins = coins_named(context, words, context.actor.coins)) {
        if (*coins > 0) {
            context.say("item.drop_coins"_msg);
        }
        return;
    }
    for (const Uid item : uids_of(find_spare_items(context, Selector::with_count(words)))) {
        if (!play::drop(context.world, context.edit_actor(), item)) {
            return;
        }
    }
}

void do_give(const Context& context, std::string_view words) {
    const auto [gift, whom] = split_at(words, "to");
    if (!has_words(context, whom, "item.give_what"_msg)) {
        return;
    }
    Character* receiver = find_character(context, whom);
    if (!receiver) {
        return;
    }
    if (const auto coins = coins_named(context, gift, context.actor.coins)) {
        if (*coins > 0) {
            play::give_coins(context.world, context.edit_actor(), *coins, *receiver);
        }
        return;
    }
    for (const Uid item : uids_of(find_spare_items(context, Selector::with_count(gift)))) {
        if (!play::give(context.world, context.edit_actor(), item, *receiver)) {
            return;
        }
    }
}

void do_keep(const Context& context, std::string_view words) {
    if (!has_words(context, words, "item.keep_what"_msg)) {
        return;
    }
    const Items items = find_belongings(context, Selector::with_count(words));
    const bool keeping = !std::ranges::all_of(items, &Item::kept);
    for (Item* item : items) {
        item->kept = keeping;
        context.say(keeping ? "item.keeps"_msg : "item.stops_keeping"_msg,
                    {.item = context.world.kind_of(*item).name});
    }
}

void do_sacrifice(const Context& context, std::string_view words) {
    const Selector selector = Selector::with_count(words.empty() ? "corpse" : words);
    std::vector<Uid> corpses;
    std::ranges::transform(select_corpses(context, selector), std::back_inserter(corpses),
                           &Corpse::uid);
    const std::vector<Uid> items =
        uids_of(corpses.empty() || selector.is_all()
                    ? select_items(context, selector, items_on_ground(context))
                    : Items{});
    for (const Uid corpse : corpses) {
        play::sacrifice_corpse(context.world, context.edit_actor(), corpse);
    }
    for (const Uid item : items) {
        play::sacrifice_item(context.world, context.actor, item);
    }
    if (corpses.empty() && items.empty()) {
        context.miss("sacrifice.what"_msg);
    }
}

void do_split(const Context& context, std::string_view words) {
    if (has_words(context, words, "split.how_many"_msg)) {
        if (const auto coins = read_amount(context, text::first_word(words).word)) {
            context.world.refused(play::split_coins(context.world, context.edit_actor(), *coins));
        }
    }
}

void do_compare(const Context& context, std::string_view words) {
    if (!has_words(context, words, "compare.what"_msg)) {
        return;
    }
    const bool names_one = !select_items(context, Selector{words}, belongings(context)).empty();
    const auto [first, second] = names_one ? TwoParts{words} : split_at(words, "with");
    const Items one = find_belongings(context, Selector{first});
    if (one.empty()) {
        return;
    }
    const std::optional<content::Slot> slot = context.world.kind_of(*one[0]).slot;
    if (!second.empty()) {
        if (const Items other = find_belongings(context, Selector{second}); !other.empty()) {
            view::show_comparison(context.page(), *one[0], *other[0]);
        }
    } else if (slot && context.actor.equipment[*slot] &&
               context.actor.equipment[*slot]->uid == one[0]->uid) {
        context.say("compare.itself"_msg, {.item = context.world.kind_of(*one[0]).name});
    } else if (slot && context.actor.equipment[*slot]) {
        view::show_comparison(context.page(), *one[0], *context.actor.equipment[*slot]);
    } else {
        context.say("compare.nothing_worn"_msg);
    }
}

} // namespace ninefold::commands
