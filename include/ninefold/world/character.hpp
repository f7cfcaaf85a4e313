#pragma once

#include "ninefold/content/npc.hpp"
#include "ninefold/core/boxed.hpp"
#include "ninefold/core/date.hpp"
#include "ninefold/core/fields.hpp"
#include "ninefold/rules/stats.hpp"
#include "ninefold/text/colour.hpp"
#include "ninefold/world/fight.hpp"
#include "ninefold/world/phase.hpp"

#include <experimental/propagate_const>

#include <algorithm>
#include <memory>
#include <string>

namespace ninefold::world {

struct Party;

enum class Posture { Standing, Sitting, Resting, Sleeping };
constexpr auto enum_names(Posture /*tag*/) {
    return spelled("standing", "sitting", "resting", "sleeping");
}

/// Fractional, since recovery is. Players see health rounded up, and the rest rounded down.
/// Out of combat they are true as of `settled`: call `recover` before reading them.
struct Vitals {
    double health = 1;
    double sp = 0;
    double ep = 0;
    double adrenaline = 0;
    Instant settled;
    /// All the EP ever paid, for the simulator.
    double ep_spent = 0;

    NINEFOLD_FIELDS(health, sp, ep, adrenaline, settled, ep_spent)
};

/// As `Vitals`, it is true as of their `settled`: read it with `resource_of`.
struct ResourceLevel {
    Id<content::Resource> kind;
    double points = 0;

    NINEFOLD_FIELDS(kind, points)
};

struct ActiveEffect {
    Id<content::Effect> kind;
    CharacterHandle source;
    content::Power power;
    int stacks = 1;
    /// It ends as this phase begins, in a round at this time.
    Instant ends = never;
    Phase ends_in = Phase::BetweenRounds;
    /// `never` unless it ticks.
    Instant next_tick = never;
    /// What a ward with a pool can still stop.
    double pool = 0;
    /// It came from a sparring partner, and so can't kill, even once `source` has gone.
    bool from_sparring = false;

    NINEFOLD_FIELDS(kind, source, power, stacks, ends, ends_in, next_tick, pool, from_sparring)
};

template <class Kind>
struct ActiveCooldown {
    Id<Kind> kind;
    Instant ready;

    NINEFOLD_FIELDS(kind, ready)
};

/// What level, kind, race, class, style, gear and effects add up to. `refresh_sheet` keeps it true.
struct Sheet {
    rules::Stats stats;
    EnumMap<content::Modifier, double> modifiers;
    /// The part of the armour modifier that comes from effects, which armour class leaves out.
    double blessed_armour = 0;
    std::vector<std::pair<Id<content::DamageType>, double>> resists;
    EnumSet<content::State> states;
    std::vector<Id<content::Ability>> granted;
    /// For an NPC: its tier's mitigation, and the points added to that in each zone.
    double mitigation = 0;
    EnumMap<rules::Zone, double> zones;
    /// For an NPC: what its tier, its foes' number and its grade multiply its damage by.
    double damage_factor = 1;
    /// For an NPC: what its swings roll, and its kind's flags.
    rules::Band damage;
    EnumSet<content::NpcFlag> flags;
    /// For a player: its class's (C3).
    rules::CriticalTuning critical;
    /// What its triggers answer to.
    EnumSet<content::Cue> cues;
    bool gear_has_triggers = false;
    /// The style in force: the chosen one, or the default while that can't be used (S2).
    Id<content::Style> style;
    int rank = 1;
    /// The EP that it costs in a round (E2).
    double upkeep = 0;
    double max_health = 1;
    double max_sp = 0;
    double max_ep = 0;

    NINEFOLD_FIELDS(stats, modifiers, blessed_armour, resists, states, granted, mitigation, zones,
                    damage_factor, damage, flags, critical, cues, gear_has_triggers, style, rank,
                    upkeep, max_health, max_sp, max_ep)
};

enum class TimedAction { Dress, Undress, Recall, Hide, Pick };

/// A timed action. Being attacked, or moving, interrupts it.
struct Busy {
    TimedAction action = TimedAction::Dress;
    Instant ends;
    /// The door, or else the container, whose lock is being picked.
    content::Way way;
    Uid item = 0;

    NINEFOLD_FIELDS(action, ends, way, item)
};

struct Mastery {
    Id<content::Style> style;
    int practice = 0;

    NINEFOLD_FIELDS(style, practice)
};

struct QuestProgress {
    Id<content::Quest> quest;
    /// Past the last step, it only waits to be handed in.
    int step = 0;
    int count = 0;

    NINEFOLD_FIELDS(quest, step, count)
};

/// The highest grade of rematch that a player has won against one NPC.
struct BestGrade {
    Id<content::NpcKind> npc;
    int grade = 0;

