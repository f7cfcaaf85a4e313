#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::combat {

using world::Character;
using world::CharacterHandle;
using world::World;

/// What set a deed off, and how strongly.
struct Cause {
    content::Power power;
    /// Null for a proc or an item.
    const content::Ability* ability = nullptr;
    double sp_paid = 0;
    /// A proc's swings are follow-ups, which set off less (S3).
    bool is_proc = false;
};

/// A proc whose roll has succeeded.
struct FiredProc {
    const content::Proc* proc = nullptr;
    const content::ActionList* action_list = nullptr;
    Cause cause;
};

/// What a defender did at a blow, held for phase 7.
struct HeldReaction {
    CharacterHandle defender;
    CharacterHandle attacker;
    std::optional<world::Defended> line;
    Id<content::Effect> spent_ward;
    bool spikes = false;
    std::vector<FiredProc> procs;
};

/// A flurry, held until the swing that set it off, and any off-hand swing, are done (R4).
struct HeldFlurry {
    CharacterHandle attacker;
    CharacterHandle target;
    content::Flurry size;
    const text::Template* line = nullptr;
};

/// One room's combat while it is being worked out.
struct Scene {
    Scene(World& everything, world::Room& place)
        : world(everything), room(place), rules(everything.rules_in(place.id).figures) {}

    World& world;
    world::Room& room;
    const rules::RuleSet& rules;
    std::vector<HeldReaction> reactions;
    std::vector<HeldFlurry> flurries;

    Character& operator[](CharacterHandle handle) const { return world.characters[handle]; }
    void emit(const auto& what) const { world.emit(room.id, what); }
};

} // namespace ninefold::combat
