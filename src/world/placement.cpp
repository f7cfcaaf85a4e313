#include "ninefold/world/placement.hpp"

#include "ninefold/text/words.hpp"
#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/clock.hpp"
#include "ninefold/world/effects.hpp"
#include "ninefold/world/engagement.hpp"
#include "ninefold/world/sheet.hpp"
#include "ninefold/world/vitals.hpp"

#include <algorithm>

namespace ninefold::world {
namespace {

Character& make_character(World& world, std::string name, int level) {
    Character& character = world.characters.add();
    character.name = std::move(name);
    character.level = level;
    character.base_stats.values.fill(world.figures().stats.base);
    return character;
}

void leave_room(World& world, Character& character) {
    if (!character.room) {
        return;
    }
    Room& room = world.room_of(character);
    const bool was_fighting = character.fight.engaged;
    recover(world, character);
    drop_order(world, character);
    disengage(world, character);
    character.fight.target = {};
    character.fight.sitting_out = false;
    character.stance.spot = rules::Spot::Centre;
    character.busy.reset();
    std::erase(room.occupants, character.handle);
    if (character.is_player()) {
        std::erase(room.players, character.handle);
    }
    character.room = {};
    for (const CharacterHandle handle : room.players) {
        if (world.characters.peek(handle).fight.target == character.handle) {
            lock_on_by_priority(world, world.characters[handle]);
        }
    }
    // A round tidies up after itself, and keeps its fighters until they have seen it through.
    if (was_fighting && world.phase == Phase::BetweenRounds) {
        release_idle_fighters(world, room);
    }
}

/// L2: starts the count for enemies left behind, and forgets those who were apart long enough.
void age_enemy_list(World& world, Character& character) {
    const auto has_lapsed = [&](const EnemyEntry& entry) {
        return entry.apart_since + world.figures().timing.grudge <= world.now;
    };
    for (EnemyEntry& entry : character.fight.enemies) {
        Character& enemy = world.characters[entry.enemy];
        const auto theirs =
            std::ranges::find(enemy.fight.enemies, character.handle, &EnemyEntry::enemy);
        if (has_lapsed(entry)) {
            enemy.fight.enemies.erase(theirs);
            entry.enemy = {};
        } else {
            theirs->apart_since = entry.apart_since =
                enemy.room == character.room ? never : std::min(entry.apart_since, world.now);
        }
    }
    std::erase_if(character.fight.enemies, [](const EnemyEntry& entry) { return !entry.enemy; });
}

void leave_owner(World& world, Character& npc) {
    Character* owner = world.characters.find(npc.npc.owner);
    if (!owner) {
        return;
    }
    std::erase(owner->retinue, npc.handle);
    if (owner->mount == npc.handle) {
        owner->mount = {};
    }
    if (owner->ridden == npc.handle) {
        owner->ridden = {};
    }
}

void change_room(World& world, Character& character, Id<content::RoomPlan> room,
                 const Passage& passage) {
    if (character.room) {
        world.emit(character, Left{character.handle, passage});
    }
    leave_room(world, character);
    character.room = room;
    ++character.moves;
    world.room(room).occupants.push_back(character.handle);
    if (character.is_player()) {
        world.room(room).players.push_back(character.handle);
    }
    age_enemy_list(world, character);
    // A tick that is overdue was waiting for the round of the room just left (R3).
    if (next_tick(character) < world.now) {
        tick_effects(world, character);
        expire_effects(world, character);
    }
}

void arrive(World& world, const Character& character, const Passage& passage) {
    world.emit(character, Arrived{character.handle, passage});
    wake_room(world, world.room_of(character),
              character.is_fallen() ? world.now : next_tick(character));
}

struct MinionExpiry {
    static constexpr std::string_view name = "minion's end";

