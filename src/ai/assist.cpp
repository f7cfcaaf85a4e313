#include "ninefold/ai/assist.hpp"

#include "ninefold/combat/attack.hpp"
#include "ninefold/combat/footwork.hpp"
#include "ninefold/combat/manoeuvres.hpp"
#include "ninefold/combat/signs.hpp"
#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/engagement.hpp"
#include "ninefold/world/events/fighting.hpp"

#include <algorithm>

namespace ninefold::ai {
namespace {

using world::Character;
using world::World;

bool helps_other_npcs(const World& world, const Character& character) {
    const content::NpcKind* kind = world.kind_of(character);
    return kind && kind->flags.has_any({content::NpcFlag::HelpsKin, content::NpcFlag::HelpsAll}) &&
           !kind->flags.has(content::NpcFlag::Passive);
}

bool is_free_to_assist(const World& world, const Character& character) {
    if (character.fight.engaged) {
        return false;
    }
    const bool has_a_side = character.npc.owner
                                ? content::fights(character.npc.bond)
                                : character.party || helps_other_npcs(world, character);
    // One who is hidden or sneaking has chosen to keep out of it.
    return has_a_side && !character.fight.sitting_out && !character.npc.at_heel &&
           !character.is_fallen() && !character.is_helpless() &&
           !character.is(content::State::Hidden) && !character.is(content::State::Sneaking);
}

/// A retainer takes up its owner's fights, a party member the whole party's, and any other NPC its
/// kin's.
bool stands_by(const World& world, const Character& helper, const Character& fighter) {
    const Character& master = world::master_of(world, fighter);
    if (const content::NpcKind* kind = world.kind_of(helper); kind && !helper.npc.owner) {
        return !master.is_player() &&
               (kind->flags.has(content::NpcFlag::HelpsAll) || master.npc.kind == kind->id ||
                std::ranges::count(kind->kin, master.npc.kind) > 0);
    }
    return helper.npc.owner ? helper.npc.owner == master.handle : helper.party == master.party;
}

/// Whether the helper may join in against this foe. A player is drawn in against another player
/// only when that player attacked first (A4).
bool is_fair_game(const World& world, const Character& helper, const Character& ally,
                  const Character& foe) {
    const bool began_it =
        std::ranges::any_of(foe.fight.enemies, [&](const world::EnemyEntry& entry) {
            return entry.enemy == ally.handle && entry.began_it;
        });
    const bool between_players = helper.player && world::master_of(world, foe).player;
    return (!between_players || began_it) && !world::are_allies(world, helper, foe) &&
           !combat::attack_refusal(world, helper, foe);
}

void assist(World& world, Character& helper) {
    for (const world::CharacterHandle handle : world.room_of(helper).fighters) {
        const Character& ally = world.characters[handle];
        const Character* foe =
            stands_by(world, helper, ally) ? combat::target_of(world, ally) : nullptr;
        if (foe && is_fair_game(world, helper, ally, *foe)) {
            world.emit(helper, world::Assisted{helper.handle, ally.handle});
            world::engage(world, helper, world.edit(*foe));
            return;
        }
    }
}

/// Players go first, so that their retainers follow them in.
void rally_bystanders(World& world, const world::Room& room) {
    for (const bool players : {true, false}) {
        for (const world::CharacterHandle handle : room.occupants) {
            const Character& character = world.characters.peek(handle);
            if (character.is_player() == players && is_free_to_assist(world, character)) {
                assist(world, world.edit(character));
            }
        }
    }
}

/// A retainer guards against a blow that it can't leave, for that one round.
void brace(World& world, Character& retainer) {
    const bool should = combat::shows(world, retainer, content::Sign::ShouldGuard);
    if (should) {
        combat::guard(world, retainer, combat::incoming_zone(world, retainer));
    } else if (retainer.npc.braced && retainer.stance.guard) {
        combat::guard(world, retainer, std::nullopt);
    }
    retainer.npc.braced = should;
}

/// No one types for a retainer, so it leaves a telegraph's shape by itself, and comes back.
void keep_footing(World& world, Character& retainer) {
    if (retainer.is_helpless() || retainer.is(content::State::Rooted)) {
        return;
    }
    if (combat::shows(world, retainer, content::Sign::InDanger)) {
        combat::dodge(world, retainer);
    } else if (!retainer.npc.at_heel && combat::shows(world, retainer, content::Sign::AtBack) &&
               combat::shows(world, retainer, content::Sign::OutOfReach) &&
               combat::threatened_spots(world, retainer).empty()) {
        combat::step(world, retainer, rules::Spot::Centre, world.now);
    }
}

} // namespace

void join_allies(World& world, world::Room& room) {
    if (room.occupants.size() > room.fighters.size()) {
        rally_bystanders(world, room);
    }
    for (const world::CharacterHandle handle : room.fighters) {
        const Character& fighter = world.characters.peek(handle);
        if (fighter.npc.owner && !world::rider_of(world, fighter)) {
            brace(world, world.edit(fighter));
            keep_footing(world, world.edit(fighter));
        }
    }
}

} // namespace ninefold::ai
