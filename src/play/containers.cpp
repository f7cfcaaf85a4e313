#include "ninefold/play/containers.hpp"

#include "refusal.hpp"

#include "ninefold/play/items.hpp"
#include "ninefold/play/population.hpp"
#include "ninefold/world/events/items.hpp"
#include "ninefold/world/gear.hpp"

#include <algorithm>

namespace ninefold::play {

using world::Character;
using world::Item;
using world::Uid;
using world::World;

namespace {

void tell_of_container(World& world, const Character& actor, MessageKey key, const Item& item,
                       const Item& container) {
    world.send(
        {.key = key,
         .actor = actor.handle,
         .values = {.item = world.kind_of(item).name, .name = world.kind_of(container).name}});
}

} // namespace

world::Refusal container_refusal(const World& world, const Character& actor,
                                 const Item& container) {
    if (!world.kind_of(container).container) {
        return about_item("container.is_not"_msg, actor, world.kind_of(container));
    }
    if (container.latch != content::Latch::Open) {
        return about_item("container.shut"_msg, actor, world.kind_of(container));
    }
    return {};
}

bool put_in(World& world, Character& actor, Uid item, Uid container) {
    const Item& carried = *find_carried(actor, item);
    const Item& bag = *item_at_hand(world, actor, container);
    if (world.kind_of(carried).container) {
        tell_of_container(world, actor,
                          item == container ? "container.in_itself"_msg
                                            : "container.in_another"_msg,
                          carried, bag);
        return true;
    }
    if (std::ssize(bag.contents) >= world.kind_of(bag).container->holds) {
        tell_of_container(world, actor, "container.full"_msg, carried, bag);
        return false;
    }
    if (!is_held(actor, container)) {
        if (world.refused(parting_refusal(world, actor, carried, Parting::Drop))) {
            return true;
        }
        if (world.refused(ground_refusal(world, actor, carried))) {
            return false;
        }
        if (is_refused(world, actor, content::Cue::Drop, carried)) {
            return true;
        }
    }
    const world::ItemPut put{actor.handle, carried, bag};
    find_carried(actor, item)->decays =
        is_held(actor, container) ? never : world.now + world.figures().timing.litter;
    // Taking the item out of the pack can move the bag, so the bag is found again afterwards.
    Item moved = take_item(actor.inventory, item);
    item_at_hand(world, actor, container)->contents.push_back(std::move(moved));
    world.emit(actor, put);
    return true;
}

bool take_out(World& world, Character& actor, Uid item, Uid container) {
    if (!can_carry_more(world, actor)) {
        world.tell(actor, "item.pack_full"_msg);
        return false;
    }
    Item& bag = *item_at_hand(world, actor, container);
    if (!is_held(actor, container) &&
        is_refused(world, actor, content::Cue::Get,
                   *std::ranges::find(bag.contents, item, &Item::uid))) {
        return true;
    }
    Item moved = take_item(bag.contents, item);
    const world::ItemTaken taken{actor.handle, moved, bag};
    if (!is_held(actor, container)) {
        restock_later(world, world.plan_of(actor));
    }
    actor.inventory.push_back(std::move(moved));
    world.emit(actor, taken);
    return true;
}

} // namespace ninefold::play
