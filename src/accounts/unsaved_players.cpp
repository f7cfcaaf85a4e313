#include "ninefold/accounts/unsaved_players.hpp"

#include "ninefold/accounts/restore.hpp"
#include "ninefold/world/staff.hpp"

namespace ninefold::accounts {

void UnsavedPlayers::Queue::add(world::CharacterHandle player) {
    listed_.resize(std::max<std::size_t>(listed_.size(), player.index + 1));
    if (std::exchange(listed_[player.index], player) != player) {
        players_.push_back(player);
    }
}

world::CharacterHandle UnsavedPlayers::Queue::take() {
    const world::CharacterHandle player = players_.back();
    players_.pop_back();
    if (listed_[player.index] == player) {
        listed_[player.index] = {};
    }
    return player;
}

void UnsavedPlayers::examine_some(const world::World& world) {
    constexpr std::size_t most = 250;
    const std::size_t left = touched.size() - std::min(touched.size(), most);
    for (const world::CharacterHandle handle : std::span(touched).subspan(left)) {
        if (const world::Character* player = world.characters.find(handle);
            player && !is_console(world, *player)) {
            examine(world, *player);
        }
    }
    touched.resize(left);
}

void UnsavedPlayers::examine(const world::World& world, const world::Character& player) {
    seen_.resize(std::max<std::size_t>(seen_.size(), player.handle.index + 1));
    const Fingerprint now = fingerprint_of(player, followers_of(world, player));
    const Seen before = std::exchange(seen_[player.handle.index], {player.handle, now});
    if (before.player != player.handle || before.fingerprint.rest != now.rest) {
        changed.add(player.handle);
    } else if (before.fingerprint.vitals != now.vitals) {
        (player.fight.engaged ? changed : vitals).add(player.handle);
    }
}

} // namespace ninefold::accounts
