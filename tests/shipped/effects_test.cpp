#include "support/arena.hpp"

#include <catch2/catch.hpp>

#include <set>

using namespace ninefold;
using namespace ninefold::testing;
using content::Modifier;
using content::State;

namespace {

/// The effects that something in the data puts on someone.
std::set<std::uint32_t> applied_effects(const content::Catalogue& data) {
    std::set<std::uint32_t> symbols;
    const content::RuleEffects& own = data.game.effects;
    for (const auto id :
         {own.open, own.staggered, own.steadied, own.hidden, own.sneaking, own.revived}) {
        symbols.insert(id.symbol);
    }
    for (const content::Effect& effect : data.effects) {
        symbols.insert(effect.then.symbol);
    }
    for (const auto& [key, actions] : data.action_lists) {
        for (const content::Action& action : actions) {
            if (const auto* apply = std::get_if<content::Apply>(&action.what)) {
                symbols.insert(apply->effect.symbol);
            }
        }
    }
    return symbols;
}

} // namespace

TEST_CASE("the shipped effects have their fixed figures", "[shipped][H3][G4][M8][W1]") {
    const auto [effect, modifier, points] = GENERATE(table<const char*, Modifier, double>({
        {"mock", Modifier::Hit, -10},
        {"deafen", Modifier::Hit, -15},
        {"dirge", Modifier::Hit, -5},
        {"aura-of-sanctum", Modifier::Aura, 10},
        {"open", Modifier::DamageTaken, 30},
        {"low-vigour", Modifier::EpRecovery, -50},
    }));
    Arena arena{shipped_data()};
    CAPTURE(effect);
    CHECK(arena.player("Ann").under(effect)->modifier(modifier) == points);
}

TEST_CASE("shipped blessings, finales, shouts and potions help", "[shipped][H3][C1][G5]") {
    const auto [effect, modifier] = GENERATE(table<const char*, Modifier>({
        {"blessing", Modifier::Hit},
        {"finale", Modifier::Hit},
        {"shout", Modifier::Critical},
        {"keen", Modifier::Critical},
        {"armour-blessing", Modifier::Armour},
    }));
    Arena arena{shipped_data()};
    CAPTURE(effect);
    CHECK(arena.player("Ann").under(effect)->modifier(modifier) > 0);
}

TEST_CASE("each shipped affliction brings its state", "[shipped][W8][M6]") {
    const auto [effect, state] = GENERATE(table<const char*, State>({
        {"stun", State::Stunned},
        {"short-stun", State::Stunned},
        {"knockdown", State::KnockedDown},
        {"petrify", State::Petrified},
        {"blind", State::Blinded},
        {"flash", State::Blinded},
        {"silence", State::Silenced},
        {"hobble", State::Lamed},
        {"leg-wound", State::Lamed},
        {"arm-wound", State::ArmWounded},
        {"root", State::Rooted},
        {"fear", State::Afraid},
    }));
    Arena arena{shipped_data()};
    CAPTURE(effect);
    CHECK(arena.player("Ann").under(effect)->is(state));
}

TEST_CASE("every shipped effect is applied by something", "[shipped][W8]") {
    const auto applied = applied_effects(*shipped_data());
    for (const content::Effect& effect : shipped_data()->effects) {
        CAPTURE(effect.name);
        CHECK(applied.contains(effect.id.symbol));
    }
}

TEST_CASE("no shipped NPC is steadied for good, and a boss is for longer each time",
          "[shipped][W8]") {
    const Arena arena{shipped_data()};
    const content::Catalogue& data = arena.content();
    for (const content::NpcKind& npc : data.npcs) {
        CAPTURE(npc.name);
        CHECK_FALSE(npc.traits.states.has(State::Steadied));
    }
    CHECK(data.tiers[arena.id(data.tiers, "boss")].steadied_growth > 0s);
}
