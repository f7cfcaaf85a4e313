#include "ninefold/world/sheet.hpp"

#include "mechanics.hpp"

#include "ninefold/rules/defence.hpp"
#include "ninefold/rules/progress.hpp"
#include "ninefold/view/describe.hpp"
#include "ninefold/view/sheet.hpp"
#include "ninefold/world/effects.hpp"
#include "ninefold/world/gear.hpp"
#include "ninefold/world/training.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ninefold::view {
namespace {

using text::Colour;
using world::Character;

void show_stats(const Page& page) {
    for (const rules::Stat stat : values_of<rules::Stat>) {
        const int base = page.reader.base_stats[stat];
        const int now = page.reader.stat(stat);
        page.row(page.worded(label_of(stat)),
                 now == base ? figure(now) : fmt::format("{} ({} {:+})", now, base, now - base));
    }
}

std::string experience_of(const Page& page) {
    const rules::ProgressRules& progress = page.world.figures().progress;
    if (page.reader.level >= progress.max_level) {
        return page.phrase("sheet.highest_level"_msg);
    }
    return page.phrase("sheet.experience"_msg,
                       {.amount = page.reader.player->experience,
                        .total = rules::experience_to_next_level(progress, page.reader.level),
                        .other = page.reader.level + 1});
}

std::string style_in_use(const Page& page) {
    const Character& reader = page.reader;
    const bool lapsed = reader.sheet.style != reader.player->style;
    return page.phrase(lapsed ? "sheet.style_lapsed"_msg : "sheet.style"_msg,
                       {.name = name_in(page.content.styles, reader.sheet.style),
                        .amount = reader.sheet.rank,
                        .other = name_in(page.content.styles, reader.player->style)});
}

std::string resistances_of(const Page& page) {
    Phrases resists;
    for (const content::DamageType& type : page.content.damage_types) {
        if (const double stopped = world::resistance(page.reader, type.id); stopped != 0) {
            resists.push_back(fmt::format("{} {}", type.name, percent(stopped)));
        }
    }
    return joined(resists);
}

void show_armour_class(const Page& page) {
    const rules::ArmourRules& rules = page.world.rules_in(page.reader.room).figures.armour;
    const double stopped = rules::armour_reduction(
        rules, world::armour_points(page.world, page.reader), page.reader.level);
    page.row("Armour class",
             page.phrase("sheet.armour"_msg,
                         {.amount = figure(world::armour_class(page.world, page.reader)),
                          .total = figure(stopped),
                          .other = page.reader.level}));
}

void show_member(const Page& page, const Character& member, std::string_view indent,
                 std::string_view note) {
    const Gauges gauges = gauges_of(page.world, member);
    page.out.write(indent).write(text::capitalised(member.name), Colour::cyan).tab_to(28);
    page.out.write(fmt::format("level {}", member.level)).tab_to(39);
    page.out.write(gauges.health.spelled(), colour_of(gauges.health))
        .write(page.content.words[content::Term::Hp])
        .tab_to(51);
    Phrases notes;
    if (!note.empty()) {
        notes.emplace_back(note);
    }
    if (member.room != page.reader.room) {
        notes.push_back(page.world.plan_of(member).name);
    }
    page.out.write(joined(notes)).end_line(51);
}

std::string readiness_of(const Page& page, const content::Lesson& lesson) {
    if (lesson.level > page.reader.level) {
        return page.phrase("sheet.at_level"_msg, {.amount = lesson.level});
    }
    const Instant ready = world::ready_at(page.reader.ability_cooldowns, lesson.ability);
    if (ready > page.world.now) {
        return page.phrase("sheet.ready_in"_msg, {.other = clock_time(ready - page.world.now)});
    }
    const content::Needs& needs = page.content.abilities[lesson.ability].needs;
    return world::meets(page.world, page.reader, needs)
               ? page.phrase("sheet.ready"_msg)
               : page.phrase("sheet.needs"_msg, {.list = needs_phrase(page, needs)});
}

std::string standing_in(const Page& page, const content::Style& style) {
    const auto unlock = world::unlock_level(page.world, page.reader, style);
    if (!unlock) {
        return page.phrase("sheet.other_class"_msg);
    }
    if (*unlock > page.reader.level) {
        return page.phrase("sheet.at_level"_msg, {.amount = *unlock});
    }
    const rules::ProgressRules& progress = page.world.figures().progress;
    const int rank = world::rank_in(page.world, page.reader, style.id);
    std::string standing =
        page.phrase(rank < progress.ranks ? "sheet.rank"_msg : "sheet.mastered"_msg,
                    {.amount = rank,
                     .total = progress.ranks,
                     .other = rules::practice_for_rank(progress, rank + 1) -
                              world::practice_in(page.reader, style.id)});
    if (!world::meets(page.world, page.reader, style.needs)) {
        standing +=
            "; " + page.phrase("sheet.needs"_msg, {.list = needs_phrase(page, style.needs)});
    }
    return standing;
}

} // namespace

