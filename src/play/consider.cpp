#include "ninefold/play/consider.hpp"

#include <array>

namespace ninefold::play {

namespace {

/// What `consider` says for a level gap of `up_to` or less. It is only wording, so it is not data.
struct Verdict {
    int up_to = 0;
    MessageKey line;
};

constexpr std::array verdicts{
    Verdict{-10, "consider.no_match"_msg}, Verdict{-3, "consider.easy"_msg},
    Verdict{-1, "consider.weaker"_msg},    Verdict{0, "consider.even"_msg},
    Verdict{2, "consider.stronger"_msg},   Verdict{5, "consider.hard"_msg},
    Verdict{9, "consider.deadly"_msg},
};

MessageKey verdict_for(int gap) {
    for (const Verdict& verdict : verdicts) {
        if (gap <= verdict.up_to) {
            return verdict.line;
        }
    }
    return "consider.hopeless"_msg;
}

} // namespace

void consider(world::World& world, const world::Character& player, const world::Character& other) {
    if (&player == &other) {
        world.tell(player, "consider.self"_msg);
        return;
    }
    world::Message message{.key = verdict_for(other.level - player.level),
                           .actor = player.handle,
                           .target = other.handle,
                           .values = {.amount = other.level}};
    world.send(message);
    if (const content::NpcKind* kind = world.kind_of(other)) {
        const content::Tier& tier = world.content().tiers[kind->tier];
        if (tier.health * tier.damage > 1) {
            message.key = "consider.tier"_msg;
            message.values.name = tier.name;
            world.send(message);
        }
        if (kind->growth.health.at(2) > kind->growth.health.at(1) && !other.npc.owner) {
            world.tell(player, "consider.grows"_msg, other.handle);
        }
        if (kind->flags.has(content::NpcFlag::Rematch) && player.level > other.level) {
            world.tell(player, "consider.rematch"_msg, other.handle);
        }
    }
}

} // namespace ninefold::play
