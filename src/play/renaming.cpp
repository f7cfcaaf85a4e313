#include "ninefold/play/renaming.hpp"

#include "ninefold/play/post.hpp"
#include "ninefold/text/words.hpp"

namespace ninefold::play {
namespace {

void rekey(auto& by_name, const std::string& from, const std::string& to) {
    if (auto entry = by_name.extract(from)) {
        by_name[to] = std::move(entry.mapped());
    }
}

void rename_in_post(world::World& world, const std::string& from, const std::string& to) {
    world.edit_mailbox(to) = std::exchange(world.edit_mailbox(from), {});
    for (const auto& [name, box] : world.community.mailboxes) {
        if (std::ranges::count(box, from, &world::Letter::from) > 0) {
            for (world::Letter& letter : world.edit_mailbox(name)) {
                letter.from = letter.from == from ? to : letter.from;
            }
        }
    }
}

void rename_corpses(world::World& world, const std::string& from, const std::string& to) {
    const auto is_theirs = [&](const world::Corpse& corpse) {
        return corpse.of_player && corpse.of == from;
    };
    for (const content::RoomPlan& plan : world.content().rooms) {
        if (std::ranges::any_of(std::as_const(world).room(plan.id).corpses, is_theirs)) {
            for (world::Corpse& corpse : world.room(plan.id).corpses) {
                corpse.of = is_theirs(corpse) ? to : corpse.of;
            }
        }
    }
}

} // namespace

void rename_player(world::World& world, const std::string& from, const std::string& to) {
    world.player_names.erase(text::lowered(from));
    world.player_names.insert(text::lowered(to));
    rekey(world.community.roles, from, to);
    rekey(world.community.watchers, from, to);
    rename_in_post(world, from, to);
    rename_corpses(world, from, to);
    for (auto& [npc, ranking] : world.rankings) {
        world.changes.note_ranking(npc);
        for (world::Placing& placing : ranking) {
            std::ranges::replace(placing.names, from, to);
        }
    }
    for (const auto& [key, handle] : world.roster) {
        const world::Persona& seen = world.characters.peek(handle).player->persona;
        if (seen.ignores(from) || std::ranges::count(seen.friends, from) > 0) {
            world::Persona& persona = world.characters[handle].player->persona;
            std::ranges::replace(persona.ignoring, from, to);
            std::ranges::replace(persona.friends, from, to);
        }
    }
}

void forget_player(world::World& world, const std::string& name) {
    world.player_names.erase(text::lowered(name));
    world.community.roles.erase(name);
    return_parcels(world, name);
    std::erase_if(world.edit_admission().deletions,
                  [&](const world::Exclusion& one) { return one.name == name; });
}

} // namespace ninefold::play
