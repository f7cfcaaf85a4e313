#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::world {

/// 0 when there is no one to hold it. A player's variable is the actor's if that is a player, and
/// otherwise the target's, or its owner's.
[[nodiscard]] int value_of(const World& world, Id<content::Variable> variable, const Roles& roles);

/// It keeps the value within `Variable::most`, and says whether there was anyone to hold it.
bool set_variable(World& world, Id<content::Variable> variable, const Roles& roles,
                  std::int64_t value);

/// Whether these roles' value of it would be the target's.
[[nodiscard]] bool is_targets(const World& world, Id<content::Variable> variable,
                              const Roles& roles);

/// The variables as a line of text prints them.
class VariablesOf final : public text::Variables {
public:
    VariablesOf(const World& world, const Roles& roles) : world_(world), roles_(roles) {}

    [[nodiscard]] std::int64_t value_of(std::uint32_t symbol) const override {
        return world::value_of(world_, {symbol}, roles_);
    }

private:
    const World& world_;
    const Roles& roles_;
};

/// Where an item is. Both are null for one that has gone.
struct Whereabouts {
    const Item* item = nullptr;
    /// Null when it lies in the room, or in a container there.
    const Character* holder = nullptr;
};

/// Looks for the item that bears a trigger: with the actor, and then anywhere in the room.
[[nodiscard]] Whereabouts find_bearing_item(const World& world, const Roles& roles);

} // namespace ninefold::world
