#pragma once

#include "ninefold/content/behaviour.hpp"
#include "ninefold/core/time.hpp"

#include <string>
#include <vector>

namespace ninefold::content {
struct Catalogue;
struct Class;
} // namespace ninefold::content

namespace ninefold::playthrough {

/// One of the class's `plays`.
struct Habit {
    std::string ability;
    content::When when;
    /// For a play that waits on an effect's absence: how long that effect lasts.
    Duration lasts{};
};

struct KitPiece {
    std::string name;
    /// What puts it in its place.
    std::string command;
};

/// All that the bot knows before it starts: what a guide to its class would tell a player.
struct ClassGuide {
    std::vector<Habit> habits;
    /// The stats to train, in turn.
    std::vector<std::string> training;
    /// By level, with the weapon first.
    std::vector<std::vector<KitPiece>> kits;
};

[[nodiscard]] ClassGuide guide_for(const content::Catalogue& data, const content::Class& own_class);

} // namespace ninefold::playthrough