    NINEFOLD_FIELDS(npc, grade)
};

/// How much of a fight a player reads.
enum class CombatDetail { Full, Brief, Summary };
constexpr auto enum_names(CombatDetail /*tag*/) {
    return spelled("full", "brief", "summary");
}

struct Preferences {
    bool numbers = false;
    bool colour = true;
    bool bell = false;
    bool autoloot = false;
    bool autosplit = false;
    /// Whether a room's description is left out on arriving.
    bool brief = false;
    bool no_follow = false;
    /// The channels that it does not listen to, other than gossip.
    std::vector<std::string> channels_off;
    /// Whether it consents to be attacked, where that is asked.
    bool pvp = false;
    bool gossip = true;
    /// Whether GMCP reports experience, which takes the gauge that Mudlet would give the enemy.
    bool xp_gauge = true;
    /// The percent of health under which it flees by itself.
    int wimpy = 0;
    /// Empty for the usual one.
    std::string prompt;
    CombatDetail detail = CombatDetail::Full;
    // Each of these, once set, wins over what the client says of itself.
    std::optional<text::Palette> palette;
    std::optional<int> width;
    std::optional<int> height;
    std::optional<bool> screen_reader;
    /// Whether fights say what to type. Until it is set, that depends on the player's level.
    std::optional<bool> hints;

    NINEFOLD_FIELDS(numbers, colour, bell, autoloot, autosplit, brief, no_follow, channels_off, pvp,
                    gossip, xp_gauge, wimpy, prompt, detail, palette, width, height, screen_reader,
                    hints)
};

struct Alias {
    std::string name;
    std::string meaning;

    NINEFOLD_FIELDS(name, meaning)
};

/// How a player appears to others, and talks to them.
struct Persona {
    std::string title;
    /// By name.
    std::vector<std::string> ignoring;
    std::string reply_to;
    bool away = false;
    /// By the staff. Ask `is_muted`, as it may have run out.
    bool muted = false;
    /// 0 for good.
    Date muted_until = 0;
    std::string description;
    std::vector<std::string> friends;
    /// When it last came or went.
    Date last_seen = 0;
    /// The last few that it sent and was sent, a line to each. They are not saved.
    std::string tells;

    [[nodiscard]] bool ignores(const std::string& name) const {
        return std::ranges::count(ignoring, name) > 0;
    }

    NINEFOLD_FIELDS(title, ignoring, reply_to, away, muted, muted_until, description, friends,
                    last_seen, tells)
};

/// One side of a trade.
struct TradeOffer {
    CharacterHandle partner;
    /// Copies, as they were when offered. The items themselves stay in the pack until the exchange.
    std::vector<Item> items;
    std::int64_t coins = 0;
    bool accepted = false;
    Instant changed = long_ago;

    NINEFOLD_FIELDS(partner, items, coins, accepted, changed)
};

/// What only a player has.
struct Player {
    Id<content::Race> race;
    Id<content::Class> character_class;
    /// Towards the next level.
    std::int64_t experience = 0;
    int stat_points = 0;
    Id<content::Style> style;
    std::vector<Mastery> masteries;
    /// As it chose them. One counts only while its class offers it at the player's level.
    std::vector<Id<content::Talent>> talents;
    std::vector<BestGrade> best_grades;
    double weapon_skill = 0;
    double dodging = 0;
    Id<content::RoomPlan> sanctuary;
    /// As its founder spelled it; empty for none.
    std::string team;
    /// What makes two players teammates, since a name can be used again; 0 for none.
    Uid team_id = 0;
    /// Whom it follows when it is in no party, and who last asked it into a party or a team.
    CharacterHandle following;
    CharacterHandle party_inviter;
    CharacterHandle team_inviter;
    /// Whom it last challenged to a duel, and when.
    CharacterHandle challenged;
    Instant challenged_at = long_ago;
    /// When it last turned consent on.
    Instant pvp_since = long_ago;
    std::experimental::propagate_const<std::unique_ptr<TradeOffer>> trade;
    Preferences preferences;
    Persona persona;
    std::vector<Alias> aliases;
    /// When it last used a command that looks at everyone.
    Instant last_survey = long_ago;
    std::vector<QuestProgress> quests;
    std::vector<Id<content::Quest>> finished_quests;
    /// Items whose kind the data no longer has. They are saved, and come back when it does.
    std::vector<Item> shelved;
    std::int64_t banked_coins = 0;
    std::vector<Item> vault;
    /// The number of the last news that it has read.
    Uid news_read = 0;

    /// Empty for any but the staff.
    std::string role;
    /// Whether it is shown each trigger that is considered where it stands.
    bool tracing = false;
    bool link_dead = false;