void show_score(const Page& page) {
    const Character& reader = page.reader;
    const world::Player& player = *reader.player;
    const Gauges gauges = gauges_of(page.world, reader);
    page.heading(
        fmt::format("{}, level {} {}", reader.name, reader.level, race_and_class(page, player)));
    page.row(page.worded("Health"), gauges.health.spelled());
    page.row(page.worded("Spell points"), gauges.sp.most > 0 ? gauges.sp.spelled() : "");
    page.row(page.worded("Endurance"), gauges.ep.spelled());
    page.row(page.worded("Adrenaline"),
             gauges.adrenaline > 0 ? std::to_string(gauges.adrenaline) : "");
    for (const auto& [kind, gauge] : gauges.resources) {
        page.row(text::capitalised(kind->name), gauge.spelled());
    }
    show_stats(page);
    show_armour_class(page);
    page.row("Resists", resistances_of(page));
    page.row("Style", style_in_use(page));
    Phrases talents;
    for (const content::Talent* talent : world::talents_of(page.world, reader)) {
        talents.push_back(talent->name);
    }
    page.row("Talents", joined(talents));
    page.row("Skills", fmt::format("weapon {}, dodging {}", figure(std::floor(player.weapon_skill)),
                                   figure(std::floor(player.dodging))));
    page.row("Experience", experience_of(page));
    page.row(page.worded("Coins"), std::to_string(reader.coins));
    page.row("Team", player.team);
    if (player.stat_points > 0) {
        page.say("sheet.stat_points"_msg, {.amount = player.stat_points});
    }
    const auto is_open = [&](const content::TalentChoice& choice) {
        return choice.level <= reader.level;
    };
    if (std::ranges::count_if(page.world.class_of(reader)->talents, is_open) >
        std::ssize(talents)) {
        page.say("talent.to_choose"_msg);
    }
}

void show_inventory(const Page& page) {
    const Character& reader = page.reader;
    page.say(reader.inventory.empty() ? "sheet.carrying_nothing"_msg : "sheet.carrying"_msg,
             {.amount = reader.coins});
    list_items(page, reader.inventory);
}

void show_equipment(const Page& page) {
    const bool bare = std::ranges::none_of(page.reader.equipment.values,
                                           [](const auto& item) { return item.has_value(); });
    page.say(bare ? "sheet.using_nothing"_msg : "sheet.using"_msg);
    list_equipment(page, page.reader);
    for (const auto set : world::completed_sets(page.world, page.reader)) {
        page.row("Full set", page.content.sets[set].name);
    }
    show_armour_class(page);
    if (page.reader.dressed) {
        page.say("sheet.dressed"_msg);
    }
}

void show_affects(const Page& page) {
    page.say(page.reader.effects.empty() ? "sheet.unaffected"_msg : "sheet.affected"_msg);
    for (const world::ActiveEffect& active : page.reader.effects) {
        const content::Effect* effect = page.content.effects.find(active.kind);
        if (!effect) {
            continue;
        }
        page.out.write("  ").write(effect->name, effect->harmful ? Colour::red : Colour::green);
        page.mention(effect->harmful, "spoken.harmful"_msg);
        page.out.write(stacks_mark(page, active.stacks)).tab_to(22);
        page.out.write(active.ends == never ? "" : clock_time(active.ends - page.world.now));
        const std::string does = effect_phrase(page, *effect, active.power, active.stacks);
        page.out.tab_to(30).write(does.empty() ? effect->description : does);
        if (active.pool > 0) {
            page.out.write("; ");
            page.write("sheet.pool_left"_msg, {.amount = figure(std::ceil(active.pool))});
        }
        page.out.end_line(30);
    }
}

void show_party(const Page& page) {
    const world::Party* party = page.world.parties.find(page.reader.party);
    page.say(party ? "sheet.party"_msg : "sheet.no_party"_msg);
    if (!party && page.reader.retinue.empty()) {
        return;
    }
    for (const auto handle : party ? party->members : std::vector{page.reader.handle}) {
        const Character& member = page.world.characters[handle];
        show_member(page, member, "  ", party && handle == party->members.front() ? "leader" : "");
        for (const auto owned : member.retinue) {
            const Character& npc = page.world.characters[owned];
            show_member(page, npc, "    ", name_of(npc.npc.bond));
        }
    }
}

void show_abilities(const Page& page) {
    const std::vector<content::Lesson> lessons = world::lessons_of(page.world, page.reader);
    if (lessons.empty()) {
        page.say("sheet.no_abilities"_msg);
        return;
    }
    if (!page.is_spoken()) {
        page.out.write("  Ability", Colour::bold).tab_to(22).write("Kind", Colour::bold).tab_to(29);
        page.out.write("Cost", Colour::bold).tab_to(45).line("Cooldown", Colour::bold);
    }
    for (const content::Lesson& lesson : lessons) {
        const content::Ability& ability = page.content.abilities[lesson.ability];
        const bool known = lesson.level <= page.reader.level;
        const content::Power power{std::max(lesson.level, page.reader.level),
                                   page.reader.sheet.rank};
        page.out.write("  ").write(ability.name, known ? Colour::cyan : Colour::grey).tab_to(22);
        page.out.write(name_of(ability.kind)).tab_to(29, ", cost ");
        page.out.write(cost_phrase(page, ability.cost, power)).tab_to(45, ", cooldown ");
        page.out.write(ability.cooldown > Duration{} ? clock_time(ability.cooldown) : "")
            .tab_to(55);
        page.out.write(readiness_of(page, lesson)).end_line(55);
    }
    page.say("sheet.abilities_hint"_msg);
}

void show_styles(const Page& page) {
    page.say("sheet.styles"_msg, {.text = style_in_use(page)});
    for (const content::Style& style : page.content.styles) {
        page.row(style.name, standing_in(page, style));
    }
    page.say("sheet.styles_hint"_msg);
}

void show_style_info(const Page& page, const content::Style& style) {
    describe(page, style, {page.reader.level, world::rank_in(page.world, page.reader, style.id)});
    page.row("Mastery", standing_in(page, style), style_column);
}

} // namespace ninefold::view