    void run(World& world, const Present& present) const {
        if (present.actor->npc.leaves <= world.now) {
            remove_character(world, *present.actor, Travel::Expiry);
        }
    }
};

} // namespace

Character& make_player(World& world, std::string name, Id<content::Race> race,
                       Id<content::Class> character_class) {
    const content::GameSettings& game = world.content().game;
    Character& character = make_character(world, std::move(name), 1);
    character.player = std::make_unique<Player>(Player{.race = race,
                                                       .character_class = character_class,
                                                       .style = game.default_style,
                                                       .sanctuary = game.start_room});
    enrol(world, character);
    refresh_sheet(world, character);
    refill(world, character);
    return character;
}

void enrol(World& world, const Character& player) {
    world.roster[text::lowered(player.name)] = player.handle;
    world.player_names.insert(text::lowered(player.name));
}

const Character* player_named(const World& world, std::string_view name) {
    const auto found = world.roster.find(text::lowered(name));
    return found == world.roster.end() ? nullptr : &world.characters[found->second];
}

bool is_player_name(const World& world, std::string_view name) {
    return world.player_names.contains(text::lowered(name));
}

bool answers_to(const World& world, const Character& player, const text::Selector& selector) {
    using Fit = text::Selector::Fit;
    const Fit fit = selector.fit({player.name});
    return fit == Fit::Whole ||
           (fit == Fit::Abbreviated && !is_player_name(world, selector.only_word()));
}

Character& spawn_npc(World& world, Id<content::NpcKind> kind, Id<content::RoomPlan> room,
                     std::optional<int> level, Travel by) {
    const content::NpcKind& plan = world.content().npcs[kind];
    Character& npc = make_character(world, plan.name, level.value_or(plan.level));
    npc.npc.kind = kind;
    put_on_gear(world, npc);
    refresh_sheet(world, npc);
    refill(world, npc);
    place(world, npc, room, {by});
    world.emit(npc, Spawned{npc.handle});
    return npc;
}

void put_on_gear(World& world, Character& npc) {
    npc.equipment = {};
    for (const content::Drop& worn : world.kind_of(npc)->wears) {
        const content::Slot own =
            world.content().items[worn.item].slot.value_or(content::Slot::Body);
        Boxed<Item>& slot = npc.equipment[npc.equipment[own] ? twin_of(own) : own];
        if (!slot && world.dice().chance(rules::Roll::Loot, worn.chance)) {
            slot = world.make_item(worn.item);
        }
    }
}

void place(World& world, Character& character, Id<content::RoomPlan> room, const Passage& passage) {
    change_room(world, character, room, passage);
    arrive(world, character, passage);
}

void place_with_retinue(World& world, Character& character, Id<content::RoomPlan> room,
                        const Passage& passage) {
    change_room(world, character, room, passage);
    // The retinue comes before the arrival, so that the room is shown with them in it.
    for (const CharacterHandle handle : character.retinue) {
        Character& retainer = world.characters[handle];
        if (!retainer.is_fallen() && retainer.room != room) {
            place(world, retainer, room);
        }
    }
    arrive(world, character, passage);
}

void remove_character(World& world, Character& character, Travel by) {
    if (character.room) {
        world.emit(character, Left{character.handle, {by}});
    }
    while (!character.retinue.empty()) {
        remove_character(world, world.characters[character.retinue.back()]);
    }
    leave_room(world, character);
    forget_enemies(world, character);
    leave_party(world, character);
    leave_owner(world, character);
    vacate_home(world, character);
    if (player_named(world, character.name) == &character) {
        world.roster.erase(text::lowered(character.name));
    }
    world.characters.remove(character.handle);
}

void remove_later(World& world, Character& npc, Instant when) {
    npc.npc.leaves = when;
    world.agenda.at(when, {.actor = npc.handle}, MinionExpiry{});
}

void vacate_home(World& world, Character& npc) {
    if (const Id<content::RoomPlan> home = std::exchange(npc.npc.home, {})) {
        std::erase(world.room(home).residents, npc.handle);
        world.emit(home, HomeVacated{npc.npc.kind});
    }
}

} // namespace ninefold::world
