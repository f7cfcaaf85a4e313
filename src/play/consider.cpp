#include "ninefold/play/consider.hpp"

#include <array>

namespace ninefold::play {

namespace {

/// The words for a level gap of `up_to` or less. They change no outcome.
struct Reading {
    int up_to = 0;
    MessageKey line;
};

constexpr std::array readings{
    Reading{-10, "consider.no_match"_msg}, Reading{-3, "consider.easy"_msg},
    Reading{-1, "consider.weaker"_msg},    Reading{0, "consider.even"_msg},
    Reading{2, "consider.stronger"_msg},   Reading{5, "consider.hard"_msg},
    Reading{9, "consider.deadly"_msg},
};

MessageKey reading_of(int gap) {
    for (const Reading& reading : readings) {
        if (gap <= reading.up_to) {
            return reading.line;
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
    world::Notice notice{.key = reading_of(other.level - player.level),
                         .actor = player.handle,
                         .target = other.handle,
                         .amount = other.level};
    world.notify(notice);
    if (const content::NpcKind* kind = world.kind_of(other)) {
        const content::Tier& tier = world.content().tiers[kind->tier];
        if (tier.health * tier.damage > 1) {
            notice.key = "consider.tier"_msg;
            notice.name = tier.name;
            world.notify(notice);
        }
    }
}

} // namespace ninefold::play
