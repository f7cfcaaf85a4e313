#pragma once

#include "ninefold/world/events/blows.hpp"
#include "ninefold/world/events/fighting.hpp"
#include "ninefold/world/world.hpp"

#include <variant>

namespace ninefold::combat {

using world::Character;
using world::CharacterHandle;
using world::World;

/// What set a list of actions off, and how strongly.
struct Cause {
    content::Power power;
    /// Null for a proc or an item.
    const content::Ability* ability = nullptr;
    double sp_paid = 0;
    /// A proc's swings are follow-ups, which set off less (S3).
    bool is_proc = false;
    const content::Origin* origin = nullptr;
    /// The item that bears the proc. One that has been used up has only its kind.
    world::Uid item = 0;
    Id<content::ItemKind> item_kind;
};

/// A proc whose roll has succeeded.
struct FiredProc {
    const content::Trigger* proc = nullptr;
    const content::ActionList* action_list = nullptr;
    Cause cause;
    /// The item that the proc came from, or the shield that blocked; otherwise 0.
    world::Uid item = 0;
};

/// A defence's line, and the ward or spikes that go with it. It is queued before the blow's procs.
struct HeldReaction {
    CharacterHandle defender;
    CharacterHandle attacker;
    std::optional<world::Defended> line;
    Id<content::Effect> spent_ward;
    /// The spiked shield that blocked, or 0.
    world::Uid spikes = 0;
};

/// A ward has stopped all that it can.
struct WardSpent {
    Id<content::Effect> ward;
};
/// The spikes of the shield that blocked strike back (G1).
struct SpikesStrike {};
/// The procs that one blow provoked are done, so any flurry among them is swung.
struct FlurriesDue {};

/// One step of phase 7. Its actor is the defender, and its target is the attacker.
using Reaction = std::variant<world::Defended, WardSpent, SpikesStrike, FiredProc, FlurriesDue>;

/// A flurry, held until the swing that set it off, and any off-hand swing, are done (R4).
struct HeldFlurry {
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
    world::ReactionQueue<Reaction> reactions;
    world::ReactionQueue<HeldFlurry> flurries;
    /// The SP given back so far, of what was paid for the ability being used.
    double sp_refunded = 0;

    [[nodiscard]] Character& operator[](CharacterHandle handle) const {
        return world.characters[handle];
    }
    void emit(const auto& what) const { world.emit(room.id, what); }
};

} // namespace ninefold::combat
