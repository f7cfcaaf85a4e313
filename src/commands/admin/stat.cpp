#include "admin_table.hpp"
#include "lookup.hpp"

#include "ninefold/commands/administration.hpp"
#include "ninefold/core/joined.hpp"
#include "ninefold/world/placement.hpp"
#include "ninefold/world/vitals.hpp"

#include <fmt/format.h>

#include <cmath>

namespace ninefold::commands {

namespace {

/// Unwrapped, so that it can be pasted into an editor.
void stat_origin(const view::Page& page, std::string_view label, const content::Origin& origin,
                 std::string_view note = {}) {
    page.out.write("  ")
        .write(label, text::Colour::cyan)
        .tab_to(view::Writer::usual_column)
        .write(fmt::format("{}:{}{}", origin.file, origin.line, note))
        .end_unwrapped_line();
}

void stat_triggers(const view::Page& page, const std::vector<content::Trigger>& triggers) {
    for (const content::Trigger& trigger : triggers) {
        std::vector<std::string_view> cues;
        for (const content::Cue cue : values_of<content::Cue>) {
            if (trigger.on.has(cue)) {
                cues.push_back(name_of(cue));
            }
        }
        stat_origin(page, "Trigger", trigger.origin, " on " + joined(cues));
    }
}

void stat_variables(const view::Page& page, const std::vector<world::VariableValue>& values) {
    for (const auto& [variable, value] : values) {
        page.row("Variable", fmt::format("{} is {}", page.content.spelling(variable), value));
    }
}

void stat_heading(const view::Page& page, std::string_view noun, std::string_view id,
                  const content::AnyEntry& entry) {
    page.heading(fmt::format("{} {}: {}", text::capitalised(noun), id, entry.name));
    stat_origin(page, "Source", entry.origin);
}

template <class Kind>
void stat_entry(const view::Page& page, const Kind& entry) {
    stat_heading(page, content::words_for<Kind>.noun, page.content.spelling(entry.id), entry);
    if constexpr (requires { entry.triggers; }) {
        stat_triggers(page, entry.triggers);
    } else if constexpr (requires { entry.traits; }) {
        stat_triggers(page, entry.traits.triggers);
    }
}

template <class Things, class Projection = std::identity>
std::string ids_in(const view::Page& page, const Things& things, Projection id_of = {}) {
    std::vector<std::string_view> ids;
    ids.reserve(things.size());
    for (const auto& thing : things) {
        ids.push_back(page.content.spelling(std::invoke(id_of, thing)));
    }
    return joined(ids);
}

void stat_room(const view::Page& page, const content::RoomPlan& plan) {
    stat_entry(page, plan);
    stat_triggers(page, page.content.areas[plan.area].triggers);
    page.row("Rules", page.content.spelling(page.world.rules_in(plan.id).id));
    for (const content::Exit& exit : plan.exits) {
        page.row(text::capitalised(exit.way.name()), page.content.spelling(exit.to));
    }
    page.row("Terrain", page.content.spelling(plan.terrain));
    page.row("NPCs", ids_in(page, plan.npcs));
    page.row("Items", ids_in(page, plan.items));
}

void stat_figures(const view::Page& page, const world::Character& character) {
    const world::Vitals vitals = current_vitals(page.world, character);
    const world::Sheet& sheet = character.sheet;
    std::vector<std::string> stats;
    stats.reserve(count_of<rules::Stat>);
    for (const rules::Stat stat : values_of<rules::Stat>) {
        stats.push_back(fmt::format("{} {}", page.content.words[stat], character.stat(stat)));
    }
    page.row("Level", std::to_string(character.level));
    page.row("Vitals", page.worded(fmt::format(
                           "{:.0f}/{:.0f} health, {:.0f}/{:.0f} SP, {:.0f}/{:.0f} EP",
                           std::ceil(vitals.health), sheet.max_health, std::floor(vitals.sp),
                           sheet.max_sp, std::floor(vitals.ep), sheet.max_ep)));
    page.row("Stats", joined(stats));
    page.row("Room", page.content.spelling(character.room));
    page.row("Effects", ids_in(page, character.effects, &world::ActiveEffect::kind));
    page.row("Carrying", ids_in(page, character.inventory, &world::Item::kind));
    stat_variables(page, character.variables);
}

void stat_character(const view::Page& page, const world::Character& character) {
    if (const content::NpcKind* kind = page.world.kind_of(character)) {
        stat_entry(page, *kind);
        page.row("Tier", page.content.spelling(kind->tier));
        page.row("Home", page.content.spelling(character.npc.home));
        stat_figures(page, character);
        return;
    }
    const world::Player& player = *character.player;
    const std::string_view role = role_of(page.world, character.name);
    page.heading(fmt::format("Player {}{}{}{}{}{}", character.name, role.empty() ? "" : ", ", role,
                             is_muted(page.world, character) ? ", muted" : "",
                             player.link_dead ? ", link lost" : "",
                             character.handle ? "" : ", not playing"));
    page.row("Race", page.content.spelling(player.race));
    page.row("Class", page.content.spelling(player.character_class));
    page.row("Style", page.content.spelling(player.style));
    stat_figures(page, character);
    page.row(page.worded("Coins"), std::to_string(character.coins));
    page.row("Banked", player.banked_coins > 0 ? std::to_string(player.banked_coins) : "");
    page.row("Vault", ids_in(page, player.vault, &world::Item::kind));
    page.row("Shelved", ids_in(page, player.shelved, &world::Item::kind));
    page.row("Quests", ids_in(page, player.quests, &world::QuestProgress::quest));
}

void stat_item(const view::Page& page, const world::Item& item) {
    stat_entry(page, page.world.kind_of(item));
    page.row("Number", std::to_string(item.uid));
    page.row("Condition", fmt::format("{:.0f}%", item.condition));
    page.row("Runes", ids_in(page, item.runes));
    page.row("Contents", ids_in(page, item.contents, &world::Item::kind));
    stat_variables(page, item.variables);
}

bool stat_something_live(const Context& context, std::string_view typed) {
    const world::Character* player =
        names_self(typed) ? &context.actor : world::player_named(context.world, typed);
    const std::vector<world::Character*> here = occupants_called(context, typed);
    const Items items = select_items(context, Selector{typed}, items_at_hand(context));
    if (player || !here.empty()) {
        const world::Character& one = player ? *player : *here.front();
        stat_character(context.page(), one);
        // An address is shown only to those who could ban it.
        if (one.player && may_use(context.world, context.actor, "ban") &&
            rank_of(context.world, one.player->role) <=
                rank_of(context.world, context.actor.player->role)) {
            context.page().row("Address", context.administration->address_of(one));
        }
    } else if (!items.empty()) {
        stat_item(context.page(), *items.front());
    }
    return player || !here.empty() || !items.empty();
}

/// Each kind has its own ids, so one id may name several entries.
bool stat_entries(const Context& context, std::string_view typed) {
    bool found = false;
    const auto stat_match = [&]<class Kind>(const content::Table<Kind>& table) {
        const Kind* entry = entry_by_id(context, table, typed);
        if (!entry) {
            return;
        }
        found = true;
        if constexpr (std::is_same_v<Kind, content::RoomPlan>) {
            stat_room(context.page(), *entry);
        } else {
            stat_entry(context.page(), *entry);
        }
    };
    content::for_each_table(stat_match, context.world.content());
    return found;
}

} // namespace

void do_stat(const Context& context, std::string_view words) {
    if (words.empty()) {
        stat_room(context.page(), context.world.plan_of(context.actor));
    } else if (is_player_name(context.world, words) && !player_named(context.world, words) &&
               occupants_called(context, words).empty()) {
        if (const world::Character* absent = reach_character(context, words)) {
            stat_character(context.page(), *absent);
        }
    } else if (!stat_something_live(context, words) && !stat_entries(context, words)) {
        context.miss("admin.no_such_thing"_msg, {.text = words});
    }
}

} // namespace ninefold::commands
