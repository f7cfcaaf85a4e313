#include "ninefold/play/reconcile.hpp"

#include "ninefold/content/changes.hpp"
#include "ninefold/play/entry.hpp"
#include "ninefold/play/locks.hpp"
#include "ninefold/play/movement.hpp"
#include "ninefold/play/population.hpp"
#include "ninefold/play/time_limits.hpp"
#include "ninefold/world/effects.hpp"
#include "ninefold/world/events/fighting.hpp"
#include "ninefold/world/events/travel.hpp"
#include "ninefold/world/placement.hpp"
#include "ninefold/world/sheet.hpp"
#include "ninefold/world/vitals.hpp"

#include <algorithm>

namespace ninefold::play {

using content::Catalogue;
using content::Slot;
using world::Character;
using world::CharacterHandle;
using world::Item;
using world::World;

namespace {

bool still_fits(const Catalogue& catalogue, const Character& wearer, Slot slot) {
    const content::ItemKind* kind = catalogue.items.find(wearer.equipment[slot]->kind);
    if (!kind || slot != Slot::OffHand) {
        return kind && (kind->slot == slot || (kind->slot && twin_of(*kind->slot) == slot) ||
                        (kind->weapon && slot == Slot::MainHand));
    }
    const Boxed<Item>& leading = wearer.equipment[Slot::MainHand];
    const content::ItemKind* main = leading ? &catalogue.items[leading->kind] : nullptr;
    const bool hand_is_free = !main || !main->weapon || main->weapon->hands == 1;
    return hand_is_free && (kind->weapon ? kind->weapon->hands == 1 : kind->slot == slot);
}

/// Moves to `loose` whatever can no longer be inside this item, and unlocks it if it has no key.
void spill(const Catalogue& catalogue, Item& bag, std::vector<Item>& loose) {
    const content::ItemKind* kind = catalogue.items.find(bag.kind);
    if (kind && bag.latch == content::Latch::Locked &&
        !(kind->container && (kind->container->lock.key || kind->container->lock.pick_level))) {
        bag.latch = content::Latch::Closed;
    }
    for (Item& item : std::exchange(bag.contents, {})) {
        const content::ItemKind* inner = catalogue.items.find(item.kind);
        const bool stays = kind && kind->container && inner && !inner->container;
        (stays ? bag.contents : loose).push_back(std::move(item));
    }
}

/// Takes out of their containers, and gives back, the items that can no longer be in them.
std::vector<Item> spill_all(const Catalogue& catalogue, std::vector<Item>& items) {
    std::vector<Item> spilled;
    for (Item& item : items) {
        spill(catalogue, item, spilled);
    }
    return spilled;
}

void drop_unknown(const Catalogue& catalogue, std::vector<Item>& items) {
    std::erase_if(items, [&](const Item& item) { return !catalogue.items.find(item.kind); });
}

/// It keeps its share of health, and takes its kind's new level unless it was given its own.
void update_npc(World& world, Character& npc, const Catalogue& before) {
    const content::NpcKind& kind = *world.kind_of(npc);
    const double health = npc.vitals.health;
    const double old_maximum = npc.sheet.max_health;
    npc.name = kind.name;
    std::ranges::move(spill_all(world.content(), npc.inventory), std::back_inserter(npc.inventory));
    drop_unknown(world.content(), npc.inventory);
    const auto is_lost = [&](const Boxed<Item>& worn) {
        return worn && !world.content().items.find(worn->kind);
    };
    if (kind.wears != before.npcs[kind.id].wears ||
        std::ranges::any_of(npc.equipment.values, is_lost)) {
        put_on_gear(world, npc);
    }
    if (!npc.npc.owner && npc.npc.grade == 0 && npc.level == before.npcs[kind.id].level) {
        npc.level = kind.level;
    }
    refresh_sheet(world, npc);
    npc.vitals.health =
        std::min(health * (npc.sheet.max_health / old_maximum), npc.sheet.max_health);
}

/// No one may leave a room until every sheet is true again, since leaving touches others.
void update_characters(World& world, const Catalogue& before, content::Reach& reach) {
    const std::vector<CharacterHandle> everyone = world.characters.handles();
    for (const CharacterHandle handle : everyone) {
        // A player has no kind, so only an edit that reaches everywhere has it.
        if (!reach.has(world.characters.peek(handle).npc.kind)) {
            continue;
        }
        Character& character = world.characters[handle];
        if (limit_waits(world, character)) {
            schedule_effects(world, character);
        }
        if (character.player) {
            sort_items(world.content(), character);
            refresh_sheet(world, character);
        } else {
            update_npc(world, character, before);
            // It may be far from home, and its new timers start with its room's.
            if (const content::RoomPlan* plan = world.content().rooms.find(character.room)) {
                reach.add(plan->area);
            }
        }
    }
}

/// The latest resident that the room's plan has no place for, and that is not fighting; or null.
const Character* surplus_resident(const World& world, Id<content::RoomPlan> room) {
    const content::RoomPlan* plan = world.content().rooms.find(room);
    const std::vector<CharacterHandle>& residents = world.room(room).residents;
    const auto kind_of = [&](CharacterHandle npc) { return world.characters[npc].npc.kind; };
    for (std::size_t place = residents.size(); plan && place-- > 0;) {
        const Character& npc = world.characters[residents[place]];
        if (!npc.fight.engaged && std::ranges::count(residents, npc.npc.kind, kind_of) >
                                      std::ranges::count(plan->npcs, npc.npc.kind)) {
            return &npc;
        }
    }
    return nullptr;
}

void retire_surplus(World& world, const world::Room& room) {
    while (const Character* npc = surplus_resident(world, room.id)) {
        remove_character(world, world.edit(*npc), world::Travel::Reload);
    }
}

struct RetireSurplus {
    static constexpr std::string_view name = "surplus NPC's removal";

