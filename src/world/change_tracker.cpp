#include "ninefold/world/change_tracker.hpp"

#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/sheet.hpp"

#include <algorithm>

namespace ninefold::world {

void ChangeTracker::note_first(Character& character) {
    character.noted = true;
    if (!started_) {
        return;
    }
    noted_.push_back(character.handle);
    if (const Player* player = character.player.get(); player && copies_players) {
        players_before_.push_back({character.handle, character.retinue, character.coins,
                                   character.inventory, character.equipment, player->quests,
                                   player->finished_quests, player->experience, character.level,
                                   player->stat_points, character.base_stats, character.variables,
                                   player->talents, player->banked_coins, player->vault});
    }
}

void ChangeTracker::note_first(Room& room) {
    room.noted = true;
    if (started_) {
        rooms_before_.push_back({&room, room.items, room.corpses});
    }
}

void ChangeTracker::note(const SharedVariable& variable, int before) {
    if (started_) {
        variables_before_.emplace(variable, before);
    }
}

void ChangeTracker::note(const std::string& name, const Mailbox& before) {
    if (started_) {
        mailboxes_before_.try_emplace(name, before);
    }
}

void ChangeTracker::note_ranking(Id<content::NpcKind> npc) {
    others_.rankings.insert(npc);
}

bool ChangeTracker::has_others() const {
    return !others_.corpses.empty() || !others_.variables.empty() || !others_.rankings.empty() ||
           !others_.mailboxes.empty() || !others_.floors.empty() || others_.admission;
}

ChangeTracker::Others ChangeTracker::take_others() {
    return std::exchange(others_, {});
}

void ChangeTracker::checkpoint(World& world) {
    for (const CharacterHandle handle : noted_) {
        if (const Character* character = world.characters.clear_note(handle)) {
            if (const Character& master = master_of(world, *character); master.player) {
                players_.push_back(master.handle);
            }
        }
    }
    noted_.clear();
    for (const RoomBefore& before : rooms_before_) {
        before.room->noted = false;
        note_corpses(before);
        const std::vector<Item>& items = before.room->items;
        if (items != before.items && (std::ranges::any_of(items, &Item::holds_litter) ||
                                      std::ranges::any_of(before.items, &Item::holds_litter))) {
            others_.floors.insert(before.room->id);
        }
    }
    rooms_before_.clear();
    while (!mailboxes_before_.empty()) {
        others_.mailboxes.insert(mailboxes_before_.extract(mailboxes_before_.begin()).key());
    }
    players_before_.clear();
    if (!variables_before_.empty()) {
        for (const auto& [variable, before] : std::exchange(variables_before_, {})) {
            others_.variables.insert(variable);
        }
    }
}

void ChangeTracker::note_corpses(const RoomBefore& before) {
    const auto note_missing = [&](const std::vector<Corpse>& these,
                                  const std::vector<Corpse>& from) {
        for (const Corpse& corpse : these) {
            if (corpse.of_player && std::ranges::find(from, corpse) == from.end()) {
                others_.corpses.emplace_back(corpse.uid, before.room->id);
            }
        }
    };
    note_missing(before.corpses, before.room->corpses);
    note_missing(before.room->corpses, before.corpses);
}

ChangeTracker::RolledBack ChangeTracker::roll_back(World& world) {
    RolledBack rolled_back;
    for (const PlayerBefore& before : players_before_) {
        Character* character = world.characters.find(before.handle);
        if (!character) {
            continue;
        }
        character->coins = before.coins;
        character->inventory = before.inventory;
        character->equipment = before.equipment;
        character->player->quests = before.quests;
        character->player->finished_quests = before.finished_quests;
        character->player->experience = before.experience;
        character->level = before.level;
        character->player->stat_points = before.stat_points;
        character->base_stats = before.base_stats;
        character->variables = before.variables;
        character->player->talents = before.talents;
        character->player->banked_coins = before.banked_coins;
        character->player->vault = before.vault;
        refresh_sheet(world, *character);
        std::ranges::copy_if(
            character->retinue, std::back_inserter(rolled_back.new_retainers),
            [&](CharacterHandle npc) { return std::ranges::count(before.retinue, npc) == 0; });
    }
    for (const RoomBefore& before : rooms_before_) {
        before.room->items = before.items;
        before.room->corpses = before.corpses;
        rolled_back.rooms.push_back(before.room->id);
    }
    for (const auto& [variable, before] : variables_before_) {
        world.triggers.variables[variable] = before;
    }
    for (const auto& [name, before] : mailboxes_before_) {
        world.community.mailboxes[name] = before;
    }
    return rolled_back;
}

} // namespace ninefold::world
