#include "ninefold/world/variables.hpp"

#include "ninefold/world/allegiance.hpp"

#include <algorithm>

namespace ninefold::world {
namespace {

using content::Scope;

/// At most one of these is set.
struct Holder {
    std::optional<SharedVariable> shared;
    const Character* character = nullptr;
    Whereabouts item;
};

const Character* player_among(const World& world, const Roles& roles) {
    const Character* actor = world.characters.find(roles.actor);
    if (actor && actor->is_player()) {
        return actor;
    }
    const Character* target = world.characters.find(roles.target);
    const Character* master = target ? &master_of(world, *target) : nullptr;
    return master && master->is_player() ? master : nullptr;
}

Holder holder_of(const World& world, Id<content::Variable> id, const Roles& roles) {
    const content::Variable* variable = world.content().variables.find(id);
    const content::RoomPlan* room = world.content().rooms.find(roles.room);
    if (!variable || !room) {
        return {};
    }
    switch (variable->of) {
    case Scope::Player: return {.character = player_among(world, roles)};
    case Scope::Game: return {SharedVariable{id}};
    case Scope::Area:
        return {SharedVariable{id, (variable->area ? variable->area : room->area).symbol}};
    case Scope::Self: break;
    }
    if (roles.self.item != 0) {
        return {.item = find_bearing_item(world, roles)};
    }
    return roles.self.character ? Holder{.character = world.characters.find(roles.self.character)}
                                : Holder{SharedVariable{id, roles.self.place}};
}

const Item* find_among(const std::vector<Item>& items, Uid uid) {
    for (const Item& item : items) {
        if (const Item* found = item.uid == uid ? &item : find_among(item.contents, uid)) {
            return found;
        }
    }
    return nullptr;
}

const Item* find_with(const Character& holder, Uid uid) {
    for (const Boxed<Item>& worn : holder.equipment.values) {
        if (worn) {
            if (const Item* found = worn->uid == uid ? &*worn : find_among(worn->contents, uid)) {
                return found;
            }
        }
    }
    return find_among(holder.inventory, uid);
}

void store(std::vector<VariableValue>& values, Id<content::Variable> variable, int value) {
    std::erase_if(values, [&](const VariableValue& held) { return held.variable == variable; });
    if (value != 0) {
        values.push_back({variable, value});
    }
}

} // namespace

Whereabouts find_bearing_item(const World& world, const Roles& roles) {
    const auto with = [&](CharacterHandle handle) {
        const Character* holder = world.characters.find(handle);
        const Item* item = holder ? find_with(*holder, roles.self.item) : nullptr;
        return Whereabouts{item, item ? holder : nullptr};
    };
    if (const Whereabouts found = with(roles.actor); found.item) {
        return found;
    }
    const Room& room = world.room(roles.room);
    for (const CharacterHandle occupant : room.occupants) {
        if (const Whereabouts found = with(occupant); found.item) {
            return found;
        }
    }
    return {find_among(room.items, roles.self.item)};
}

int value_of(const World& world, Id<content::Variable> variable, const Roles& roles) {
    const Holder holder = holder_of(world, variable, roles);
    if (holder.shared) {
        const auto found = world.triggers.variables.find(*holder.shared);
        return found == world.triggers.variables.end() ? 0 : found->second;
    }
    if (!holder.character && !holder.item.item) {
        return 0;
    }
    const std::vector<VariableValue>& values =
        holder.character ? holder.character->variables : holder.item.item->variables;
    const auto found = std::ranges::find(values, variable, &VariableValue::variable);
    return found == values.end() ? 0 : found->value;
}

bool set_variable(World& world, Id<content::Variable> variable, const Roles& roles,
                  std::int64_t value) {
    constexpr std::int64_t most = content::Variable::most;
    const int kept = static_cast<int>(std::clamp(value, -most, most));
    const Holder holder = holder_of(world, variable, roles);
    if (holder.shared) {
        world.changes.note(*holder.shared,
                           std::exchange(world.triggers.variables[*holder.shared], kept));
    } else if (holder.character) {
        store(world.edit(*holder.character).variables, variable, kept);
    } else if (holder.item.item) {
        // Fetching whatever holds the item is what has the change saved, or undone.
        world.edit(holder.item.holder);
        world.room(roles.room);
        store(const_cast<Item*>(holder.item.item)->variables, variable, kept);
    }
    return holder.shared || holder.character || holder.item.item;
}

bool is_targets(const World& world, Id<content::Variable> variable, const Roles& roles) {
    const Character* actor = world.characters.find(roles.actor);
    return world.content().variables[variable].of == Scope::Player &&
           !(actor && actor->is_player());
}

} // namespace ninefold::world
