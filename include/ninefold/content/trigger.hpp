#pragma once

#include "ninefold/content/actions.hpp"

namespace ninefold::content {

/// What can set a trigger off. `glossary.cpp` says what each means.
enum class Cue {
    Hit,
    Critical,
    Block,
    Avoid,
    Missed,
    Struck,
    Cast,
    Enter,
    Leave,
    Say,
    Command,
    Social,
    Open,
    QuestStep,
    Give,
    Get,
    Drop,
    Wear,
    Remove,
    Use,
    Timer,
    Spawn,
    FightStart,
    Round,
    FightEnd,
    Health,
    TelegraphLanded,
    TelegraphMissed,
    Staggered,
    Kill,
    Death,
    EffectStart,
    EffectEnd,
    Hour,
};

constexpr auto enum_names(Cue /*tag*/) {
    return spelled("hit", "critical", "block", "avoid", "missed", "struck", "cast", "enter",
                   "leave", "say", "command", "social", "open", "quest_step", "give", "get", "drop",
                   "wear", "remove", "use", "timer", "spawn", "fight_start", "round", "fight_end",
                   "health", "telegraph_landed", "telegraph_missed", "staggered", "kill", "death",
                   "effect_start", "effect_end", "hour");
}

/// A trigger for one of these is a proc, which the round itself sets off.
inline constexpr EnumSet<Cue> proc_cues{Cue::Hit,    Cue::Critical, Cue::Block, Cue::Avoid,
                                        Cue::Missed, Cue::Struck,   Cue::Cast};

/// Someone does something to an item.
inline constexpr EnumSet<Cue> item_cues{Cue::Give, Cue::Get,    Cue::Drop,
                                        Cue::Wear, Cue::Remove, Cue::Use};

/// The acts that `refuse` can stop.
inline constexpr EnumSet<Cue> refusable_cues{Cue::Leave, Cue::Say,    Cue::Command, Cue::Social,
                                             Cue::Open,  Cue::Give,   Cue::Get,     Cue::Drop,
                                             Cue::Wear,  Cue::Remove, Cue::Use};

/// Something that someone does, and that all those about can answer. The rest happen to a bearer.
[[nodiscard]] constexpr bool is_an_act(Cue cue) {
    return cue >= Cue::Enter && cue <= Cue::Use;
}

/// No trigger hears these, so that a player can always get help, get home and get out.
inline constexpr auto reserved_verbs = spelled("quit", "recall", "help");

enum class Doers { Players, Npcs, Anyone };

constexpr auto enum_names(Doers /*tag*/) {
    return spelled("players", "npcs", "anyone");
}

/// Which of its events a trigger is for. What is left out matches anything.
struct Filters {
    /// Whose acts count.
    Doers by = Doers::Players;
    /// Each in lower case, with one space between its words and one at each end.
    std::vector<std::string> words;
    std::vector<std::string> verbs;
    Way direction;
    Id<ItemKind> item;
    /// With this, `give` is for a gift of at least so many coins.
    std::int64_t coins = 0;
    Id<NpcKind> npc;
    Id<Effect> effect;
    Id<Social> social;
    Id<Quest> quest;
    /// From 1.
    int step = 0;
    /// The percent of health that `health` waits for a fall under.
    double below = 0;
    /// It stands aside when the occasion passed the filters of one before it in its list.
    bool otherwise = false;
};

/// Text as `Filters::words` holds it, so that a search for one finds only whole words.
[[nodiscard]] std::string spaced_words(std::string_view text);

/// Something that happens by itself.
struct Trigger {
    /// Not empty.
    EnumSet<Cue> on;
    Filters filters;
    /// JSON: `seconds`. A timer's. The loader makes an `hour` trigger a timer with none.
    Duration period{};
    /// Whether a timer runs with no player near.
    bool always = false;

    Condition when;
    Amount chance{100};
    int from_level = 0;
    /// It needs all of these ready, and starts them all.
    std::vector<Id<Cooldown>> cooldowns;
    /// Whether it falls on every foe in the room.
    bool all_foes = false;
    /// One is picked evenly. JSON: `one_of`; or, for just one, its fields in the trigger itself.
    std::vector<ActionList> one_of;

    Origin origin;
    /// A hash of its text, which names it for as long as it is not edited.
    std::uint64_t key = 0;
    /// Whether it stood under `procs`, so that `extends` can replace either list alone.
    bool under_procs = false;
    /// Whether any outcome has a swing, a flurry or a riposte, or runs a routine that might.
    bool may_swing = false;
};

/// Section "cooldowns": a timer that triggers share (S3).
struct Cooldown : Entry<Cooldown> {
    /// JSON: `seconds`.
    Duration duration{};
};

} // namespace ninefold::content
