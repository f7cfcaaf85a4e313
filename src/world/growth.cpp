#include "ninefold/world/growth.hpp"

#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/events/fighting.hpp"
#include "ninefold/world/sheet.hpp"

#include <algorithm>

namespace ninefold::world {
namespace {

double players_facing(const World& world, const Character& npc) {
    return std::max(1.0, static_cast<double>(master_of(world, npc).npc.challengers.size()));
}

/// Whoever fights it or its minions, in person or through a follower.
std::vector<const Character*> players_against(const World& world, const Character& npc) {
    std::vector<const Character*> players;
    const auto add_foes_of = [&](const Character& fighter) {
        for (const Character* foe : enemies_present(world, fighter)) {
            if (const Character& master = master_of(world, *foe);
                foe->fight.engaged && master.player) {
                players.push_back(&master);
            }
        }
    };
    add_foes_of(npc);
    for (const CharacterHandle minion : npc.retinue) {
        add_foes_of(world.characters[minion]);
    }
    return players;
}

} // namespace

Growth growth_of(const World& world, const Character& npc) {
    const rules::Growth& own = world.kind_of(npc)->growth;
    const double players = players_facing(world, npc);
    Growth growth{own.health.at(players), own.damage.at(players)};
    if (const int grade = master_of(world, npc).npc.grade; grade > 0) {
        growth.health *= world.figures().rematches.growth.health.at(grade);
        growth.damage *= world.figures().rematches.growth.damage.at(grade);
    }
    return growth;
}

double growth_for_party(const World& world, const Character& npc) {
    const rules::Curve& health = world.kind_of(npc)->growth.health;
    return health.at(players_facing(world, npc)) / health.at(1);
}

void regrow(World& world, Character& npc) {
    const double share = npc.vitals.health / npc.sheet.max_health;
    refresh_sheet(world, npc);
    npc.vitals.health = share * npc.sheet.max_health;
    for (const CharacterHandle minion : npc.retinue) {
        regrow(world, world.characters[minion]);
    }
}

void meet_challengers(World& world, Character& npc) {
    const rules::Growth& growth = world.kind_of(npc)->growth;
    const bool grows = growth.health.points.size() > 1 || growth.damage.points.size() > 1;
    if (npc.npc.owner || (!grows && npc.npc.grade == 0)) {
        return;
    }
    std::vector<std::string>& names = npc.npc.challengers;
    const std::size_t known = names.size();
    for (const Character* player : players_against(world, npc)) {
        if (std::ranges::count(names, player->name) == 0) {
            names.push_back(player->name);
            npc.level = npc.npc.grade > 0 ? std::max(npc.level, player->level) : npc.level;
        }
    }
    if (names.size() > known) {
        regrow(world, npc);
        if (grows && names.size() > 1) {
            world.emit(npc, Grew{npc.handle, static_cast<int>(names.size())});
        }
    }
}

} // namespace ninefold::world