    [[nodiscard]] bool is_staff() const { return !role.empty(); }

    NINEFOLD_FIELDS(race, character_class, experience, stat_points, style, masteries, talents,
                    best_grades, weapon_skill, dodging, sanctuary, team, team_id, following,
                    party_inviter, team_inviter, challenged, challenged_at, pvp_since, trade,
                    preferences, persona, aliases, last_survey, quests, finished_quests, shelved,
                    banked_coins, vault, news_read, role, tracing, link_dead)
};

/// What only an NPC has.
struct Npc {
    Id<content::NpcKind> kind;
    /// The room whose plan placed it, and where another will appear; empty for any other NPC.
    Id<content::RoomPlan> home;
    CharacterHandle owner;
    content::Bond bond = content::Bond::Pet;
    /// Whom a trigger has it follow.
    CharacterHandle following;
    /// When a minion goes.
    Instant leaves = never;
    /// Its owner has ordered it to keep out of fights.
    bool at_heel = false;
    /// It raised its guard against a telegraphed blow by itself, and so will lower it too.
    bool braced = false;
    /// Whether the timer for its next move is set, and which room of its patrol is next.
    bool pacing = false;
    std::size_t waypoint = 0;
    /// The names of all the players who have faced it in this fight, if it grows to meet them.
    std::vector<std::string> challengers;
    /// Above 0 during a rematch.
    int grade = 0;

    NINEFOLD_FIELDS(kind, home, owner, bond, following, leaves, at_heel, braced, pacing, waypoint,
                    challengers, grade)
};

struct Character {
    CharacterHandle handle;
    /// As it reads in mid-sentence: "Ann", "the ogre".
    std::string name;
    int level = 1;
    Id<content::RoomPlan> room;
    /// How often it has changed rooms, which tells whether it has left since some moment.
    std::uint32_t moves = 0;
    /// Null for an NPC.
    std::experimental::propagate_const<std::unique_ptr<Player>> player;
    Npc npc;

    /// Before race, gear and effects.
    rules::Stats base_stats;
    Sheet sheet;
    Vitals vitals;
    /// One that is not listed has never been settled, and is as it starts.
    std::vector<ResourceLevel> resources;
    std::vector<VariableValue> variables;
    std::vector<ActiveEffect> effects;
    std::vector<ActiveCooldown<content::Ability>> ability_cooldowns;
    std::vector<ActiveCooldown<content::Cooldown>> proc_cooldowns;

    Posture posture = Posture::Standing;
    /// Social attire.
    bool dressed = false;
    std::optional<Busy> busy;
    Fight fight;
    Stance stance;

    Handle<Party> party;
    /// The NPCs that it owns, and those of them that it sits on and rides (W6).
    std::vector<CharacterHandle> retinue;
    CharacterHandle mount;
    CharacterHandle ridden;

    std::int64_t coins = 0;
    /// The catalogue has the kind of every item here.
    std::vector<Item> inventory;
    EnumMap<content::Slot, Boxed<Item>> equipment;

    /// Whether the `ChangeTracker` has it since the last checkpoint.
    bool noted = false;
    /// Goes up whenever it is fetched in a form that can be changed.
    std::uint32_t edits = 0;

    [[nodiscard]] bool is_player() const { return player.get() != nullptr; }
    /// R5.
    [[nodiscard]] bool is_fallen() const { return vitals.health <= 0; }
    [[nodiscard]] bool is(content::State state) const { return sheet.states.has(state); }
    /// R6.
    [[nodiscard]] bool is_helpless() const {
        return sheet.states.has_any(content::helpless_states);
    }
    [[nodiscard]] bool is(content::NpcFlag flag) const { return sheet.flags.has(flag); }
    [[nodiscard]] int stat(rules::Stat which) const { return sheet.stats[which]; }
    [[nodiscard]] double modifier(content::Modifier which) const { return sheet.modifiers[which]; }

    NINEFOLD_FIELDS(handle, name, level, room, moves, player, npc, base_stats, sheet, vitals,
                    resources, variables, effects, ability_cooldowns, proc_cooldowns, posture,
                    dressed, busy, fight, stance, party, retinue, mount, ridden, coins, inventory,
                    equipment, noted, edits)
};

/// Whether the listener is a player who has typed `ignore` at the speaker.
[[nodiscard]] inline bool ignores(const Character& listener, const Character& speaker) {
    return listener.player && listener.player->persona.ignores(speaker.name);
}

struct Party {
    Handle<Party> handle;
    /// The first leads.
    std::vector<CharacterHandle> members;

    NINEFOLD_FIELDS(handle, members)
};

} // namespace ninefold::world
