#include "kill_shares.hpp"

#include "ninefold/core/sort_by.hpp"
#include "ninefold/world/allegiance.hpp"

#include <algorithm>

namespace ninefold::play {
namespace {

std::vector<Side>::iterator find_party(std::vector<Side>& sides, const world::Character& player) {
    return std::ranges::find_if(sides, [&](const Side& side) {
        return player.party && side.members.front()->party == player.party;
    });
}

/// Damage by NPCs, and by players who have since left, counts in the whole but pays no one.
std::vector<Side> sides_of_dealers(const world::World& world, const world::Character& victim) {
    double all_damage = 0;
    for (const world::DamageDealt& dealt : victim.fight.wounded_by) {
        all_damage += dealt.health;
    }
    std::vector<Side> sides;
    for (const world::DamageDealt& dealt : victim.fight.wounded_by) {
        const world::Character* dealer = world.characters.find(dealt.dealer);
        if (dealer && dealer->is_player()) {
            const auto party = find_party(sides, *dealer);
            Side& side = party == sides.end() ? sides.emplace_back() : *party;
            side.members.push_back(dealer);
            side.damage_share += dealt.health / all_damage;
        }
    }
    return sides;
}

} // namespace

std::vector<Side> sides_against(const world::World& world, const world::Character& victim) {
    std::vector<Side> sides = sides_of_dealers(world, victim);
    for (const world::CharacterHandle handle : world.room_of(victim).players) {
        const world::Character& player = world.characters[handle];
        const auto party = find_party(sides, player);
        if (party != sides.end() && std::ranges::count(party->members, &player) == 0) {
            party->members.push_back(&player);
        }
    }
    if (const world::Character* killer = world.characters.find(victim.fight.felled_by)) {
        for (Side& side : sides) {
            std::ranges::stable_partition(side.members, [&](const world::Character* member) {
                return member == &master_of(world, *killer);
            });
        }
    }
    sort_by(sides, [](const Side& side) { return -side.damage_share; });
    return sides;
}

} // namespace ninefold::play
