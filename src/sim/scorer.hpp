#pragma once

#include "ninefold/sim/tally.hpp"
#include "ninefold/world/events/blows.hpp"
#include "ninefold/world/events/fighting.hpp"
#include "ninefold/world/world.hpp"

namespace ninefold::sim {

/// Counts one fight's events into a tally.
class Scorer final : public world::Observer {
public:
    /// `fighters` are in the order of the tally's.
    Scorer(const world::World& world, const std::vector<world::CharacterHandle>& fighters,
           Tally& tally)
        : world_(world), fighters_(fighters), tally_(tally) {}

    void observe(const world::Event& event) override;
    [[nodiscard]] world::Event::Kinds kinds_observed() const override;

    /// Until someone first falls, is tamed or leaves the fight.
    [[nodiscard]] bool is_everyone_in() const { return is_everyone_in_; }
    [[nodiscard]] bool has_fallen(world::CharacterHandle fighter) const;

    /// Once for each fighter, as it leaves the fight or the fight ends.
    void close_account(const world::Character& fighter);

private:
    void score(const world::Swing& swing);
    void score_defence(const world::Swing& swing, bool blocked);
    void score_damage(world::CharacterHandle dealer, world::CharacterHandle victim,
                      DamageSource source, int damage);
    /// What a follower deals goes to its owner, and not to its `own` tally.
    void credit_damage(world::CharacterHandle dealer, FighterTally& own, DamageSource source,
                       int damage);
    /// Anyone who is not in the scenario, such as a minion, gets one that is thrown away.
    FighterTally& tally_of(world::CharacterHandle fighter);

    const world::World& world_;
    const std::vector<world::CharacterHandle>& fighters_;
    Tally& tally_;
    FighterTally unlisted_;
    std::vector<world::CharacterHandle> fallen_;
    bool is_everyone_in_ = true;
};

} // namespace ninefold::sim
