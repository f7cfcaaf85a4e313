#include "targets.hpp"

#include "ninefold/commands/administration.hpp"
#include "ninefold/core/sort_by.hpp"
#include "ninefold/text/words.hpp"
#include "ninefold/view/surroundings.hpp"
#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/light.hpp"
#include "ninefold/world/placement.hpp"
#include "ninefold/world/staff.hpp"

#include <algorithm>

namespace ninefold::commands {

using world::Character;
using world::Item;

namespace {

Items or_complain(const Context& context, const Selector& selector, Items found) {
    if (found.empty()) {
        context.miss(selector.is_everything() ? "item.carrying_nothing"_msg
                                              : "item.not_carried"_msg);
    }
    return found;
}

Character* first_or_complain(const Context& context, const std::vector<const Character*>& found) {
    if (found.empty()) {
        context.miss("command.no_one_here"_msg);
    }
    return found.empty() ? nullptr : context.world.edit(found.front());
}

} // namespace

Keywords keywords_of(const world::World& world, const Character& character) {
    const content::NpcKind* kind = world.kind_of(character);
    return kind ? keywords_from(kind->keywords) : Keywords{character.name};
}

Keywords keywords_of(const world::World& world, const Item& item) {
    return keywords_from(world.kind_of(item).keywords);
}

Keywords keywords_of(const world::Corpse& corpse) {
    Keywords keywords = text::split_words(corpse.of);
    keywords.insert(keywords.end(), {"corpse", "of"});
    return keywords;
}

std::vector<const Character*> characters_in_sight(const Context& context) {
    std::vector<const Character*> seen;
    for (const world::CharacterHandle handle : context.world.room_of(context.actor).occupants) {
        if (const Character& other = context.world.characters.peek(handle);
            can_see(context.world, context.actor, other)) {
            seen.push_back(&other);
        }
    }
    sort_by(seen, [](const Character* other) {
        return (other->is_player() ? 2 : 0) + (other->npc.owner ? 1 : 0);
    });
    return seen;
}

std::vector<const Character*> matching(const Context& context, const Selector& selector,
                                       std::vector<const Character*> characters) {
    std::erase_if(characters, [&](const Character* other) {
        return other->player && !answers_to(context.world, *other, selector);
    });
    return selector.matches(
        characters, [&](const Character* other) { return keywords_of(context.world, *other); });
}

bool names_self(std::string_view typed) {
    return text::same_word(typed, "self") || text::same_word(typed, "me");
}

bool is_single(const Context& context, const Selector& selector) {
    if (selector.is_all()) {
        context.miss("command.one_at_a_time"_msg);
    }
    return !selector.is_all();
}

Character* find_character(const Context& context, std::string_view typed) {
    if (names_self(typed)) {
        return &context.edit_actor();
    }
    const Selector selector{typed};
    if (!is_single(context, selector)) {
        return nullptr;
    }
    return first_or_complain(
        context, selector.counted(matching(context, selector, characters_in_sight(context))));
}

Character* find_opponent(const Context& context, std::string_view typed) {
    const Selector selector{typed};
    if (names_self(typed) || selector.is_all()) {
        return find_character(context, typed);
    }
    std::vector<const Character*> npcs = characters_in_sight(context);
    const auto first_player = std::ranges::find_if(npcs, &Character::is_player);
    const std::vector<const Character*> players{first_player, npcs.end()};
    npcs.erase(first_player, npcs.end());

    std::vector<const Character*> found = matching(context, selector, npcs);
    for (const Character* player : matching(context, selector, players)) {
        if (selector.fit({player->name}) == Selector::Fit::Whole) {
            found.push_back(player);
        } else if (found.empty() && player != &context.actor) {
            context.say("command.whole_name"_msg, {.name = player->name});
            return nullptr;
        }
    }
    return first_or_complain(context, selector.counted(found));
}

Character* find_retainer(const Context& context, std::string_view typed) {
    std::vector<const Character*> own = characters_in_sight(context);
    std::erase_if(own,
                  [&](const Character* other) { return other->npc.owner != context.actor.handle; });
    const Selector selector{typed};
    own = selector.counted(matching(context, selector, own));
    return own.empty() || selector.is_all() ? find_character(context, typed)
                                            : context.world.edit(own.front());
}

std::vector<const Character*> players_in(const world::World& world) {
    std::vector<const Character*> players;
    players.reserve(world.roster.size());
    for (const auto& [name, handle] : world.roster) {
        players.push_back(&world.characters[handle]);
    }
    return players;
}

bool claim_survey(const Context& context) {
    const world::World& world = context.world;
    Instant& last = context.edit_actor().player->last_survey;
    if (std::ssize(world.roster) > world.content().server.crowded_world &&
        world.now < last + std::chrono::seconds{1}) {
        context.say("command.crowded_world"_msg);
        return false;
    }
    last = world.now;
    return true;
}

Character* find_player(const Context& context, std::string_view typed) {
    if (const Character* player = world::player_named(context.world, typed)) {
        return context.world.edit(player);
    }
    const Selector selector{typed};
    const auto is_called_so = [&](const Character* other) {
        return selector.fit(keywords_of(context.world, *other)) == Selector::Fit::Whole;
    };
    if (is_player_name(context.world, typed) &&
        std::ranges::none_of(characters_in_sight(context), is_called_so)) {
        context.miss("command.not_playing"_msg, {.name = text::as_name(typed)});
        return nullptr;
    }
    return find_character(context, typed);
}

std::optional<std::string> find_name(const Context& context, std::string_view typed) {
    if (!is_player_name(context.world, typed)) {
        context.miss("admin.no_such_character"_msg, {.text = typed});
        return std::nullopt;
    }
    return text::as_name(typed);
}

Character* reach_character(const Context& context, std::string_view typed) {
    if (const Character* player = world::player_named(context.world, typed)) {
        return context.world.edit(player);
    }
    const std::optional<std::string> name = find_name(context, typed);
    if (name && context.absent && context.absent->name == *name) {
        return context.absent;
    }
    if (name && context.administration && !context.absent) {
        context.administration->fetch(context.actor, *name, context.line);
    } else if (name) {
        context.miss("command.not_playing"_msg, {.name = *name});
    }
    return nullptr;
}

Items items_in(std::vector<Item>& items) {
    Items pointers(items.size());
    std::ranges::transform(items, pointers.begin(), [](Item& item) { return &item; });
    return pointers;
}

Items worn_by(Character& character) {
    Items worn;
    for (Boxed<Item>& item : character.equipment.values) {
        if (item) {
            worn.push_back(&*item);
        }
    }
    return worn;
}

Items combined(Items first, const Items& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Items select_items(const Context& context, const Selector& selector, const Items& items) {
    return selector.select(items,
                           [&](const Item* item) { return keywords_of(context.world, *item); });
}

std::vector<world::Uid> uids_of(const Items& items) {
    std::vector<world::Uid> uids(items.size());
    std::ranges::transform(items, uids.begin(), &Item::uid);
    return uids;
}

Items belongings(const Context& context) {
    return combined(items_in(context.edit_actor().inventory), worn_by(context.edit_actor()));
}

Items items_on_ground(const Context& context) {
    Items items = items_in(context.world.room_of(context.actor).items);
    if (world::is_in_the_dark(context.world, context.actor)) {
        std::erase_if(items, [&](const Item* item) { return !context.world.kind_of(*item).light; });
    }
    return items;
}

Items items_at_hand(const Context& context) {
    return combined(belongings(context), items_on_ground(context));
}

Items select_usable(const Context& context, const Selector& selector, const Items& usable) {
    if (!selector.is_all()) {
        Items meant = select_items(context, selector, items_at_hand(context));
        if (!meant.empty() && std::ranges::count(usable, meant.front()) > 0) {
            return meant;
        }
    }
    return select_items(context, selector, usable);
}

Items find_belongings(const Context& context, const Selector& selector) {
    return or_complain(context, selector, select_usable(context, selector, belongings(context)));
}

Items find_carried_items(const Context& context, const Selector& selector) {
    Items carried = select_usable(context, selector, items_in(context.edit_actor().inventory));
    if (carried.empty() && !selector.is_all()) {
        if (const Items worn = select_usable(context, selector, worn_by(context.edit_actor()));
            !worn.empty()) {
            context.say("item.in_use"_msg, {.item = context.world.kind_of(*worn.front()).name});
            return {};
        }
    }
    return or_complain(context, selector, std::move(carried));
}

Items find_spare_items(const Context& context, const Selector& selector) {
    Items spare = selector.is_all() ? items_in(context.edit_actor().inventory) : Items{};
    std::erase_if(spare, [](const Item* item) { return item->kept; });
    spare = select_items(context, selector, spare);
    return spare.empty() ? find_carried_items(context, selector) : spare;
}

Items select_containers(const Context& context, const Selector& selector) {
    const Items at_hand = items_at_hand(context);
    Items containers = at_hand;
    std::erase_if(containers,
                  [&](const world::Item* item) { return !context.world.kind_of(*item).container; });
    containers = select_usable(context, selector, containers);
    return containers.empty() && !selector.is_all() ? select_items(context, selector, at_hand)
                                                    : containers;
}

std::vector<world::Corpse*> corpses_here(const Context& context) {
    std::vector<world::Corpse>& corpses = context.world.room_of(context.actor).corpses;
    std::vector<world::Corpse*> in_order;
    for (const world::Corpse* seen : view::corpses_in_sight(context.page())) {
        in_order.push_back(&corpses[static_cast<std::size_t>(seen - corpses.data())]);
    }
    return in_order;
}

std::vector<world::Corpse*> select_corpses(const Context& context, const Selector& selector) {
    return selector.select(corpses_here(context),
                           [](const world::Corpse* corpse) { return keywords_of(*corpse); });
}

} // namespace ninefold::commands
