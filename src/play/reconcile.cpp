#include "ninefold/play/reconcile.hpp"

#include "ninefold/play/entry.hpp"
#include "ninefold/play/movement.hpp"
#include "ninefold/play/population.hpp"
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
        return kind && (kind->slot == slot || (kind->weapon && slot == Slot::MainHand));
    }
    const std::optional<Item>& leading = wearer.equipment[Slot::MainHand];
    const content::ItemKind* main = leading ? &catalogue.items[leading->kind] : nullptr;
    const bool hand_is_free = !main || !main->weapon || main->weapon->hands == 1;
    return hand_is_free && (kind->weapon ? kind->weapon->hands == 1 : kind->slot == slot);
}

/// Moves to `loose` whatever can no longer be inside this item.
void spill(const Catalogue& catalogue, Item& bag, std::vector<Item>& loose) {
    const content::ItemKind* kind = catalogue.items.find(bag.kind);
    for (Item& item : std::exchange(bag.contents, {})) {
        const content::ItemKind* inner = catalogue.items.find(item.kind);
        const bool stays = kind && kind->container && inner && !inner->container;
        (stays ? bag.contents : loose).push_back(std::move(item));
    }
}

void drop_unknown(const Catalogue& catalogue, std::vector<Item>& items) {
    std::erase_if(items, [&](const Item& item) { return !catalogue.items.find(item.kind); });
    for (Item& item : items) {
        drop_unknown(catalogue, item.contents);
    }
}

/// It keeps its share of health, and takes its kind's new level unless it was given its own.
void update_npc(World& world, Character& npc, const Catalogue& before) {
    const content::NpcKind& kind = *world.kind_of(npc);
    const double share = npc.vitals.health / npc.sheet.max_health;
    npc.name = kind.name;
    if (!npc.npc.owner && npc.level == before.npcs[kind.id].level) {
        npc.level = kind.level;
    }
    refresh_sheet(world, npc);
    npc.vitals.health = share * npc.sheet.max_health;
}

/// No one may leave a room until every sheet is true again, since leaving touches others.
void update_characters(World& world, const Catalogue& before) {
    const std::vector<CharacterHandle> everyone = world.characters.handles();
    for (const CharacterHandle handle : everyone) {
        Character& character = world.characters[handle];
        if (character.player) {
            sort_items(world.content(), character);
            refresh_sheet(world, character);
        } else {
            update_npc(world, character, before);
        }
    }
}

/// Done under the old data, which still knows these NPCs.
void remove_lost_npcs(World& world, const Catalogue& after) {
    for (const CharacterHandle handle : world.characters.handles()) {
        Character* npc = world.characters.find(handle);
        if (npc && !npc->player &&
            (!after.npcs.find(npc->npc.kind) ||
             (!npc->npc.owner && !after.rooms.find(npc->room)))) {
            world.notify(
                {.key = "reload.vanishes"_msg, .to = world::Audience::Others, .actor = handle});
            remove_character(world, *npc);
        }
    }
}

void evacuate(World& world, world::Room& room) {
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
            world.unsaved.corpses.emplace_back(corpse.uid, start.id);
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

void remove_surplus(World& world, world::Room& room, const content::RoomPlan& plan) {
    std::vector<Id<content::NpcKind>> npcs = plan.npcs;
    for (const CharacterHandle handle : std::vector{room.residents}) {
        Character& npc = world.characters[handle];
        if (const auto wanted = std::ranges::find(npcs, npc.npc.kind); wanted != npcs.end()) {
            npcs.erase(wanted);
        } else if (!npc.fight.engaged) {
            remove_character(world, npc);
        }
    }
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

void update_room(World& world, const content::RoomPlan& before, const content::RoomPlan& plan) {
    world::Room& room = world.room(plan.id);
    drop_unknown(world.content(), room.items);
    for (world::Corpse& corpse : room.corpses) {
        drop_unknown(world.content(), corpse.items);
    }
    if (before.npcs == plan.npcs && before.items == plan.items) {
        return;
    }
    remove_surplus(world, room, plan);
    place_additions(before.npcs, plan.npcs, [&](auto kind) { respawn(world, plan.id, kind); });
    place_additions(before.items, plan.items, [&](auto kind) { stock(world, plan, kind); });
}

} // namespace

void sort_items(const Catalogue& catalogue, Character& player) {
    std::vector<Item> loose = std::exchange(player.inventory, {});
    std::vector<Item> spilled;
    for (const Slot slot : values_of<Slot>) {
        std::optional<Item>& worn = player.equipment[slot];
        if (worn && !still_fits(catalogue, player, slot)) {
            loose.push_back(*std::exchange(worn, std::nullopt));
        } else if (worn) {
            spill(catalogue, *worn, spilled);
        }
    }
    std::vector<Item>& shelved = player.player->shelved;
    std::ranges::move(std::exchange(shelved, {}), std::back_inserter(loose));
    for (Item& item : loose) {
        spill(catalogue, item, spilled);
    }
    std::ranges::move(spilled, std::back_inserter(loose));
    for (Item& item : loose) {
        (catalogue.items.find(item.kind) ? player.inventory : shelved).push_back(std::move(item));
    }
}

void adopt_content(World& world, std::shared_ptr<const Catalogue> catalogue) {
    remove_lost_npcs(world, *catalogue);
    const std::shared_ptr<const Catalogue> before = world.swap_content(std::move(catalogue));
    update_characters(world, *before);
    for (const content::RoomPlan& plan : world.content().rooms) {
        if (const content::RoomPlan* old = before->rooms.find(plan.id)) {
            update_room(world, *old, plan);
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
