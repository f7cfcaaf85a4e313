#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::world {

/// Who puts an effect on, and for how long if not for its usual time.
struct Application {
    CharacterHandle source;
    content::Power power;
    /// A `Duration::max()` never ends.
    std::optional<Duration> duration;
    /// Set for what follows a sparring partner's effect, as the partner may have gone.
    bool from_sparring = false;
};

/// W8. It says whether the effect took hold.
bool apply_effect(World& world, Character& bearer, Id<content::Effect> effect,
                  const Application& application);

/// Whether the effect would stun, floor or petrify one who is immune to that for now (W8).
[[nodiscard]] bool is_immune(const Character& bearer, const content::Effect& effect);

/// Null when the bearer does not have it.
[[nodiscard]] const ActiveEffect* find_effect(const Character& bearer, Id<content::Effect> effect);

/// Ends an effect as if it had run out, if the bearer has it.
void end_effect(World& world, Character& bearer, Id<content::Effect> effect);

/// Ends the effect when that leaves it no stacks.
void remove_stacks(World& world, Character& bearer, Id<content::Effect> effect, int stacks);

/// 0 when the bearer does not have it.
[[nodiscard]] int stacks_of(const Character& bearer, Id<content::Effect> effect);

/// Ends every effect that gives a state.
void end_state(World& world, Character& bearer, content::State state);

/// Ends the effects whose time and phase have come.
void expire_effects(World& world, Character& bearer);

/// Removes them all, without a word.
void clear_effects(World& world, Character& bearer);

/// Phase 8: applies, once, each harm or heal that is due.
void tick_effects(World& world, Character& bearer);

/// Sets the timers for a character's effects, as when it has just been loaded.
void schedule_effects(World& world, const Character& bearer);

/// `never` when nothing on it ticks.
[[nodiscard]] Instant next_tick(const Character& bearer);

/// `long_ago` for one that was never started.
template <class Kind>
[[nodiscard]] Instant ready_at(const std::vector<ActiveCooldown<Kind>>& cooldowns, Id<Kind> kind) {
    for (const ActiveCooldown<Kind>& cooling : cooldowns) {
        if (cooling.kind == kind) {
            return cooling.ready;
        }
    }
    return long_ago;
}

template <class Kind>
void start_cooldown(std::vector<ActiveCooldown<Kind>>& cooldowns, Id<Kind> kind, Instant ready) {
    std::erase_if(cooldowns,
                  [&](const ActiveCooldown<Kind>& cooling) { return cooling.kind == kind; });
    cooldowns.push_back({kind, ready});
}

} // namespace ninefold::world
