#pragma once

#include "ninefold/content/area.hpp"
#include "ninefold/content/data_files.hpp"
#include "ninefold/content/effect.hpp"
#include "ninefold/content/npc.hpp"
#include "ninefold/content/player_kinds.hpp"
#include "ninefold/content/quest.hpp"
#include "ninefold/content/server_settings.hpp"
#include "ninefold/content/society.hpp"
#include "ninefold/content/table.hpp"
#include "ninefold/content/vocabulary.hpp"
#include "ninefold/content/walkthrough.hpp"
#include "ninefold/core/message_key.hpp"
#include "ninefold/core/symbols.hpp"
#include "ninefold/rules/world_rules.hpp"

#include <memory>
#include <set>
#include <unordered_map>

namespace ninefold::content {

/// Section "rule_sets". In JSON the figures stand directly in the entry.
/// A player who crosses into it is shown its description.
struct Rules : Entry<Rules> {
    rules::RuleSet figures;
};

/// Section "help". `name` is its title, and `description` its text.
struct HelpTopic : Entry<HelpTopic> {
    std::vector<std::string> keywords;
};

/// Section "socials": a gesture that players type by its name.
struct Social : Entry<Social> {
    text::Template alone;
    /// With a `{target}`.
    text::Template at;
};

/// The effects that the rules themselves put on a character.
struct RuleEffects {
    /// M8.
    Id<Effect> open;
    /// M9.
    Id<Effect> staggered;
    /// W8: put on whoever comes out of a stun, knockdown or petrify.
    Id<Effect> steadied;
    Id<Effect> hidden;
    Id<Effect> sneaking;
    /// On a player who has just died. Optional.
    Id<Effect> revived;
};

/// The one "game" object: what the rules need to name. In JSON the figures stand directly in it.
struct GameSettings {
    std::string name;
    Id<RoomPlan> start_room;
    /// The guided start. Optional.
    Id<Quest> first_quest;
    /// A new character counts as having finished it.
    bool skip_first_quest = false;
    Id<Rules> default_rules;
    Id<Style> default_style;
    Id<Tier> default_tier;
    /// The simulator's neutral race. It may be empty.
    Id<Race> default_race;
    std::int64_t starting_coins = 0;
    Verb fist_verb;
    Id<DamageType> fist_damage_type;
    Id<DamageType> spike_damage_type;
    RuleEffects effects;
    rules::WorldRules figures;

    /// Optional: plain lines, above the login's own welcome.
    std::string greeting;
    EnumMap<Term, std::string> words;
    /// In lower case. Socials count as commands.
    std::vector<std::string> disabled_commands;

    PvpRule pvp;
    std::vector<ChatChannel> channels;
    std::vector<Board> boards;

    [[nodiscard]] bool offers(std::string_view command) const;
};

/// All of the data, checked and never changed. A reload swaps in another.
struct Catalogue {
    std::shared_ptr<Symbols> symbols;
    /// What it was read from, which a snapshot holds.
    std::shared_ptr<const DataFiles> source;
    GameSettings game;
    /// As an entry's `digest`.
    std::uint64_t game_digest = 0;
    ServerSettings server;
    Vocabulary words;

    Table<Rules> rule_sets;
    Table<DamageType> damage_types;
    Table<Cooldown> cooldowns;
    Table<Effect> effects;
    Table<Ability> abilities;
    Table<Avoidance> avoidances;
    Table<Race> races;
    Table<Class> classes;
    Table<Playbook> playbooks;
    Table<Style> styles;
    Table<Talent> talents;
    Table<WeaponKind> weapon_kinds;
    Table<ArmourCategory> armour_categories;
    Table<ItemKind> items;
    Table<ItemSet> sets;
    Table<Rune> runes;
    Table<Tier> tiers;
    Table<NpcKind> npcs;
    Table<Terrain> terrains;
    Table<Area> areas;
    Table<RoomPlan> rooms;
    Table<Quest> quests;
    Table<Social> socials;
    Table<HelpTopic> help;
    Table<Variable> variables;
    Table<Routine> routines;
    Table<Resource> resources;
    Table<Walkthrough> walkthroughs;

    /// Every list of actions, by its key.
    std::unordered_map<std::uint64_t, Actions> action_lists;
    /// What any item has a trigger for, so that other events need not go through every pack.
    EnumSet<Cue> item_cues;
    /// Whether any NPC is restless or keeps hours, or any area tells of dawn or dusk.
    bool has_daily_life = false;
    /// The name of every exit that is no direction.
    std::set<Way> named_ways;
    /// By `MessageKey::hash`.
    std::unordered_map<std::uint64_t, text::Template> messages;

    /// Null only for a key that has no text in the data or built in.
    [[nodiscard]] const text::Template* message(MessageKey key) const;

    /// In a game without races, everyone's is one with no name and no traits.
    [[nodiscard]] const Race& race(Id<Race> id) const { return id ? races[id] : no_race; }
    static const Race no_race;

    template <class Kind>
    [[nodiscard]] std::string_view spelling(Id<Kind> id) const {
        return symbols->name(id.symbol);
    }

    /// The id with this lower-case spelling, whether or not the data has such an entry.
    template <class Kind>
    [[nodiscard]] Id<Kind> intern(std::string_view spelled_id) const {
        return {symbols->intern(spelled_id)};
    }
};

/// Calls `visit` once for each kind of entry, with that member of each argument.
template <class Visit, class... Catalogues>
void for_each_table(Visit visit, Catalogues&... catalogues) {
    visit(catalogues.rule_sets...);
    visit(catalogues.damage_types...);
    visit(catalogues.cooldowns...);
    visit(catalogues.effects...);
    visit(catalogues.abilities...);
    visit(catalogues.avoidances...);
    visit(catalogues.races...);
    visit(catalogues.classes...);
    visit(catalogues.playbooks...);
    visit(catalogues.styles...);
    visit(catalogues.talents...);
    visit(catalogues.weapon_kinds...);
    visit(catalogues.armour_categories...);
    visit(catalogues.items...);
    visit(catalogues.sets...);
    visit(catalogues.runes...);
    visit(catalogues.tiers...);
    visit(catalogues.npcs...);
    visit(catalogues.terrains...);
    visit(catalogues.areas...);
    visit(catalogues.rooms...);
    visit(catalogues.quests...);
    visit(catalogues.socials...);
    visit(catalogues.help...);
    visit(catalogues.variables...);
    visit(catalogues.routines...);
    visit(catalogues.resources...);
    visit(catalogues.walkthroughs...);
}

} // namespace ninefold::content
