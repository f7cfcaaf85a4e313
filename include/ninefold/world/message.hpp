#pragma once

#include "ninefold/core/message_key.hpp"
#include "ninefold/text/template.hpp"
#include "ninefold/world/fight.hpp"

namespace ninefold::world {

enum class Audience {
    Actor,
    Target,
    ActorAndTarget,
    /// Everyone in the actor's room.
    Room,
    /// The room, less the actor.
    Others,
    /// Each member of the actor's party, or of its team, who reads it as the target.
    Party,
    Team,
};

/// Text for some players to read: a refusal, a hint, or the wording of a fact. Nothing reacts to
/// it.
struct Message {
    MessageKey key;
    /// A line from an entry in the data, in place of `key`.
    const text::Template* line = nullptr;
    Audience to = Audience::Actor;
    /// Only the wording of a fact can leave this empty, and then the fact's whole room reads it.
    CharacterHandle actor;
    CharacterHandle target;
    /// Its people are left blank, since each reader calls them something else.
    text::Values values;
    /// One player is addressing another who could be anywhere. Both are named even while they hide,
    /// and a target who ignores the actor reads nothing, unless the actor is an admin.
    bool personal = false;
};

/// Why something can't be done; empty when it can.
using Refusal = std::optional<Message>;

} // namespace ninefold::world
