#pragma once

#include "ninefold/core/message_key.hpp"
#include "ninefold/world/fight.hpp"
#include "ninefold/world/figures.hpp"
#include "ninefold/world/phase.hpp"

#include <string_view>
#include <variant>

// Observers get each event as it happens, while everyone that it names is still in the room.
// Its pointers and string views last until the end of the round, or outside one, of the call.

namespace ninefold::world {

enum class Audience {
    Actor,
    Target,
    ActorAndTarget,
    /// Everyone in the actor's room.
    Room,
    /// The room, less the actor.
    Others,
};

/// Something that needs only saying: a refusal, or a plain deed.
struct Notice {
    MessageKey key;
    /// A line from an entry in the data, in place of `key`.
    const text::Template* line = nullptr;
    Audience to = Audience::Actor;
    CharacterHandle actor;
    CharacterHandle target;
    // Each of these fills the placeholder of its name.
    Id<content::ItemKind> item;
    std::string_view name;
    std::string_view text;
    std::int64_t amount = 0;
    std::int64_t total = 0;
    std::string_view direction;
    std::string_view zone;
    std::string_view spot;
    std::string_view list;
    std::string_view other;
};

/// Why something can't be done; empty when it can.
using Refusal = std::optional<Notice>;

enum class SwingKind {
    MainHand,
    OffHand,
    Charged,
    Flurry,
    /// From an ability, or from adrenaline (K4).
    Extra,
    /// From a proc.
    FollowUp,
    Riposte,
    /// R6.
    Counter,
};

/// A blocked or guarded swing prints nothing in place: its `Defended` follows in phase 7.
enum class SwingResult { Missed, Blocked, Guarded, Hit };

struct Swing {
    CharacterHandle attacker;
    CharacterHandle defender;
    int attacker_level = 0;
    int defender_level = 0;
    SwingKind kind = SwingKind::MainHand;
    /// Empty for fists, and for an NPC, whose kind has its verb.
    Id<content::ItemKind> weapon;
    Id<content::DamageType> type;
    /// Empty when the direction could make no difference.
    std::optional<rules::Aim> aim;
    bool aimed = false;
    int ep = 0;
    SwingResult result = SwingResult::Missed;
    HitFigures hit;
    // The rest is filled in for a hit, and `defence.block_chance` for a block.
    rules::DamageRoll roll;
    rules::BlowBonuses bonuses;
    /// The roll taken through its bonuses.
    double finished = 0;
    CriticalFigures critical;
    /// What met the defences: `finished`, or the critical that replaced it.
    double blow = 0;
    DefenceFigures defence;
    /// Never clipped to the health left.
    int damage = 0;
};

/// Damage from an ability, a proc or spikes.
struct Strike {
    CharacterHandle attacker;
    CharacterHandle defender;
    int attacker_level = 0;
    int defender_level = 0;
    /// Empty for a proc.
    Id<content::Ability> ability;
    /// The hit text, or null for the general one.
    const text::Template* line = nullptr;
    Id<content::DamageType> type;
    rules::DamageRoll roll;
    CriticalFigures critical;
    /// From the ability's stat and from effects, then from an NPC's tier, then C8.
    double bonus_percent = 0;
    double tier_factor = 1;
    double special_factor = 1;
    double blow = 0;
    DefenceFigures defence;
    int damage = 0;
};

struct Healing {
    CharacterHandle healer;
    CharacterHandle patient;
    /// The heal's text, or null for the general one.
    const text::Template* line = nullptr;
    bool critical = false;
    int amount = 0;
};

/// C9: the flurry's own line, which takes the star. Its swings follow.
struct FlurryBegan {
    CharacterHandle attacker;
    CharacterHandle defender;
    /// Null for the general one.
    const text::Template* line = nullptr;
    bool critical = false;
    int swings = 0;
};

/// Phase 7. The defender is the `{actor}` of its line.
struct Defended {
    enum class Kind { Block, PartialBlock, Guard, Avoidance, Ward };
    Kind kind = Kind::Block;
    CharacterHandle defender;
    CharacterHandle attacker;
    /// An avoidance's or a ward's text; otherwise null.
    const text::Template* line = nullptr;
    Id<content::Avoidance> avoidance;
    std::optional<rules::Zone> zone;
    /// The damage that it stopped; 0 for a whole block or guard, which stop it before it is rolled.
    int stopped = 0;
};

/// Phase 8. Its effect has the text. The source may be elsewhere, or gone.
struct Ticked {
    CharacterHandle bearer;
    CharacterHandle source;
    Id<content::Effect> effect;
    bool heals = false;
    int amount = 0;
};

/// It prints nothing: what the ability does follows.
struct AbilityUsed {
    CharacterHandle user;
    Id<content::Ability> ability;
};

/// Phase 5: time to show the lines of phases 2 to 4, and each fighting player's health line.
struct HealthLines {};

/// M8, each round until the blow lands. The wind-up on the NPC has the details.
struct Warning {
    CharacterHandle npc;
    /// Whether it has just begun, so that the telegraph's own message goes first.
    bool fresh = false;
    int rounds_left = 0;
};

struct PerfectDodge {
    CharacterHandle dodger;
    CharacterHandle npc;
};

/// Phase 9: the death line.
struct Died {
    CharacterHandle victim;
    CharacterHandle killer;
    /// Felled in a sparring match, and about to get up again.
    bool yielded = false;
};

/// A character has come into a room, and a player should be shown it.
struct Arrived {
    CharacterHandle character;
};

/// After phase 9. It prints nothing.
struct RoundEnded {};

using Happening =
    std::variant<Notice, Swing, Strike, Healing, FlurryBegan, Defended, Ticked, AbilityUsed,
                 HealthLines, Warning, PerfectDodge, Died, Arrived, RoundEnded>;

struct Event {
    Id<content::RoomPlan> room;
    Phase phase = Phase::BetweenRounds;
    /// In phases 2 and 3, the player whose own attack line this is: the attacker, or its rider.
    CharacterHandle owner;
    Happening what;
};

class Observer {
public:
    virtual ~Observer() = default;
    virtual void observe(const Event& event) = 0;
};

} // namespace ninefold::world
