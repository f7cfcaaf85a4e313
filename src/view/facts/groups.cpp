#include "ninefold/world/events/groups.hpp"

#include "../facts.hpp"

// Parties, teams and retinues.

namespace ninefold::view {
namespace {

Wording to_group(world::Audience group, MessageKey key, world::CharacterHandle member,
                 std::string_view name = {}) {
    return world::Message{.key = key, .to = group, .actor = member, .values = {.name = name}};
}

} // namespace

Wording word_groups(const world::World& world, const world::Event& event) {
    using world::Audience;
    const auto team_of = [&](world::CharacterHandle member) -> std::string_view {
        return world.characters[member].player->team;
    };
    return event.match<Wording>(
        [&](const world::PartyJoined& news) {
            return to_group(Audience::Party, "party.joins"_msg, news.member,
                            world.characters[news.leader].name);
        },
        [](const world::PartyLeft& news) {
            return to_group(Audience::Party, "party.leaves"_msg, news.member);
        },
        [&](const world::TeamJoined& news) {
            return to_group(Audience::Team, news.founded ? "team.founded"_msg : "team.joins"_msg,
                            news.member, team_of(news.member));
        },
        [&](const world::TeamLeft& news) {
            return to_group(Audience::Team, "team.leaves"_msg, news.member, team_of(news.member));
        },
        [](const world::Summoned& call) {
            return to_room("summon.appears"_msg, call.minion, call.summoner);
        },
        [](const world::Tamed& taming) {
            return to_room("tame.succeeds"_msg, taming.tamer, taming.pet);
        },
        [&](const world::Hired& deal) {
            return to_actor(
                "shop.hired"_msg, deal.customer, deal.hireling,
                {.name = name_of(world.characters[deal.hireling].npc.bond), .amount = deal.price});
        },
        [](const world::Dismissed& parting) {
            return to_room("retinue.dismisses"_msg, parting.owner, parting.npc);
        });
}

} // namespace ninefold::view
