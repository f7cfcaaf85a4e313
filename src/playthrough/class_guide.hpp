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

/// An ability and when to use it, taken from one of the class's `plays` in the data.
struct Habit {
    std::string ability;
    /// In the catalogue.
    const content::When* when = nullptr;
    /// If the ability is used only when an effect is absent, this is how long that effect lasts.
    /// The bot waits so long before it uses the ability again.
    Duration lasts{};
};

struct KitPiece {
    std::string name;
    /// The command that equips it, such as "wield" or "wear".
    std::string command;
};

/// All that the bot knows before it starts: what a guide to its class would tell a player.
struct ClassGuide {
    std::vector<Habit> habits;
    /// The stats to train, in turn.
    std::vector<std::string> training;
    /// The equipment to have at each level. Each list starts with the weapon.
    std::vector<std::vector<KitPiece>> kits;
};

[[nodiscard]] ClassGuide guide_for(const content::Catalogue& data, const content::Class& own_class);

} // namespace ninefold::playthrough
