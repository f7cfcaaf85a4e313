#include "ninefold/play/retinue.hpp"

#include "refusal.hpp"

#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/effects.hpp"
#include "ninefold/world/events/condition.hpp"
#include "ninefold/world/events/groups.hpp"
#include "ninefold/world/placement.hpp"

namespace ninefold::play {

using content::Bond;
using world::Character;
using world::Refusal;
using world::World;

namespace {

bool owns_as(const Character& owner, const Character& npc, Bond bond) {
    return npc.npc.owner == owner.handle && npc.npc.bond == bond;
}

Refusal mount_refusal(const Character& rider, const Character& steed) {
    if (rider.fight.engaged || steed.fight.engaged) {
        return refusal(rider, "chore.fighting"_msg);
    }
    if (rider.mount) {
        return refusal(rider, "retinue.already_mounted"_msg, rider.mount);
    }
    if (!owns_as(rider, steed, Bond::Mount)) {
        return refusal(rider, "retinue.not_your_mount"_msg, steed.handle);
    }
    if (rider.posture != world::Posture::Standing) {
        return refusal(rider, "posture.stand_first"_msg);
    }
    return {};
}

} // namespace

const Character* retainer_here(const World& world, const Character& owner, Bond bond) {
    for (const world::CharacterHandle handle : owner.retinue) {
        const Character& retainer = world.characters[handle];
        if (retainer.npc.bond == bond && retainer.room == owner.room) {
            return &retainer;
        }
    }
    return nullptr;
}

void mount(World& world, Character& rider, Character& steed) {
    if (!world.refused(mount_refusal(rider, steed))) {
        end_state(world, rider, content::State::Sneaking);
        rider.mount = steed.handle;
        world.emit(rider, world::Mounted{rider.handle, steed.handle});
    }
}

void dismount(World& world, Character& rider) {
    if (rider.mount) {
        world.emit(rider, world::Dismounted{rider.handle, std::exchange(rider.mount, {})});
    } else if (rider.ridden) {
        world.tell(rider, "retinue.lets_go"_msg, std::exchange(rider.ridden, {}));
    } else {
        world.tell(rider, "retinue.not_mounted"_msg);
    }
}

void ride(World& world, Character& owner, Character& hero) {
    if (!owns_as(owner, hero, Bond::Hero)) {
        world.tell(owner, "retinue.not_your_hero"_msg, hero.handle);
        return;
    }
    const bool taking = owner.ridden != hero.handle;
    owner.ridden = taking ? hero.handle : world::CharacterHandle{};
    world.tell(owner, taking ? "retinue.rides"_msg : "retinue.lets_go"_msg, hero.handle);
}

const Character& fighter_for(const World& world, const Character& player) {
    const Character* hero = world.characters.find(player.ridden);
    return hero && hero->room == player.room ? *hero : player;
}

void dismiss(World& world, Character& owner, Character& retainer) {
    if (retainer.npc.owner != owner.handle) {
        world.tell(owner, "retinue.not_yours"_msg, retainer.handle);
    } else if (retainer.fight.engaged) {
        world.tell(owner, "retinue.dismiss_fighting"_msg, retainer.handle);
    } else {
        world.emit(owner, world::Dismissed{owner.handle, retainer.handle});
        remove_character(world, retainer);
    }
}

} // namespace ninefold::play
