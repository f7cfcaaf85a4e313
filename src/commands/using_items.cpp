#include "abilities.hpp"
#include "arguments.hpp"
#include "handlers.hpp"
#include "targets.hpp"

#include "ninefold/combat/abilities.hpp"
#include "ninefold/play/handling.hpp"
#include "ninefold/play/quest_items.hpp"
#include "ninefold/text/words.hpp"
#include "ninefold/view/surroundings.hpp"
#include "ninefold/world/gear.hpp"
#include "ninefold/world/light.hpp"

namespace ninefold::commands {

using content::UseCommand;
using world::Character;
using world::Item;

namespace {

bool is_used_by(const Context& context, const Item& item, EnumSet<UseCommand> commands) {
    const std::optional<content::ItemUse>& use = context.world.kind_of(item).use;
    return use && commands.has(use->command);
}

/// Whether it has a use, and is held or can be used where it lies.
bool is_ready_for_use(const Context& context, const Item& item) {
    const std::optional<content::ItemUse>& use = context.world.kind_of(item).use;
    return use && (use->endless || is_held(context.actor, item.uid));
}

/// The first item at hand that one of these commands could use now; or null.
const Item* first_for(const Context& context, EnumSet<UseCommand> commands, const Items& items) {
    const auto found = std::ranges::find_if(items, [&](const Item* item) {
        return is_used_by(context, *item, commands) && is_ready_for_use(context, *item);
    });
    return found == items.end() ? nullptr : *found;
}

/// `whom` may be empty.
void use_on(const Context& context, const Item& item, std::string_view whom) {
    const content::ItemKind& kind = context.world.kind_of(item);
    const content::Ability* ability = context.world.content().abilities.find(kind.use->ability);
    Character* target = nullptr;
    // A potion is for its drinker, whoever else is named.
    if (!whom.empty() &&
        (ability ||
         !is_used_by(context, item, {UseCommand::Quaff, UseCommand::Eat, UseCommand::Drink}))) {
        target = ability && ability->is_hostile() ? find_opponent(context, whom)
                                                  : find_character(context, whom);
        if (!target) {
            return;
        }
    }
    const bool is_last_use =
        !kind.use->endless && !kind.use->refillable && charges_left(context.world, item) == 1;
    if (context.actor.level < kind.level) {
        context.say("gear.level"_msg, {.item = kind.name, .amount = kind.level});
    } else if (!is_last_use || !context.world.refused(
                                   play::quest_item_refusal(context.world, context.actor, item))) {
        combat::use_item(context.world, context.edit_actor(), item.uid, target);
    }
}

/// What the words name among the items at hand, and whom they name after it: `wand`, `wand rat`,
/// `wand at rat` or `scroll on ann`.
struct ItemAndTarget {
    const Item* item = nullptr;
    std::string_view whom;
};

ItemAndTarget read_item_and_target(const Context& context, std::string_view words) {
    for (const TwoParts& parts : {TwoParts{words}, split_at(words, "at"), split_at(words, "on")}) {
        if (const Items items =
                select_items(context, Selector{parts.first}, items_at_hand(context));
            !items.empty()) {
            return {items.front(), parts.second};
        }
    }
    return {};
}

/// Eats or drinks. Among the things that the words fit, one that can be is meant first.
void partake(const Context& context, std::string_view words, EnumSet<UseCommand> commands,
             MessageKey complaint) {
    const Selector selector{words};
    if (!is_single(context, selector)) {
        return;
    }
    Items fit = items_at_hand(context);
    std::erase_if(fit, [&](const Item* item) {
        return !is_used_by(context, *item, commands) || !is_ready_for_use(context, *item);
    });
    if (const Items meant = select_usable(context, selector, fit); !meant.empty()) {
        use_on(context, *meant.front(), {});
        return;
    }
    for (const Item* item : find_belongings(context, selector)) {
        context.miss(complaint, {.item = context.world.kind_of(*item).name});
    }
}

/// Uses a wand or a scroll. Where the words name none, it is the first, and they name the target.
void invoke(const Context& context, std::string_view words, UseCommand command, MessageKey lack) {
    ItemAndTarget meant = read_item_and_target(context, words);
    if (!meant.item || !is_used_by(context, *meant.item, {command}) ||
        !is_ready_for_use(context, *meant.item)) {
        meant = {first_for(context, {command},
                           combined(worn_by(context.edit_actor()),
                                    items_in(context.edit_actor().inventory))),
                 words};
    }
    meant.item ? use_on(context, *meant.item, meant.whom) : context.miss(lack);
}

/// With no words it is the first of the items at hand that passes the test. It says why if none is.
Item* find_to_handle(const Context& context, std::string_view words, const auto& is_likely) {
    Items items = items_at_hand(context);
    if (words.empty()) {
        std::erase_if(items, [&](const Item* item) { return !is_likely(*item); });
    } else {
        items = select_items(context, Selector{words}, items);
    }
    if (items.empty()) {
        context.miss(words.empty() ? "shop.which_item"_msg : "item.not_carried"_msg);
    }
    return items.empty() || (context.answered && !is_likely(*items.front())) ? nullptr
                                                                             : items.front();
}

void work_light(const Context& context, std::string_view words, bool lit) {
    const bool was_dark = world::is_in_the_dark(context.world, context.actor);
    if (Item* item = find_to_handle(
            context, words, [&](const Item& one) { return context.world.kind_of(one).light; })) {
        play::set_light(context.world, context.actor, *item, lit);
    }
    if (was_dark != world::is_in_the_dark(context.world, context.actor)) {
        view::show_room(context.page());
    }
}

} // namespace

void do_quaff(const Context& context, std::string_view words) {
    const auto [first, rest] = text::first_word(words);
    if (const Item* fountain =
            words.empty() ? first_for(context, {UseCommand::Drink}, items_on_ground(context))
                          : nullptr) {
        use_on(context, *fountain, {});
    } else if (has_words(context, words, "gear.quaff_what"_msg)) {
        partake(context, text::same_word(first, "from") && !rest.empty() ? rest : words,
                {UseCommand::Quaff, UseCommand::Drink}, "gear.not_a_potion"_msg);
    }
}

void do_eat(const Context& context, std::string_view words) {
    if (has_words(context, words, "use.eat_what"_msg)) {
        partake(context, words, {UseCommand::Eat}, "use.inedible"_msg);
    }
}

void do_bandage(const Context& context, std::string_view words) {
    const Item* dressing = first_for(context, {UseCommand::Bandage}, belongings(context));
    dressing ? use_on(context, *dressing, words) : context.say("gear.no_bandage"_msg);
}

void do_zap(const Context& context, std::string_view words) {
    invoke(context, words, UseCommand::Zap, "use.no_wand"_msg);
}

void do_recite(const Context& context, std::string_view words) {
    if (!view::is_too_dark_for(context.page())) {
        invoke(context, words, UseCommand::Recite, "use.no_scroll"_msg);
    }
}

void do_use(const Context& context, std::string_view words) {
    const auto [item, whom] =
        names_an_ability(context, words) ? ItemAndTarget{} : read_item_and_target(context, words);
    if (!item) {
        do_cast(context, words);
    } else if (context.actor.is_helpless() || context.actor.is_fallen()) {
        context.say("command.helpless"_msg);
    } else if (is_ready_for_use(context, *item)) {
        use_on(context, *item, whom);
    } else if (const world::Verdict verdict = context.world.attempt(
                   context.actor,
                   {.cue = content::Cue::Use, .item = item->uid, .item_kind = item->kind});
               !verdict.answered && !verdict.refused) {
        context.say("trigger.nothing_happens"_msg);
    }
}

void do_light(const Context& context, std::string_view words) {
    work_light(context, words, true);
}

void do_douse(const Context& context, std::string_view words) {
    work_light(context, words, false);
}

void do_fill(const Context& context, std::string_view words) {
    const auto is_refillable = [&](const Item& item) {
        const std::optional<content::ItemUse>& use = context.world.kind_of(item).use;
        return use && use->refillable;
    };
    // The source goes without saying, so whatever follows the vessel's name is passed over.
    const std::string_view name = text::first_word(words).word;
    if (Item* item = find_to_handle(context, name, is_refillable)) {
        play::refill_item(context.world, context.actor, *item);
    }
}

} // namespace ninefold::commands
