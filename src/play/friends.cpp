#include "ninefold/play/friends.hpp"

#include "refusal.hpp"

#include "ninefold/world/placement.hpp"

namespace ninefold::play {

using world::Character;
using world::World;

namespace {

void watch(World& world, const Character& player, const std::string& name, bool watching) {
    std::set<world::CharacterHandle>& watchers = world.community.watchers[name];
    if (watching) {
        watchers.insert(player.handle);
    } else if (watchers.erase(player.handle); watchers.empty()) {
        world.community.watchers.erase(name);
    }
}

} // namespace

void toggle_friend(World& world, Character& player, const std::string& name) {
    std::vector<std::string>& friends = player.player->persona.friends;
    const auto say = [&](MessageKey key) {
        world.send(
            {.key = key, .actor = player.handle, .values = {.name = name, .amount = most_friends}});
    };
    if (std::erase(friends, name) > 0) {
        watch(world, player, name, false);
        say("friend.removed"_msg);
    } else if (name == player.name || !is_player_name(world, name)) {
        say("friend.whom"_msg);
    } else if (friends.size() >= most_friends) {
        say("friend.too_many"_msg);
    } else {
        friends.push_back(name);
        watch(world, player, name, true);
        say("friend.added"_msg);
    }
}

void announce_to_friends(World& world, const Character& player, bool coming) {
    for (const std::string& name : player.player->persona.friends) {
        watch(world, player, name, coming);
    }
    const auto found = world.community.watchers.find(player.name);
    if (found == world.community.watchers.end()) {
        return;
    }
    for (const world::CharacterHandle handle : found->second) {
        if (const Character* watcher = std::as_const(world).characters.find(handle);
            watcher && !ignores(player, *watcher)) {
            world.send(
                about_player(coming ? "friend.comes"_msg : "friend.goes"_msg, *watcher, player));
        }
    }
}

bool is_friend_about(const World& world, const Character& player, const std::string& name) {
    const Character* other = player_named(world, name);
    return other && !ignores(*other, player);
}

} // namespace ninefold::play