    void run(World& world, const world::Present& present) const {
        retire_surplus(world, *present.room);
    }
};

/// Done under the old data, which still knows these NPCs.
void remove_lost_npcs(World& world, const Catalogue& after) {
    for (const CharacterHandle handle : world.characters.handles()) {
        const Character* npc = std::as_const(world).characters.find(handle);
        if (npc && !npc->player &&
            (!after.npcs.find(npc->npc.kind) ||
             (!npc->npc.owner && !after.rooms.find(npc->room)))) {
            remove_character(world, world.edit(*npc), world::Travel::Reload);
        }
    }
}

/// What a player's corpse can no longer hold goes to its owner's shelf, if the owner is playing.
void shelve_from(World& world, const world::Corpse& corpse) {
    const auto is_lost = [&](const Item& item) { return !world.content().items.find(item.kind); };
    if (const Character* owner = corpse.of_player ? player_named(world, corpse.of) : nullptr) {
        std::ranges::copy_if(corpse.items, std::back_inserter(world.edit(*owner).player->shelved),
                             is_lost);
    }
}

void evacuate(World& world, world::Room& room) {
    sort_items_in(world, room);
    for (const CharacterHandle handle : std::vector{room.occupants}) {
        Character& occupant = world.characters[handle];
        if (occupant.player) {
            world.tell(occupant, "reload.room_gone"_msg);
            transport(world, occupant, sanctuary_of(world, occupant));
        }
    }
    for (const CharacterHandle handle : std::vector{room.occupants}) {
        Character& straggler = world.characters[handle];
        place(world, straggler, world.characters[straggler.npc.owner].room);
    }
    for (const CharacterHandle handle : std::vector{room.residents}) {
        remove_character(world, world.characters[handle]);
    }
    world::Room& start = world.room(world.content().game.start_room);
    for (world::Corpse& corpse : std::exchange(room.corpses, {})) {
        if (corpse.of_player) {
            lay_corpse(world, start, std::move(corpse));
        }
    }
    room.items.clear();
}

/// Only what the edit added is placed, so whatever was killed or taken still waits its delay.
template <class Kind, class Place>
void place_additions(std::vector<Id<Kind>> before, const std::vector<Id<Kind>>& after,
                     Place place) {
    for (const Id<Kind> kind : after) {
        if (const auto old = std::ranges::find(before, kind); old != before.end()) {
            before.erase(old);
        } else {
            place(kind);
        }
    }
}

void remove_surplus_items(world::Room& room, const content::RoomPlan& plan) {
    std::vector<Id<content::ItemKind>> items = plan.items;
    std::erase_if(room.items, [&](const Item& item) {
        const auto wanted = std::ranges::find(items, item.kind);
        if (item.decays != never || wanted == items.end()) {
            return item.decays == never;
        }
        items.erase(wanted);
        return false;
    });
}

void update_population(World& world, const content::RoomPlan& before,
                       const content::RoomPlan& plan) {
    world::Room& room = world.room(plan.id);
    retire_surplus(world, room);
    remove_surplus_items(room, plan);
    place_additions(before.npcs, plan.npcs, [&](auto kind) { respawn(world, plan.id, kind); });
    place_additions(before.items, plan.items, [&](auto kind) { stock(world, plan, kind); });
}

bool has_edited_container(const Catalogue& before, const Catalogue& after,
                          const content::RoomPlan& plan) {
    return std::ranges::any_of(plan.items, [&](Id<content::ItemKind> id) {
        const content::ItemKind* old = before.items.find(id);
        return old && after.items[id].container && old->digest != after.items[id].digest;
    });
}

void update_room(World& world, const Catalogue& before, const content::RoomPlan& plan) {
    const content::RoomPlan& old = before.rooms[plan.id];
    world::Room& room = world.room(plan.id);
    sort_items_in(world, room);
    limit_waits(world, room);
    settle_doors(world, old, plan);
    if (old.npcs != plan.npcs || old.items != plan.items) {
        update_population(world, old, plan);
    }
    for (const Id<content::NpcKind> npc : plan.npcs) {
        const content::NpcKind* was = before.npcs.find(npc);
        if (was && (was->hours != world.content().npcs[npc].hours ||
                    before.areas[old.area].npc_limits != world.area_of(plan.id).npc_limits)) {
            respawn(world, plan.id, npc);
        }
    }
    if (has_edited_container(before, world.content(), plan)) {
        refill_containers(world, plan);
    }
    if (world.content().areas[plan.area].respawn < before.areas[old.area].respawn) {
        hasten_returns(world, plan);
    }
    world.emit(plan.id, world::RoomLaidOut{});
}

} // namespace

void sort_items(const Catalogue& catalogue, Character& player) {
    std::vector<Item> loose = std::exchange(player.inventory, {});
    std::vector<Item> spilled;
    for (const Slot slot : values_of<Slot>) {
        Boxed<Item>& worn = player.equipment[slot];
        if (worn && !still_fits(catalogue, player, slot)) {
            loose.push_back(*std::exchange(worn, std::nullopt));
        } else if (worn) {
            spill(catalogue, *worn, spilled);
        }
    }
    std::vector<Item>& shelved = player.player->shelved;
    std::ranges::move(std::exchange(shelved, {}), std::back_inserter(loose));
    std::ranges::move(spill_all(catalogue, loose), std::back_inserter(spilled));
    std::ranges::move(spilled, std::back_inserter(loose));
    for (Item& item : loose) {
        (catalogue.items.find(item.kind) ? player.inventory : shelved).push_back(std::move(item));
    }
}

void sort_items_in(World& world, world::Room& room) {
    for (Item& item : spill_all(world.content(), room.items)) {
        if (world.content().items.find(item.kind)) {
            leave_on_ground(world, room, std::move(item));
        }
    }
    drop_unknown(world.content(), room.items);
    for (world::Corpse& corpse : room.corpses) {
        std::ranges::move(spill_all(world.content(), corpse.items),
                          std::back_inserter(corpse.items));
        shelve_from(world, corpse);
        drop_unknown(world.content(), corpse.items);
    }
}

void retire_surplus_after_fights(world::Reactors& reactors) {
    reactors.add([](const world::Answering& on, const world::FightLeft& left) {
        const Id<content::RoomPlan> home = on.world.characters[left.fighter].npc.home;
        if (surplus_resident(on.world, home)) {
            on.agenda.soon({.room = home}, RetireSurplus{});
        }
    });
}

void adopt_content(World& world, std::shared_ptr<const Catalogue> catalogue) {
    remove_lost_npcs(world, *catalogue);
    const std::shared_ptr<const Catalogue> before = world.swap_content(std::move(catalogue));
    world.triggers.reported.clear();
    content::Reach reach(*before, world.content());
    update_characters(world, *before, reach);
    for (const content::RoomPlan& plan : world.content().rooms) {
        if (!reach.has(plan.area)) {
            continue;
        }
        if (before->rooms.find(plan.id)) {
            update_room(world, *before, plan);
        } else {
            populate_room(world, plan);
        }
    }
    for (const content::RoomPlan& old : before->rooms) {
        if (!world.content().rooms.find(old.id)) {
            evacuate(world, world.room(old.id));
        }
    }
}

} // namespace ninefold::play
