#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::combat {

/// What an ability costs this user, in whole points.
struct Price {
    double sp = 0;
    double ep = 0;
    double adrenaline = 0;
    std::vector<std::pair<Id<content::Resource>, double>> resources;
};
[[nodiscard]] Price price_of(const world::Character& user, const content::Ability& ability);

/// Whether it is a melee skill, which cannot reach to or from the back (M7).
[[nodiscard]] bool needs_reach(const world::World& world, const world::Character& user,
                               const content::Ability& ability);

/// Whom an ability that falls on all enemies would reach.
[[nodiscard]] std::vector<const world::Character*>
reachable_area_targets(const world::World& world, const world::Character& user,
                       const content::Ability& ability);

/// Whom an ability falls on when no one is named: the user's target, or the user. May be null.
[[nodiscard]] const world::Character* default_target(const world::World& world,
                                                     const world::Character& user,
                                                     const content::Ability& ability);

/// Whatever would stop the ability at the room's next round. `target` may be null. One that comes
/// from an item has no price, no cooldown and no needs.
[[nodiscard]] world::Refusal ability_refusal(const world::World& world,
                                             const world::Character& user,
                                             const content::Ability& ability,
                                             const world::Character* target,
                                             bool from_item = false);

/// Queues an ability for phase 1, on `target` or, if null, the default one. A hostile one starts
/// the fight. A telegraphed one begins its wind-up instead. It says whether it did.
bool order_ability(world::World& world, world::Character& user, const content::Ability& ability,
                   const world::Character* target, world::Uid item = 0);

/// Uses an item at hand that has a use: at once, or in a fight in the next phase 1 (R7). One that
/// would do nothing is kept. With no `target` it is for its user, or its ability's default one.
void use_item(world::World& world, world::Character& user, world::Uid item,
              world::Character* target);

} // namespace ninefold::combat
