#pragma once

#include "ninefold/combat/hooks.hpp"
#include "ninefold/world/world.hpp"

namespace ninefold::game {

/// A world that runs: it supplies combat's hooks, and hands each timer to the module that it is
/// for. It knows nothing of text or logins, so the simulator and the server both stand on it.
class Engine final : private combat::Hooks {
public:
    Engine(std::shared_ptr<const content::Catalogue> catalogue, rules::Dice& dice);

    world::World& world() { return world_; }
    const world::World& world() const { return world_; }

    /// Runs everything due up to and including `now`, each thing at its own time. Call it before
    /// a command, and again after, since a command can make a round due at once.
    void advance_to(Instant now);

    /// As `advance_to`, for a virtual clock, which is never behind: no round is dropped.
    void play_until(Instant then);

    /// `never` when nothing is waiting.
    Instant next_due() const { return world_.timers.next_due(); }

private:
    void handle(const world::Timer& timer, Instant real_now);

    void join_allies(world::Room& room) override;
    void flee(world::Character& runner) override;
    void change_weapon(world::Character& fighter, const world::WeaponOrder& order) override;
    void take_turn(world::Character& npc) override;
    void die(world::Character& victim, bool yielded) override;

    world::World world_;
};

} // namespace ninefold::game
