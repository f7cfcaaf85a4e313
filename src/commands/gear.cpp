#include "ninefold/world/gear.hpp"

#include "arguments.hpp"
#include "handlers.hpp"
#include "targets.hpp"

#include "ninefold/play/equipment.hpp"
#include "ninefold/play/items.hpp"
#include "ninefold/text/words.hpp"

#include <algorithm>

namespace ninefold::commands {

using content::Slot;

using world::Item;

namespace {

/// Refuses `wear all` and `remove all` in a fight, where a round has room for one change (R7).
bool may_change_many(const Context& context) {
    if (context.actor.fight.engaged) {
        context.world.tell(context.actor, "gear.fighting"_msg);
    }
    return !context.actor.fight.engaged;
}

/// Fills only empty places, so that `wear all` takes nothing off. It says why each kind of gear
/// that it passes over stays in the pack.
void wear_what_fits(const Context& context, const Selector& selector) {
    std::vector<Id<content::ItemKind>> passed_over;
    bool wore_any = false;
    for (const world::Uid uid :
         uids_of(select_items(context, selector, items_in(context.edit_actor().inventory)))) {
        const content::ItemKind& kind =
            context.world.kind_of(*find_carried(context.edit_actor(), uid));
        if ((!kind.slot && selector.is_everything()) ||
            std::ranges::count(passed_over, kind.id) > 0) {
            continue;
        }
        if (context.world.refused(play::free_slot_refusal(context.world, context.actor, kind))) {
            passed_over.push_back(kind.id);
        } else {
            play::equip(context.world, context.edit_actor(), uid);
            wore_any = true;
        }
    }
    if (!wore_any && passed_over.empty()) {
        context.say("gear.nothing_fits"_msg);
    }
}

void equip_one(const Context& context, std::string_view words, std::optional<Slot> slot) {
    const Selector selector{words};
    if (has_words(context, words, "gear.equip_what"_msg) && is_single(context, selector)) {
        for (const world::Uid item : uids_of(find_carried_items(context, selector))) {
            // A light is held in a place of its own, whatever the hands hold.
            const bool is_light =
                context.world.kind_of(*find_carried(context.edit_actor(), item)).slot ==
                Slot::Light;
            play::equip(context.world, context.edit_actor(), item, is_light ? std::nullopt : slot);
        }
    }
}

} // namespace

void do_wear(const Context& context, std::string_view words) {
    const Selector selector{words};
    if (!selector.is_all()) {
        equip_one(context, words, std::nullopt);
    } else if (may_change_many(context)) {
        wear_what_fits(context, selector);
    }
}

void do_wield(const Context& context, std::string_view words) {
    const auto [weapon, hand] = split_at(words, "in");
    if (text::same_word(hand, "off") || text::same_word(hand, "offhand")) {
        equip_one(context, weapon, Slot::OffHand);
    } else {
        do_wear(context, words);
    }
}

void do_offhand(const Context& context, std::string_view words) {
    equip_one(context, words, Slot::OffHand);
}

void do_remove(const Context& context, std::string_view words) {
    const Selector selector{words};
    if (!has_words(context, words, "gear.remove_what"_msg) ||
        (selector.is_all() && !may_change_many(context))) {
        return;
    }
    const std::vector<world::Uid> chosen =
        uids_of(select_usable(context, selector, worn_by(context.edit_actor())));
    if (chosen.empty()) {
        context.say("gear.not_worn"_msg);
    }
    for (const Slot slot : values_of<Slot>) {
        const Boxed<Item>& worn = context.actor.equipment[slot];
        if (worn && std::ranges::count(chosen, worn->uid) > 0) {
            const bool had_space = play::can_carry_more(context.world, context.actor);
            play::unequip(context.world, context.edit_actor(), slot);
            if (!had_space) {
                return;
            }
        }
    }
}

} // namespace ninefold::commands
