#pragma once

#include "ninefold/core/fields.hpp"
#include "ninefold/core/random.hpp"

#include <cstddef>

namespace ninefold::rules {

/// What a roll decides. Naming it lets a test script one kind of roll and leave the rest.
enum class Roll {
    FlatMiss,
    Hit,
    Damage,
    Critical,
    SpecialCritical,
    OffHand,
    Direction,
    Block,
    Avoid,
    Ward,
    Proc,
    /// The `chance` on one action of an ability or proc.
    Action,
    /// One of several: an exit, a proc's outcome, the size of a flurry.
    Choice,
    Loot,
    /// The `chance` on an NPC's tactic.
    Tactic,
};

class Dice {
public:
    virtual ~Dice() = default;

    /// Evenly spread over [0, 1). Low succeeds at a chance; high is more damage.
    virtual double fraction(Roll roll) = 0;

    /// What is certain or impossible rolls nothing, so it cannot disturb a seeded fight.
    bool chance(Roll roll, double percent) {
        return percent >= 100 || (percent > 0 && fraction(roll) * 100 < percent);
    }

    /// An index below `count`, which must not be 0.
    std::size_t pick(Roll roll, std::size_t count) {
        return count == 1 ? 0
                          : static_cast<std::size_t>(fraction(roll) * static_cast<double>(count));
    }

    int between(Roll roll, int low, int high) {
        return low + static_cast<int>(pick(roll, static_cast<std::size_t>(high - low) + 1));
    }
};

class SeededDice final : public Dice {
public:
    explicit SeededDice(std::uint64_t seed) : random_(seed) {}
    double fraction(Roll /*roll*/) override { return random_.fraction(); }

    NINEFOLD_FIELDS(random_)

private:
    Random random_;
};

} // namespace ninefold::rules
