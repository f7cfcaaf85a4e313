#pragma once

#include "ninefold/view/page.hpp"
#include "ninefold/world/event.hpp"

namespace ninefold::view {

/// What has happened to one player in the fight that it is in, or was last in.
struct FightAccount {
    struct Damage {
        /// Who dealt it, or what it was; either may be empty.
        std::string by;
        std::string with;
        int blows = 0;
        std::int64_t total = 0;

        NINEFOLD_FIELDS(by, with, blows, total)
    };

    /// A telegraphed blow that had the player in its path.
    struct Warning {
        world::CharacterHandle npc;
        std::string shape;
        bool struck = false;

        NINEFOLD_FIELDS(npc, shape, struck)
    };

    /// Takes in an event of the player's room.
    void note(const world::World& world, const world::Event& event, const world::Character& player);

    std::string opponent;
    int rounds = 0;
    int misses = 0;
    bool fell = false;
    std::vector<Damage> dealt;
    std::vector<Damage> taken;
    std::vector<Warning> pending;
    int warnings_met = 0;
    /// One for each shape, with how often it struck.
    std::vector<Damage> warnings_missed;

    NINEFOLD_FIELDS(opponent, rounds, misses, fell, dealt, taken, pending, warnings_met,
                    warnings_missed)
};

void show_review(const Page& page, const FightAccount& account);

} // namespace ninefold::view
