#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::game {

/// One piece of the game's work, which is undone by itself if it throws.
struct Activity {
    /// "command", "round", or the name of another timer or reaction.
    std::string_view name;
    /// Either may be empty.
    world::CharacterHandle character;
    Id<content::RoomPlan> room;
    /// What a player typed.
    std::string_view line;
};

class FaultHandler {
public:
    virtual ~FaultHandler() = default;

    /// Called once the world has been put right. `cause` is the exception's text.
    virtual void report(const Activity& activity, std::string_view cause) = 0;
};

} // namespace ninefold::game
