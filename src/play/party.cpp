#include "ninefold/play/party.hpp"

#include "refusal.hpp"

#include "ninefold/combat/attack.hpp"
#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/events/groups.hpp"

namespace ninefold::play {

using world::Audience;
using world::Character;

using world::Refusal;
using world::World;

namespace {

/// The leader of a player's party, or the player itself if it has no party.
const Character& head_of(const World& world, const Character& player) {
    const world::Party* party = world.parties.find(player.party);
    return world.characters[party ? party->members.front() : player.handle];
}

bool comes_after(const World& world, const Character& player, const Character& other) {
    const Character* ahead = leader_of(world, player);
    while (ahead && ahead != &other) {
        ahead = leader_of(world, *ahead);
    }
    return ahead != nullptr;
}

void quit_party(World& world, Character& member) {
    if (member.party) {
        world.emit(member, world::PartyLeft{member.handle});
        leave_party(world, member);
    }
}

Refusal admission_refusal(const World& world, const Character& asker, const Character& leader,
                          const Character& guest) {
    const world::Party* party = world.parties.find(leader.party);
    const int most = world.figures().allies.party_size;
    if ((party ? std::ssize(party->members) : 1) >= most) {
        return world::Message{
            .key = "party.full"_msg, .actor = asker.handle, .values = {.amount = most}};
    }
    if (are_enemies(leader, guest)) {
        return refusal(asker, "party.enemies"_msg);
    }
    return {};
}

void admit(World& world, Character& leader, Character& guest) {
    quit_party(world, guest);
    guest.player->following = {};
    guest.player->party_inviter = {};
    join_party(world, guest, leader);
    world.emit(guest, world::PartyJoined{guest.handle, leader.handle});
}

Refusal follow_refusal(const World& world, const Character& follower, const Character& leader) {
    if (!leader.player) {
        return refusal(follower, "party.not_a_player"_msg, leader.handle);
    }
    if (leader.player->preferences.no_follow && follower.player->party_inviter != leader.handle) {
        return about_player("party.no_followers"_msg, follower, leader);
    }
    if (comes_after(world, leader, follower)) {
        return about_player("party.circle"_msg, follower, leader);
    }
    if (leader.party && leader.party == follower.party) {
        return about_player("party.already"_msg, follower, leader);
    }
    return {};
}

Refusal invitation_refusal(const World& world, const Character& leader, const Character& guest) {
    if (!guest.player) {
        return refusal(leader, "party.not_a_player"_msg, guest.handle);
    }
    if (&guest == &leader) {
        return refusal(leader, "party.self"_msg);
    }
    if (&head_of(world, leader) != &leader) {
        return refusal(leader, "party.not_leader"_msg);
    }
    if (guest.party && guest.party == leader.party) {
        return about_player("party.already"_msg, leader, guest);
    }
    if (Refusal ignored = ignored_refusal(leader, guest)) {
        return ignored;
    }
    return admission_refusal(world, leader, leader, guest);
}

/// Tells two players the same news, each in words of their own.
void tell_each(World& world, const Character& actor, MessageKey to_actor, const Character& other,
               MessageKey to_other) {
    world.send(about_player(to_actor, actor, other));
    world.send({.key = to_other,
                .to = Audience::Target,
                .actor = actor.handle,
                .target = other.handle,
                .values = {.name = actor.name},
                .personal = true});
}

} // namespace

const Character* leader_of(const World& world, const Character& player) {
    const Character& head = head_of(world, player);
    return &head == &player ? world.characters.find(player.player->following) : &head;
}

Refusal ignored_refusal(const Character& sender, const Character& receiver) {
    return ignores(receiver, sender) ? about_player("speech.not_listening"_msg, sender, receiver)
                                     : Refusal{};
}

void follow(World& world, Character& follower, Character& leader) {
    if (&follower == &leader) {
        go_alone(world, follower);
        return;
    }
    if (world.refused(follow_refusal(world, follower, leader))) {
        return;
    }
    Character& head = world.edit(head_of(world, leader));
    if (follower.player->party_inviter == head.handle) {
        if (!world.refused(admission_refusal(world, follower, head, follower))) {
            admit(world, head, follower);
        }
        return;
    }
    if (&head_of(world, follower) != &follower) {
        quit_party(world, follower);
    }
    follower.player->following = leader.handle;
    tell_each(world, follower, "party.follows"_msg, leader, "party.followed"_msg);
}

void go_alone(World& world, Character& player) {
    const Character* followed = world.characters.find(std::exchange(player.player->following, {}));
    if (followed) {
        world.send({.key = "party.stops_following"_msg,
                    .to = Audience::ActorAndTarget,
                    .actor = player.handle,
                    .target = followed->handle,
                    .personal = true});
    } else if (!player.party) {
        world.tell(player, "party.alone"_msg);
    }
    quit_party(world, player);
}

void invite_to_party(World& world, Character& leader, Character& guest) {
    if (world.refused(invitation_refusal(world, leader, guest))) {
        return;
    }
    const Character* followed = world.characters.find(guest.player->following);
    if (followed && &head_of(world, *followed) == &leader) {
        admit(world, leader, guest);
    } else {
        guest.player->party_inviter = leader.handle;
        tell_each(world, leader, "party.invites"_msg, guest, "party.invited"_msg);
    }
}

void expel(World& world, Character& leader, Character& member) {
    if (!member.player || leader_of(world, member) != &leader) {
        world.send(about_player("party.not_follower"_msg, leader, member));
        return;
    }
    world.send({.key = "party.expels"_msg,
                .to = Audience::ActorAndTarget,
                .actor = leader.handle,
                .target = member.handle,
                .personal = true});
    member.player->following = {};
    if (member.party == leader.party) {
        quit_party(world, member);
    }
}

void shake_off_followers(World& world, Character& leader) {
    for (const world::CharacterHandle handle : world.characters.handles()) {
        if (const Character& other = world.characters.peek(handle);
            other.player && other.player->following == leader.handle) {
            expel(world, leader, world.edit(other));
        }
    }
}

void assist(World& world, Character& helper, const Character& ally) {
    Character* foe = ally.fight.engaged ? world.characters.find(ally.fight.target) : nullptr;
    if (&helper == &ally || !foe) {
        world.tell(helper, "party.no_help_needed"_msg, ally.handle);
    } else if (foe->player && !are_enemies(helper, *foe)) {
        // A fight with a player is started only by typing its whole name (A4).
        world.tell(helper, "party.assist_player"_msg, foe->handle);
    } else {
        combat::attack(world, helper, *foe);
    }
}

} // namespace ninefold::play
