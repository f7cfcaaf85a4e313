#pragma once

#include "ninefold/world/sheet.hpp"
#include "ninefold/world/training.hpp"

namespace ninefold::world {

/// One of the things that give a character traits.
struct TraitSource {
    enum class Kind { Nature, Style, Gear, Effect };
    Kind kind = Kind::Nature;
    const content::Traits* traits = nullptr;
    content::Power power;
    int stacks = 1;
    /// For a worn item itself; empty for its runes and its set.
    std::optional<content::Slot> slot;
    Id<content::Effect> effect;
};

/// What a player wears, each item followed by its runes, and then the sets that those complete.
[[nodiscard]] std::vector<TraitSource> gear_sources(const World& world, const Character& player);

/// Visits race, class and talents or NPC kind, the style in force, gear, and effects, in that
/// order.
void for_each_source(const World& world, const Character& character, bool with_gear,
                     const auto& visit) {
    using enum TraitSource::Kind;
    const content::Catalogue& content = world.content();
    const content::Power own = power_of(character);
    if (const Player* player = character.player.get()) {
        visit(TraitSource{Nature, &content.race(player->race).traits, own});
        visit(TraitSource{Nature, &content.classes[player->character_class].traits, own});
        if (!player->talents.empty()) {
            for (const content::Talent* talent : talents_of(world, character)) {
                visit(TraitSource{Nature, &talent->traits, own});
            }
        }
        visit(TraitSource{Style, &content.styles[character.sheet.style].traits, own});
        if (with_gear) {
            for (const TraitSource& source : gear_sources(world, character)) {
                visit(source);
            }
        }
    } else {
        visit(TraitSource{Nature, &content.npcs[character.npc.kind].traits, own});
    }
    for (const ActiveEffect& active : character.effects) {
        if (const content::Effect* effect = content.effects.find(active.kind)) {
            visit(
                TraitSource{Effect, &effect->traits, active.power, active.stacks, {}, active.kind});
        }
    }
}

} // namespace ninefold::world
