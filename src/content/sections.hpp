#pragma once

#include "section.hpp"

namespace ninefold::content {

/// The catalogue's tables in the making, under the same names, and the plans that make items.
struct Sections {
    GameSettings game;
    /// The last object that `game` was read from.
    const Value* game_value = nullptr;
    ServerSettings server;
    const Value* server_value = nullptr;

    Section<Rules> rule_sets;
    Section<DamageType> damage_types;
    Section<Cooldown> cooldowns;
    Section<Effect> effects;
    Section<Ability> abilities;
    Section<Avoidance> avoidances;
    Section<Race> races;
    Section<Class> classes;
    Section<Playbook> playbooks;
    Section<Style> styles;
    Section<Talent> talents;
    Section<WeaponKind> weapon_kinds;
    Section<ArmourCategory> armour_categories;
    Section<ItemKind> items;
    Section<ItemSet> sets;
    Section<Rune> runes;
    Section<Tier> tiers;
    Section<NpcKind> npcs;
    Section<Terrain> terrains;
    Section<Area> areas;
    Section<RoomPlan> rooms;
    Section<Quest> quests;
    Section<Social> socials;
    Section<HelpTopic> help;
    Section<Variable> variables;
    Section<Routine> routines;
    Section<Resource> resources;
    Section<Walkthrough> walkthroughs;

    Section<GearLine> lines;
    Section<Kit> kits;

    std::set<Way> named_ways;

    [[nodiscard]] std::vector<AnySection*> all() {
        std::vector<AnySection*> sections;
        for_each_table([&](AnySection& section) { sections.push_back(&section); }, *this);
        sections.push_back(&lines);
        sections.push_back(&kits);
        return sections;
    }
};

// The passes of a load, in the order that they run.

/// Takes what `expand_gear` will need from the memory budget, before it makes anything.
void budget_for_gear(const Sections& sections, Workspace& work);
/// Makes the items and sets that lines and kits stand for. Ratings need the default rules.
void expand_gear(Sections& sections, Workspace& work);
/// Fills in what the data may leave out, and what entries learn from each other.
void complete_entries(Sections& sections, Workspace& work);
/// The part of that which pairs exits, hangs doors on both sides, and makes exits of things to
/// enter.
void complete_exits(Sections& sections, Workspace& work);

/// Reports the errors that lie between entries.
void check_entries(Sections& sections, Workspace& work);
/// Marks the built-in entries that the game has no use for. The data must be free of errors.
void mark_unused_built_ins(const std::vector<Document>& documents, Sections& sections,
                           Workspace& work);

/// Puts the game's own words in its messages and its help, and takes out the commands that it
/// lacks.
void adapt_wording(Sections& sections, Catalogue& catalogue);

/// Reports each merchant that sells something for less than a merchant pays for it.
void warn_of_profits(Sections& sections, Workspace& work);

/// Reports what is legal but probably wrong. The data must be free of errors.
void warn_of_slips(Sections& sections, Workspace& work);
/// Reports addresses that are none, and roles' commands that are none.
void warn_of_settings(const Sections& sections, Workspace& work);

/// Reports the quests that no one could begin or finish. The data must be free of errors.
void warn_of_dead_ends(Sections& sections, Workspace& work);

/// Reports each trigger or action that can't work where it stands. It is an error only for a
/// `refuse` after a `wait`. The data must be free of other errors.
void check_triggers(Sections& sections, Workspace& work);

/// Reports variables that are never set or never read, and triggers that are likely to set one
/// another off for ever. The data must be free of errors.
void warn_of_idle_variables(Sections& sections, Workspace& work);
void warn_of_cycles(Sections& sections, Workspace& work);

/// Calls `visit` with every action of one kind that is written anywhere.
template <class Kind>
void for_each_action(const Workspace& work, const auto& visit) {
    for (const Actions& actions : work.reader.action_lists) {
        for (const Action& action : actions) {
            if (const Kind* what = action.as<Kind>()) {
                visit(*what);
            }
        }
    }
}

} // namespace ninefold::content
