#include "lost_target.hpp"

namespace ninefold::combat {

world::Refusal lost_target_refusal(const world::World& world, const world::Character& fighter) {
    const world::EnemyEntry* last_to_part = nullptr;
    for (const world::EnemyEntry& entry : fighter.fight.enemies) {
        const bool parted_lately = entry.apart_since != never &&
                                   world.now < entry.apart_since + world.figures().timing.grudge;
        if (parted_lately && (!last_to_part || entry.apart_since > last_to_part->apart_since)) {
            last_to_part = &entry;
        }
    }
    if (last_to_part) {
        return world::Message{.key = "command.target_left"_msg,
                              .actor = fighter.handle,
                              .target = last_to_part->enemy};
    }
    // An order is accepted only with a target, so one that has none by its turn has lost it.
    if (world.phase == world::Phase::Orders) {
        return world::Message{.key = "command.target_gone"_msg, .actor = fighter.handle};
    }
    return std::nullopt;
}

} // namespace ninefold::combat
