#pragma once

#include "ninefold/content/traits.hpp"

namespace ninefold::content {

/// What happens when an effect is put on someone who has it.
enum class Stacking {
    /// It keeps the later end and the stronger power.
    Refresh,
    /// As refresh, and its modifiers and ticks count once more, up to `max_stacks`.
    Stack,
    /// Nothing.
    Ignore,
};
constexpr auto enum_names(Stacking /*tag*/) {
    return spelled("refresh", "stack", "ignore");
}

/// Phase 8: exactly one of `damage` and `heal`.
struct Tick {
    Amount damage;
    Amount heal;
    /// Optional. Resistance is the only defence that a tick meets.
    Id<DamageType> type;
    /// The bearer is `{target}`.
    text::Template message;
};

/// A passive shield or an absorb pool, which takes a share of hits (G4).
struct Ward {
    Amount chance{100};
    /// The percent of a hit that it stops.
    Amount stops{100};
    /// When not 0, the most that it stops in all; the effect ends when this is spent.
    Amount pool;
    /// The bearer is `{actor}`, and the attacker `{target}`.
    text::Template message;
};

/// Section "effects" (W8). Its amounts use the level and rank of whoever applied it.
struct Effect : Entry<Effect> {
    /// JSON: `seconds`. Left out, it lasts until it is removed.
    std::optional<Duration> duration;
    /// Filled in by the loader: the longest that anything in the data applies it for.
    Duration longest = Duration::max();
    bool harmful = false;
    Stacking stacking = Stacking::Refresh;
    int max_stacks = 1;
    /// Optional. A new effect ends any other of its group, so a bard keeps one dance at a time.
    std::string group;
    Traits traits;
    std::optional<Tick> tick;
    std::optional<Ward> ward;
    /// Optional, and put on the bearer when this runs out. No circles.
    Id<Effect> then;
    /// The bearer is `{target}`. Each is optional.
    text::Template starts;
    text::Template ends;
};

} // namespace ninefold::content
