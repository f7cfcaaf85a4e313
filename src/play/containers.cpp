#include "ninefold/play/containers.hpp"

#include "refusal.hpp"

#include "ninefold/play/items.hpp"
#include "ninefold/play/population.hpp"
#include "ninefold/world/gear.hpp"

#include <algorithm>

namespace ninefold::play {

using world::Character;
using world::Item;
using world::Uid;
using world::World;

namespace {

void tell_of_container(World& world, const Character& actor, MessageKey key, const Item& item,
                       const Item& container, world::Audience to = world::Audience::Actor) {
    world::Notice notice = about_item(key, actor, item.kind, to);
    notice.name = world.kind_of(container).name;
    world.notify(notice);
}

} // namespace

Item* item_at_hand(const World& world, Character& actor, Uid uid) {
    if (Item* carried = find_carried(actor, uid)) {
        return carried;
    }
    std::vector<Item>& ground = world.room_of(actor).items;
    const auto found = std::ranges::find(ground, uid, &Item::uid);
    return found == ground.end() ? nullptr : &*found;
}

world::Refusal container_refusal(const World& world, const Character& actor,
                                 const Item& container) {
    if (!world.kind_of(container).container) {
        return about_item("container.is_not"_msg, actor, container.kind);
    }
    if (container.latch != content::Latch::Open) {
        return about_item("container.shut"_msg, actor, container.kind);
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
    tell_of_container(world, actor, "container.puts"_msg, carried, bag, world::Audience::Room);
    // Taking the item out of the pack can move the bag, so the bag is found again afterwards.
    Item moved = take_item(actor.inventory, item);
    item_at_hand(world, actor, container)->contents.push_back(std::move(moved));
    world.mark_changed(actor);
    return true;
}

bool take_out(World& world, Character& actor, Uid item, Uid container) {
    if (!can_carry_more(world, actor)) {
        world.tell(actor, "item.pack_full"_msg);
        return false;
    }
    Item& bag = *item_at_hand(world, actor, container);
    Item moved = take_item(bag.contents, item);
    tell_of_container(world, actor, "container.takes"_msg, moved, bag, world::Audience::Room);
    if (!find_carried(actor, container)) {
        restock_later(world, world.plan_of(actor));
    }
    actor.inventory.push_back(std::move(moved));
    world.mark_changed(actor);
    return true;
}

} // namespace ninefold::play
