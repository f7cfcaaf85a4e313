#include "ninefold/combat/pvp.hpp"

#include "ninefold/combat/attack.hpp"
#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/staff.hpp"

namespace ninefold::combat {

using world::Character;
using world::World;

namespace {

constexpr std::chrono::minutes challenge_lasts{1};
constexpr std::chrono::minutes consent_lasts{5};

void begin_duel(World& world, Character& player, Character& other) {
    player.player->challenged = other.player->challenged = {};
    world::make_enemies(other, player);
    for (const auto& [one, foe] : {std::pair{&player, &other}, std::pair{&other, &player}}) {
        std::ranges::find(one->fight.enemies, foe->handle, &world::EnemyEntry::enemy)->is_duel =
            true;
    }
    world.show(player, "duel.begins"_msg, other.handle);
    attack(world, other, player);
}

} // namespace

const content::PvpRule& pvp_rule_in(const World& world, Id<content::RoomPlan> room) {
    const std::optional<content::PvpRule>& own = world.area_of(room).pvp;
    return own ? *own : world.content().game.pvp;
}

std::optional<MessageKey> pvp_bar(const World& world, const Character& attacker,
                                  const Character& target) {
    const Character& one = world::master_of(world, attacker);
    const Character& other = world::master_of(world, target);
    if (!one.player || !other.player || &one == &other || world::are_duelling(world, one, other)) {
        return std::nullopt;
    }

    const content::PvpRule& rule = pvp_rule_in(world, target.room);
    if (rule.mode == content::PvpMode::Forbidden) {
        return "pvp.forbidden"_msg;
    }
    if (std::min(one.level, other.level) < rule.from_level) {
        return "pvp.too_low"_msg;
    }
    if (rule.level_range && std::abs(one.level - other.level) > *rule.level_range) {
        return "pvp.too_far_apart"_msg;
    }
    if (rule.mode == content::PvpMode::Consent &&
        !(one.player->preferences.pvp && other.player->preferences.pvp)) {
        return "pvp.no_consent"_msg;
    }
    return std::nullopt;
}

void duel(World& world, Character& player, Character& other) {
    const auto stands = [&](const Character& by, const Character& to) {
        return by.player->challenged == to.handle &&
               world.now < by.player->challenged_at + challenge_lasts;
    };
    if (!other.player || &other == &player) {
        world.tell(player, "duel.whom"_msg);
    } else if (!pvp_rule_in(world, player.room).duels) {
        world.tell(player, "duel.forbidden"_msg);
    } else if (world.refused(violence_refusal(world, player))) {
        return;
    } else if (player.fight.engaged || other.fight.engaged || violence_refusal(world, other) ||
               !world::can_see(world, other, player)) {
        world.tell(player, "duel.not_ready"_msg, other.handle);
    } else if (stands(other, player)) {
        begin_duel(world, player, other);
    } else if (ignores(other, player)) {
        world.tell(player, "speech.not_listening"_msg, other.handle);
    } else {
        if (!stands(player, other)) {
            player.player->challenged = other.handle;
            player.player->challenged_at = world.now;
            world.send({.key = "duel.challenged"_msg,
                        .to = world::Audience::Target,
                        .actor = player.handle,
                        .target = other.handle,
                        .values = {.name = player.name}});
        }
        world.tell(player, "duel.challenges"_msg, other.handle);
    }
}

void set_consent(World& world, Character& player, bool consents) {
    bool& given = player.player->preferences.pvp;
    const bool has_foe =
        std::ranges::any_of(player.fight.enemies, [&](const world::EnemyEntry& entry) {
            return world::master_of(world, world.characters.peek(entry.enemy)).is_player();
        });
    if (given && !consents && (has_foe || world.now < player.player->pvp_since + consent_lasts)) {
        world.send({.key = "pvp.too_soon"_msg,
                    .actor = player.handle,
                    .values = {.amount = consent_lasts.count()}});
        return;
    }
    player.player->pvp_since = consents && !given ? world.now : player.player->pvp_since;
    given = consents;
    world.tell(player, consents ? "pvp.on"_msg : "pvp.off"_msg);
}

} // namespace ninefold::combat
