#include "bot.hpp"

#include "ninefold/combat/abilities.hpp"
#include "ninefold/combat/conditions.hpp"
#include "ninefold/combat/footwork.hpp"
#include "ninefold/combat/signs.hpp"
#include "ninefold/combat/threats.hpp"
#include "ninefold/world/training.hpp"

namespace ninefold::sim {
namespace {

/// Empty where the player sees no such thing.
std::string_view word_for(const world::World& world, const world::Character& player,
                          std::string_view placeholder) {
    const auto named = [](const auto& choice) {
        return choice ? name_of(*choice) : std::string_view{};
    };
    const auto npc_word = [&](const world::Character* npc) {
        return npc && !npc->is_player() ? content::last_keyword(*world.kind_of(*npc))
                                        : std::string_view{};
    };
    if (placeholder == "{incoming}") {
        return named(combat::incoming_zone(world, player));
    }
    if (placeholder == "{safe}") {
        return named(combat::safe_spot(world, player));
    }
    if (placeholder == "{opening}") {
        return name_of(combat::opening(world, player));
    }
    if (placeholder == "{helper}") {
        return npc_word(combat::helper_in_reach(world, player));
    }
    if (placeholder == "{soft}") {
        const world::Character* target = combat::target_of(world, player);
        const std::optional<rules::Zone> zone = target ? combat::soft_zone(*target) : std::nullopt;
        return zone ? name_of(combat::aim_at(*zone)) : "";
    }
    const combat::Threat threat = combat::next_threat(world, player).value_or(combat::Threat{});
    if (placeholder == "{foil}") {
        return threat.foil ? content::last_keyword(*threat.foil) : "";
    }
    return npc_word(threat.npc);
}

/// It types nothing when a placeholder has nothing to stand for.
bool try_command(world::World& world, world::Character& player, const content::Play& play,
                 Keyboard& keyboard) {
    if (!combat::roll_to_apply(world, player, play.when)) {
        return false;
    }
    std::string line = play.type;
    for (const std::string_view placeholder :
         spelled("{incoming}", "{safe}", "{opening}", "{soft}", "{helper}", "{threat}", "{foil}")) {
        if (const std::size_t at = line.find(placeholder); at != std::string::npos) {
            const std::string_view word = word_for(world, player, placeholder);
            if (word.empty()) {
                return false;
            }
            line.replace(at, placeholder.size(), word);
        }
    }
    keyboard.type(player, line);
    return true;
}

bool try_ability(world::World& world, world::Character& player, const content::Play& play,
                 Keyboard& keyboard) {
    if (!world::knows(world, player, play.use) ||
        !combat::roll_to_apply(world, player, play.when)) {
        return false;
    }
    const content::Ability& ability = world.content().abilities[play.use];
    const world::Character* mark = combat::mark_for(world, player, ability);
    if (combat::ability_refusal(world, player, ability, mark)) {
        return false;
    }
    keyboard.use(player, ability, mark);
    return true;
}

} // namespace

/// A moment is a whole wind-up, or else one round, so a slip is not made good by a second warning.
bool Bot::is_slipping(world::World& world, const world::Character& player, double slips) {
    if (slips > 0 && world.now >= moment_) {
        moment_ = world.room_of(player).clock.next_round;
        for (const world::Character* npc : combat::winding_up_against(world, player)) {
            moment_ = std::max(moment_, npc->fight.wind_up->lands);
        }
        slipped_ = world.dice().chance(rules::Roll::Tactic, slips);
    }
    return slipped_;
}

void Bot::play_turn(world::World& world, world::Character& player, const Entrant& entrant,
                    Keyboard& keyboard) {
    const bool slipping = is_slipping(world, player, entrant.slips);
    for (const content::Play* play : entrant.plays) {
        const bool done =
            play->use ? try_ability(world, player, *play, keyboard)
                      : !slipping && try_command(world, player, *play, keyboard) && play->last;
        if (done) {
            return;
        }
    }
}

} // namespace ninefold::sim
