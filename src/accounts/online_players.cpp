#include "ninefold/accounts/online_players.hpp"

#include "ninefold/accounts/restore.hpp"
#include "ninefold/combat/attack.hpp"
#include "ninefold/play/entry.hpp"
#include "ninefold/play/reconcile.hpp"
#include "ninefold/world/events/travel.hpp"
#include "ninefold/world/staff.hpp"

#include <fmt/core.h>

namespace ninefold::accounts {

world::Character* OnlinePlayers::find(const std::string& name) {
    const auto found = bodies_.find(name);
    return found == bodies_.end() ? nullptr : &world_.characters[found->second.character];
}

std::vector<const world::Character*> OnlinePlayers::all() const {
    std::vector<const world::Character*> players;
    players.reserve(bodies_.size());
    for (const auto& [name, body] : bodies_) {
        players.push_back(&world_.characters.peek(body.character));
    }
    return players;
}

SavedPlayer OnlinePlayers::recall(const std::string& name, const Account& account) const {
    const std::string* newer = saver_.uncommitted(name);
    return read_player(world_, newer ? *newer : account.record);
}

void OnlinePlayers::enter(const std::string& name, SavedPlayer saved,
                          const std::function<void(const world::Character&)>& greet) {
    const auto room = saved.is_new ? world_.content().game.start_room : saved.character.room;
    std::vector<Follower> retinue = std::move(saved.retinue);
    world::Character& player = restore_player(world_, name, std::move(saved));
    bodies_[name] = {player.handle};

    const auto entrance =
        world_.content().rooms.find(room) ? room : play::sanctuary_of(world_, player);
    saver_.keep_shelved(player, restore_retinue(world_, player, std::move(retinue), entrance));
    player.player->role = role_of(world_, name);
    player.player->persona.last_seen = world_.date();
    greet(player);
    play::enter_world(world_, player, entrance);
}

void OnlinePlayers::leave(world::Character& player) {
    player.player->persona.last_seen = world_.date();
    saver_.take_last_record(player);
    const std::string name = player.name;
    play::leave_world(world_, player);
    forget_address(bodies_.at(name));
    bodies_.erase(name);
}

void OnlinePlayers::save_all() {
    for (const auto& [name, body] : bodies_) {
        saver_.include(body.character);
    }
}

void OnlinePlayers::adopt_content(std::shared_ptr<const content::Catalogue> catalogue) {
    std::vector<std::pair<world::Character*, std::vector<Follower>>> absent;
    for (const world::Character* player : all()) {
        std::vector<Follower> followers = saver_.take_shelved(*player);
        for (Follower& follower : followers_of(world_, *player)) {
            if (!catalogue->npcs.find(follower.kind)) {
                followers.push_back(std::move(follower));
            }
        }
        if (!followers.empty()) {
            absent.emplace_back(world_.edit(player), std::move(followers));
        }
    }
    play::adopt_content(world_, std::move(catalogue));
    for (auto& [player, followers] : absent) {
        saver_.keep_shelved(*player,
                            restore_retinue(world_, *player, std::move(followers), player->room));
    }
}

void OnlinePlayers::lose_link(world::Character& player, const std::string& address) {
    bodies_.at(player.name).left_by = address;
    ++left_behind_[address];
    player.player->link_dead = true;
    bodies_.at(player.name).link_lost = world_.now;
    check_at(player.name, world_.now + world_.content().server.link_dead_time);
    world_.emit(player, world::LinkChanged{player.handle, true});
}

void OnlinePlayers::regain_link(world::Character& player) {
    bodies_.at(player.name).next_check = never;
    forget_address(bodies_.at(player.name));
    if (std::exchange(player.player->link_dead, false)) {
        world_.emit(player, world::LinkChanged{player.handle, false});
    }
}

int OnlinePlayers::left_behind_by(const std::string& address) const {
    const auto found = left_behind_.find(address);
    return found == left_behind_.end() ? 0 : found->second;
}

void OnlinePlayers::forget_address(Body& body) {
    const auto found = left_behind_.find(std::exchange(body.left_by, {}));
    if (found != left_behind_.end() && --found->second == 0) {
        left_behind_.erase(found);
    }
}

bool OnlinePlayers::may_leave(const Body& body) const {
    const world::Character& player = world_.characters.peek(body.character);
    const Duration unhurt = world_.now - std::max(body.link_lost, player.fight.hurt);
    return combat::may_quit(world_, player) ||
           (!player.is_fallen() && unhurt >= world_.content().server.link_dead_unhurt);
}

void OnlinePlayers::check_at(const std::string& name, Instant when) {
    bodies_.at(name).next_check = when;
    checks_.add(when, name);
}

void OnlinePlayers::advance() {
    while (checks_.next_due() <= world_.now) {
        const std::string name = checks_.take();
        world::Character* player = find(name);
        if (!player || bodies_.at(name).next_check > world_.now) {
            continue;
        }
        if (may_leave(bodies_.at(name))) {
            log_.info(fmt::format("{} left the world, having lost the link", name));
            leave(*player);
        } else {
            check_at(name, world_.now + world_.figures().timing.round);
        }
    }
}

} // namespace ninefold::accounts
