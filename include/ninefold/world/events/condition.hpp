#pragma once

#include "ninefold/world/character.hpp"

// Changes to how a character is, for the time being.

namespace ninefold::world {

/// It does not come again when an effect is renewed or gains a stack.
struct EffectStarted {
    CharacterHandle bearer;
    Id<content::Effect> effect;
};

/// It ran out, was cured, or was replaced.
struct EffectEnded {
    CharacterHandle bearer;
    Id<content::Effect> effect;
};

/// It comes only for a character with a `health` trigger.
struct HealthFell {
    CharacterHandle victim;
    CharacterHandle by;
    double from_percent = 0;
};

struct PostureChanged {
    CharacterHandle character;
    Posture from = Posture::Standing;
    Posture to = Posture::Standing;
};

/// Social attire went on or came off.
struct AttireChanged {
    CharacterHandle character;
    bool dressed = false;
};

struct Mounted {
    CharacterHandle rider;
    CharacterHandle mount;
};

struct Dismounted {
    CharacterHandle rider;
    CharacterHandle mount;
    /// Whether a fight forced it.
    bool unseated = false;
};

} // namespace ninefold::world
