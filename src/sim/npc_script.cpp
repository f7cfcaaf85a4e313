#include "npc_script.hpp"

#include "ninefold/combat/footwork.hpp"
#include "ninefold/combat/manoeuvres.hpp"
#include "ninefold/text/words.hpp"

#include <functional>

namespace ninefold::sim {
namespace {

using Manoeuvre = std::function<void(world::World&, world::Character&)>;

/// Empty for a line that is not one.
Manoeuvre manoeuvre_in(std::string_view written) {
    const std::string line = text::lowered(written);
    const auto [word, rest] = text::first_word(line);
    const auto aim = value_named<rules::Aim>(rest);
    const auto zone = value_named<rules::Zone>(rest);
    const auto spot = value_named<rules::Spot>(rest);
    if (word == "aim" && aim) {
        return [=](auto& world, auto& npc) { combat::aim(world, npc, aim); };
    }
    if (word == "charge" && (aim || rest.empty())) {
        return [=](auto& world, auto& npc) { combat::charge(world, npc, aim); };
    }
    if (word == "guard" && zone) {
        return [=](auto& world, auto& npc) { combat::guard(world, npc, zone); };
    }
    if (word == "step" && spot) {
        return [to = *spot](auto& world, auto& npc) { combat::step(world, npc, to, world.now); };
    }
    return {};
}

} // namespace

bool is_npc_manoeuvre(std::string_view line) {
    return manoeuvre_in(line) != nullptr;
}

void manoeuvre_as_npc(world::World& world, world::Character& npc, std::string_view line) {
    manoeuvre_in(line)(world, npc);
}

} // namespace ninefold::sim
