#include "ninefold/accounts/restore.hpp"
#include "ninefold/play/population.hpp"
#include "ninefold/play/reconcile.hpp"
#include "ninefold/text/words.hpp"
#include "ninefold/world/calendar.hpp"

#include <fmt/format.h>

namespace ninefold::accounts {
namespace {

void restore_variables(world::World& world, const SavedVariables& saved) {
    const content::Catalogue& data = world.content();
    for (const auto& [key, value] : saved) {
        const auto id = data.intern<content::Variable>(key.first);
        // One that the data lacks for now is kept, in case a reload brings it back.
        if (const content::Variable* variable = data.variables.find(id);
            !variable || variable->saved) {
            world.triggers
                .variables[{id, key.second.empty() ? 0 : data.symbols->intern(key.second)}] = value;
        }
    }
}

Id<content::RoomPlan> restore_corpse(world::World& world, SavedCorpse saved) {
    const content::Catalogue& data = world.content();
    const auto room = data.rooms.find(saved.room) ? saved.room : data.game.start_room;
    play::lay_corpse(world, world.room(room), std::move(saved.corpse));
    return room;
}

/// As in a reload, what lay in a room that has gone is lost, and so is an item whose kind has.
void restore_floor(world::World& world, Id<content::RoomPlan> id, std::vector<Litter> left) {
    if (!world.content().rooms.find(id)) {
        return;
    }
    world::Room& room = world.room(id);
    for (Litter& litter : left) {
        litter.item.decays = litter.decays;
        const auto bag = std::ranges::find_if(room.items, [&](const world::Item& item) {
            return item.kind == litter.inside && item.decays == never;
        });
        if (bag != room.items.end()) {
            bag->contents.push_back(std::move(litter.item));
        } else {
            room.items.push_back(std::move(litter.item));
            play::schedule_decay(world, id, litter.decays);
        }
    }
    play::sort_items_in(world, room);
}

void restore_record(world::World& world, const RecordKey& key, const std::string& record) {
    switch (key.first) {
    case RecordTable::floors:
        return restore_floor(world, world.content().intern<content::RoomPlan>(key.second),
                             read_floor(world, record));
    case RecordTable::mailboxes:
        world.community.mailboxes[key.second] = read_mailbox(world, record);
        return;
    case RecordTable::admission: world.community.admission = read_admission(world, record); return;
    }
}

} // namespace

std::map<world::Uid, Id<content::RoomPlan>> restore_world(world::World& world,
                                                          const SavedWorld& saved, Log& log) {
    const auto or_log = [&](const std::string& outcome, const auto& restore) {
        try {
            restore();
        } catch (const UnreadableRecord& fault) {
            log.error(fmt::format("{}: {}", outcome, fault.what()));
        }
    };
    world.next_uid = saved.next_item_id;
    if (saved.game_minutes) {
        world::set_minutes_passed(world, *saved.game_minutes);
    }
    for (const std::string& name : saved.names) {
        world.player_names.insert(text::lowered(name));
    }
    world.community.roles = saved.roles;
    restore_variables(world, saved.variables);
    for (const auto& row : saved.rankings) {
        or_log(fmt::format("the ranking for {} starts afresh", row.first), [&] {
            world.rankings[world.content().intern<content::NpcKind>(row.first)] =
                read_ranking(world, row.second);
        });
    }
    std::map<world::Uid, Id<content::RoomPlan>> corpses;
    for (const auto& row : saved.corpses) {
        or_log(fmt::format("corpse {} is left as it is", row.first),
               [&] { corpses[row.first] = restore_corpse(world, read_corpse(world, row.second)); });
    }

    // Only now, so that new items are numbered after the saved ones.
    play::populate_world(world);
    for (const auto& row : saved.records) {
        or_log(fmt::format("the row \"{}\" of {} is not in use", row.first.second,
                           name_of(row.first.first)),
               [&] { restore_record(world, row.first, row.second); });
    }
    return corpses;
}

} // namespace ninefold::accounts
