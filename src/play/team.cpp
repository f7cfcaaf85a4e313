#include "ninefold/play/team.hpp"

#include "ninefold/text/words.hpp"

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
std::vector<Character*> players_where(const World& world, const Test& wanted) {
    std::vector<Character*> players;
    for (const world::CharacterHandle handle : world.characters.handles()) {
        Character& character = world.characters[handle];
        if (character.player && wanted(*character.player)) {
            players.push_back(&character);
        }
    }
    return players;
}

void tell_team(World& world, const Character& member, MessageKey key) {
    for (const Character* reader : teammates(world, member)) {
        world.notify({.key = key,
                      .to = Audience::Target,
                      .actor = member.handle,
                      .target = reader->handle,
                      .name = member.player->team});
    }
}

void enrol(World& world, Character& member, std::string_view name, world::Uid id) {
    member.player->team = name;
    member.player->team_id = id;
    member.player->team_inviter = {};
    world.mark_changed(member);
}

} // namespace

void found_team(World& world, Character& founder, std::string_view name) {
    const auto bears_name = [&](const world::Player& other) {
        return text::same_word(other.team, name);
    };
    if (founder.player->team_id != 0) {
        world.tell(founder, "team.leave_first"_msg);
    } else if (!is_team_name(name)) {
        world.notify({.key = "team.bad_name"_msg,
                      .actor = founder.handle,
                      .amount = shortest_team_name,
                      .total = longest_team_name});
    } else if (!players_where(world, bears_name).empty()) {
        world.tell(founder, "team.name_taken"_msg);
    } else {
        enrol(world, founder, name, world.next_uid++);
        tell_team(world, founder, "team.founded"_msg);
    }
}

void invite_to_team(World& world, Character& member, Character& guest) {
    if (member.player->team_id == 0) {
        world.tell(member, "team.none"_msg);
    } else if (!guest.player) {
        world.tell(member, "party.not_a_player"_msg, guest.handle);
    } else if (guest.player->team_id != 0) {
        world.tell(member, "team.has_one"_msg, guest.handle);
    } else {
        guest.player->team_inviter = member.handle;
        world.tell(member, "team.invites"_msg, guest.handle);
        world.notify({.key = "team.invited"_msg,
                      .to = Audience::Target,
                      .actor = member.handle,
                      .target = guest.handle,
                      .name = member.player->team});
    }
}

void join_team(World& world, Character& guest) {
    const Character* inviter = world.characters.find(guest.player->team_inviter);
    if (guest.player->team_id != 0) {
        world.tell(guest, "team.leave_first"_msg);
    } else if (!inviter) {
        world.tell(guest, "team.not_invited"_msg);
    } else {
        enrol(world, guest, inviter->player->team, inviter->player->team_id);
        tell_team(world, guest, "team.joins"_msg);
    }
}

void leave_team(World& world, Character& member) {
    if (member.player->team_id == 0) {
        world.tell(member, "team.none"_msg);
        return;
    }
    tell_team(world, member, "team.leaves"_msg);
    enrol(world, member, {}, 0);
    // An invitation is good only while whoever gave it belongs to the team.
    const auto invited = [&](const world::Player& other) {
        return other.team_inviter == member.handle;
    };
    for (Character* guest : players_where(world, invited)) {
        guest->player->team_inviter = {};
    }
}

std::vector<Character*> teammates(const World& world, const Character& member) {
    return players_where(world, [&](const world::Player& other) {
        return other.team_id != 0 && other.team_id == member.player->team_id;
    });
}

} // namespace ninefold::play
