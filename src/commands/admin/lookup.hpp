#pragma once

#include "../targets.hpp"

#include "ninefold/content/names.hpp"
#include "ninefold/text/words.hpp"
#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/placement.hpp"
#include "ninefold/world/staff.hpp"

#include <algorithm>

// Finding what an admin named. A function tells the admin nothing unless its comment says so.

namespace ninefold::commands {

/// The symbols that a typed id is likeliest to mean: in the admin's own area, and as it stands.
[[nodiscard]] inline std::array<std::uint32_t, 2> likeliest_symbols(const Context& context,
                                                                    const std::string& id) {
    const content::Catalogue& data = context.world.content();
    const std::string area(data.spelling(context.world.plan_of(context.actor).area));
    return {data.symbols->find(area + ':' + id), data.symbols->find(id)};
}

/// The symbol of an entry by its id, or 0. As in a data file the area may be left out: the admin's
/// own comes first, then a global id, and then any other area.
[[nodiscard]] inline std::uint32_t
symbol_by_id(const Context& context, const content::AnyTable& table, std::string_view typed) {
    const std::string id = content::folded_id(typed);
    for (const std::uint32_t symbol : likeliest_symbols(context, id)) {
        if (table.find_symbol(symbol)) {
            return symbol;
        }
    }
    for (const std::uint32_t symbol : table.symbols()) {
        if (content::local_part(context.world.content().symbols->name(symbol)) == id) {
            return symbol;
        }
    }
    return 0;
}

template <class Kind>
[[nodiscard]] const Kind* entry_by_id(const Context& context, const content::Table<Kind>& table,
                                      std::string_view typed) {
    return table.find({symbol_by_id(context, table, typed)});
}

/// Says whether the admin may act on the character of this name, and tells it why if not.
[[nodiscard]] inline bool may_act_on(const Context& context, std::string_view name) {
    const world::World& world = context.world;
    const bool outranked =
        rank_of(world, role_of(world, name)) > rank_of(world, context.actor.player->role);
    if (outranked) {
        context.miss("admin.outranked"_msg, {.name = text::as_name(name)});
    }
    return !outranked;
}

/// The name of another character, playing or not, whom the admin may act on. It says why if not.
[[nodiscard]] inline std::optional<std::string> find_subject(const Context& context,
                                                             std::string_view typed) {
    if (text::same_word(typed, context.actor.name)) {
        context.miss("admin.not_yourself"_msg);
        return std::nullopt;
    }
    return may_act_on(context, typed) ? find_name(context, typed) : std::nullopt;
}

/// A player anywhere, by its whole name, but not the admin. It says why when there is none.
[[nodiscard]] inline world::Character* find_other_player(const Context& context,
                                                         std::string_view name) {
    world::Character* player = context.world.edit(world::player_named(context.world, name));
    if (!player || player == &context.actor) {
        context.miss(player ? "admin.not_yourself"_msg : "admin.not_playing"_msg, {.text = name});
        return nullptr;
    }
    return may_act_on(context, name) ? player : nullptr;
}

/// Those in the room that the words pick out, counted as for any other command. Anyone who is
/// hidden from the admin comes after the rest.
[[nodiscard]] inline std::vector<world::Character*> occupants_called(const Context& context,
                                                                     std::string_view typed) {
    const world::World& world = context.world;
    std::vector<const world::Character*> here = characters_in_sight(context);
    for (const world::CharacterHandle handle : world.room_of(context.actor).occupants) {
        if (!can_see(world, context.actor, world.characters[handle])) {
            here.push_back(&world.characters[handle]);
        }
    }
    const Selector selector{typed};
    return context.world.edit(selector.counted(matching(context, selector, std::move(here))));
}

/// Tells the admin and its subject what has been done, by name even if one of them hides.
inline void tell_both(const Context& context, MessageKey key, const world::Character& subject,
                      const text::Values& values = {}) {
    context.world.send({.key = key,
                        .to = world::Audience::ActorAndTarget,
                        .actor = context.actor.handle,
                        .target = subject.handle,
                        .values = values,
                        .personal = true});
}

} // namespace ninefold::commands
