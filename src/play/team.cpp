#include "ninefold/play/team.hpp"

#include "refusal.hpp"

#include "ninefold/play/party.hpp"
#include "ninefold/text/words.hpp"
#include "ninefold/world/events/groups.hpp"

#include <algorithm>

namespace ninefold::play {

using world::Audience;
using world::Character;
using world::World;

namespace {

constexpr std::size_t shortest_team_name = 3;
constexpr std::size_t longest_team_name = 24;

bool is_team_name(std::string_view name) {
    const auto allowed = [](char letter) {
        return letter == ' ' || (text::lowered(letter) >= 'a' && text::lowered(letter) <= 'z');
    };
    return name.size() >= shortest_team_name && name.size() <= longest_team_name &&
           std::ranges::all_of(name, allowed) && name.find("  ") == std::string_view::npos;
}

template <class Test>
std::vector<world::CharacterHandle> players_where(const World& world, const Test& wanted) {
    std::vector<world::CharacterHandle> players;
    for (const world::CharacterHandle handle : world.characters.handles()) {
        const Character& character = world.characters[handle];
        if (character.player && wanted(*character.player)) {
            players.push_back(handle);
        }
    }
    return players;
}

void set_team(Character& member, std::string_view name, world::Uid id) {
    member.player->team = name;
    member.player->team_id = id;
    member.player->team_inviter = {};
}

} // namespace

void found_team(World& world, Character& founder, std::string_view name) {
    const auto bears_name = [&](const world::Player& other) {
        return text::same_word(other.team, name);
    };
    if (founder.player->team_id != 0) {
        world.tell(founder, "team.leave_first"_msg);
    } else if (!is_team_name(name)) {
        world.send({.key = "team.bad_name"_msg,
                    .actor = founder.handle,
                    .values = {.amount = shortest_team_name, .total = longest_team_name}});
    } else if (!players_where(world, bears_name).empty()) {
        world.tell(founder, "team.name_taken"_msg);
    } else {
        set_team(founder, name, world.next_uid++);
        world.emit(founder, world::TeamJoined{founder.handle, true});
    }
}

void invite_to_team(World& world, Character& member, Character& guest) {
    if (member.player->team_id == 0) {
        world.tell(member, "team.none"_msg);
    } else if (!guest.player) {
        world.tell(member, "party.not_a_player"_msg, guest.handle);
    } else if (guest.player->team_id != 0) {
        world.send(about_player("team.has_one"_msg, member, guest));
    } else if (!world.refused(ignored_refusal(member, guest))) {
        guest.player->team_inviter = member.handle;
        world.send(about_player("team.invites"_msg, member, guest));
        world.send({.key = "team.invited"_msg,
                    .to = Audience::Target,
                    .actor = member.handle,
                    .target = guest.handle,
                    .values = {.name = member.player->team},
                    .personal = true});
    }
}

void join_team(World& world, Character& guest, std::string_view name) {
    const Character* inviter = world.characters.find(guest.player->team_inviter);
    if (guest.player->team_id != 0) {
        world.tell(guest, "team.leave_first"_msg);
    } else if (!inviter) {
        world.tell(guest, "team.not_invited"_msg);
    } else if (!name.empty() && !text::abbreviates(name, inviter->player->team) &&
               !text::abbreviates(name, inviter->name)) {
        world.send({.key = "team.invited_elsewhere"_msg,
                    .actor = guest.handle,
                    .values = {.name = inviter->player->team}});
    } else {
        set_team(guest, inviter->player->team, inviter->player->team_id);
        world.emit(guest, world::TeamJoined{guest.handle});
    }
}

void leave_team(World& world, Character& member) {
    if (member.player->team_id == 0) {
        world.tell(member, "team.none"_msg);
        return;
    }
    world.emit(member, world::TeamLeft{member.handle});
    set_team(member, {}, 0);
    // An invitation is good only while whoever gave it belongs to the team.
    const auto invited = [&](const world::Player& other) {
        return other.team_inviter == member.handle;
    };
    for (const world::CharacterHandle guest : players_where(world, invited)) {
        world.characters[guest].player->team_inviter = {};
    }
}

std::vector<world::CharacterHandle> teammates(const World& world, const Character& member) {
    return players_where(world, [&](const world::Player& other) {
        return other.team_id != 0 && other.team_id == member.player->team_id;
    });
}

} // namespace ninefold::play
