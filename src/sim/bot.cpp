#include "bot.hpp"

#include "ninefold/combat/abilities.hpp"
#include "ninefold/combat/conditions.hpp"
#include "ninefold/combat/footwork.hpp"
#include "ninefold/combat/signs.hpp"
#include "ninefold/world/training.hpp"

namespace ninefold::sim {
namespace {

void fill_in(std::string& line, std::string_view placeholder, std::string_view word) {
    if (const std::size_t at = line.find(placeholder); at != std::string::npos) {
        line.replace(at, placeholder.size(), word);
    }
}

/// It types nothing when the line names the zone under attack or a safe spot, and there is none.
bool try_command(world::World& world, world::Character& player, const content::Play& play,
                 Keyboard& keyboard) {
    constexpr std::string_view incoming = "{incoming}";
    constexpr std::string_view safe = "{safe}";
    if (!combat::roll_to_apply(world, player, play.when)) {
        return false;
    }
    std::string line = play.type;
    if (const std::optional<rules::Zone> zone = combat::incoming_zone(world, player)) {
        fill_in(line, incoming, name_of(*zone));
    }
    if (const std::optional<rules::Spot> spot = combat::safe_spot(world, player)) {
        fill_in(line, safe, name_of(*spot));
    }
    fill_in(line, "{opening}", name_of(combat::opening(world, player)));
    if (line.find(incoming) != std::string::npos || line.find(safe) != std::string::npos) {
        return false;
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

void play_turn(world::World& world, world::Character& player,
               std::span<const content::Play* const> plays, Keyboard& keyboard) {
    for (const content::Play* play : plays) {
        const bool done = play->use ? try_ability(world, player, *play, keyboard)
                                    : try_command(world, player, *play, keyboard) && play->last;
        if (done) {
            return;
        }
    }
}

} // namespace ninefold::sim
