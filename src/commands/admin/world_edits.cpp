// The admin commands that move, make, remove and heal things.

#include "../arguments.hpp"
#include "admin_table.hpp"
#include "lookup.hpp"

#include "ninefold/play/daily_life.hpp"
#include "ninefold/play/movement.hpp"
#include "ninefold/play/population.hpp"
#include "ninefold/view/navigation.hpp"
#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/calendar.hpp"
#include "ninefold/world/clock.hpp"
#include "ninefold/world/effects.hpp"
#include "ninefold/world/engagement.hpp"
#include "ninefold/world/events/items.hpp"
#include "ninefold/world/placement.hpp"
#include "ninefold/world/sheet.hpp"
#include "ninefold/world/vitals.hpp"

namespace ninefold::commands {

namespace {

/// A player's room, a room, an area's first room, or where an NPC of some kind stands.
Id<content::RoomPlan> place_called(const Context& context, std::string_view typed) {
    const content::Catalogue& data = context.world.content();
    if (const world::Character* player = world::player_named(context.world, typed)) {
        return player->room;
    }
    if (const content::RoomPlan* room = entry_by_id(context, data.rooms, typed)) {
        return room->id;
    }
    if (const content::Area* area = entry_by_id(context, data.areas, typed)) {
        const auto first = std::ranges::find(data.rooms, area->id, &content::RoomPlan::area);
        return first == data.rooms.end() ? Id<content::RoomPlan>{} : first->id;
    }
    if (const content::NpcKind* kind = entry_by_id(context, data.npcs, typed)) {
        for (const world::CharacterHandle handle : context.world.characters.handles()) {
            if (context.world.characters.peek(handle).npc.kind == kind->id) {
                return context.world.characters.peek(handle).room;
            }
        }
    }
    return {};
}

std::size_t purge_npcs(const Context& context, std::string_view typed) {
    std::vector<world::Character*> npcs = occupants_called(context, typed);
    std::erase_if(npcs,
                  [](const world::Character* other) { return other->player || other->npc.owner; });
    // Removing one takes its own minions with it, but those are owned, and so not in this list.
    for (world::Character* npc : npcs) {
        remove_character(context.world, *npc);
    }
    return npcs.size();
}

std::size_t purge_items(const Context& context, std::string_view typed) {
    std::vector<world::Item>& ground = context.world.room_of(context.actor).items;
    const std::vector<world::Uid> doomed =
        uids_of(select_usable(context, Selector{typed}, items_in(ground)));
    if (!doomed.empty()) {
        play::restock_later(context.world, context.world.plan_of(context.actor));
    }
    return std::erase_if(
        ground, [&](const world::Item& item) { return std::ranges::count(doomed, item.uid) > 0; });
}

} // namespace

void do_goto(const Context& context, std::string_view words) {
    if (const Id<content::RoomPlan> room = place_called(context, words)) {
        play::transport(context.world, context.edit_actor(), room, {world::Travel::Teleport});
    } else {
        context.miss("admin.no_such_place"_msg, {.text = words});
    }
}

void do_summon(const Context& context, std::string_view words) {
    if (world::Character* player = find_other_player(context, words)) {
        context.world.tell(*player, "admin.summoned"_msg, context.actor.handle);
        play::transport(context.world, *player, context.actor.room, {world::Travel::Teleport});
    }
}

void do_spawn(const Context& context, std::string_view words) {
    world::World& world = context.world;
    const auto [first, rest] = text::first_word(words);
    const bool only_item = !rest.empty() && text::same_word(first, "item");
    const std::string_view id = only_item ? rest : words;
    const auto* npc = only_item ? nullptr : entry_by_id(context, world.content().npcs, id);
    if (npc) {
        spawn_npc(world, npc->id, context.actor.room, {}, world::Travel::Teleport);
    } else if (const content::ItemKind* item = entry_by_id(context, world.content().items, id)) {
        context.edit_actor().inventory.push_back(world.make_item(item->id));
        context.say("admin.conjured"_msg, {.item = item->name});
        world.emit(context.actor, world::ItemAppeared{context.actor.handle});
    } else {
        context.miss("admin.no_such_kind"_msg, {.text = id});
    }
}

void do_purge(const Context& context, std::string_view words) {
    const std::string_view typed = words.empty() ? "all" : words;
    std::size_t count = purge_npcs(context, typed);
    if (count == 0 || Selector{typed}.is_all()) {
        count += purge_items(context, typed);
    }
    if (Selector{typed}.is_everything()) {
        count += std::erase_if(context.world.room_of(context.actor).corpses,
                               [](const world::Corpse& corpse) { return !corpse.of_player; });
    }
    if (count == 0) {
        context.say("admin.nothing_to_purge"_msg);
        return;
    }
    context.world.send({.key = "admin.purged"_msg,
                        .to = world::Audience::Room,
                        .actor = context.actor.handle,
                        .values = {.amount = static_cast<std::int64_t>(count)}});
}

void do_restore(const Context& context, std::string_view words) {
    world::World& world = context.world;
    world::Character* patient = words.empty() ? &context.edit_actor() : find_player(context, words);
    if (!patient || (patient->player && !may_act_on(context, patient->name))) {
        return;
    }
    std::erase_if(patient->effects, [&](const world::ActiveEffect& active) {
        const content::Effect* effect = world.content().effects.find(active.kind);
        return effect && effect->harmful;
    });
    patient->ability_cooldowns.clear();
    refresh_sheet(world, *patient);
    refill(world, *patient);
    tell_both(context, "admin.restored"_msg, *patient);
}

void do_peace(const Context& context, std::string_view /*words*/) {
    world::World& world = context.world;
    for (const world::CharacterHandle handle : world.room_of(context.actor).occupants) {
        world::Character& occupant = world.characters[handle];
        drop_order(world, occupant);
        disengage(world, occupant);
        forget_enemies(world, occupant);
    }
    world.show(context.actor, "admin.peace"_msg);
}

void do_clock(const Context& context, std::string_view words) {
    const std::int64_t hour = words == "0" ? 0 : positive_number(words).value_or(-1);
    if (hour < 0 || hour >= content::hours_in_a_day) {
        context.miss("admin.help.clock"_msg);
        return;
    }
    world::skip_to_hour(context.world, static_cast<int>(hour));
    view::show_time(context.page());
    play::follow_the_clock(context.world);
}

} // namespace ninefold::commands
