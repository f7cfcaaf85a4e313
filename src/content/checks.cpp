#include "sections.hpp"

#include <fmt/format.h>

namespace ninefold::content {
namespace {

void check_effect_chains(Section<Effect>& effects, Workspace& work) {
    std::unordered_map<const Effect*, const Effect*> reached_from;
    for (const Effect& first : effects.entries) {
        const Effect* last = nullptr;
        const Effect* at = &first;
        while (at && reached_from.emplace(at, &first).second) {
            last = std::exchange(at, effects.find(at->then));
        }
        if (at && last && reached_from[at] == &first) {
            work.reader.error(effects.place_of(*last, {"then"}),
                              fmt::format("\"then\" goes in a circle, so {} would never end",
                                          quote(work.symbols.name(at->id.symbol))));
        }
    }
}

void check_weapon_classes(Sections& sections, Workspace& work) {
    const Rules* rule_set = sections.rule_sets.find(sections.game.default_rules);
    if (!rule_set || sections.rule_sets.draft_of(*rule_set).faulty) {
        return;
    }
    const int best = rule_set->figures.damage.classes;
    for (const ItemKind& item : sections.items.entries) {
        if (item.weapon && item.weapon->weapon_class > best) {
            work.reader.error(
                sections.items.place_of(item, {"weapon", "class"}),
                fmt::format("\"class\" must be from 1 to {}, the best in the rules", best));
        }
    }
}

void check_quests(Sections& sections, Workspace& work) {
    Section<Quest>& quests = sections.quests;
    std::unordered_set<const Quest*> open;
    const auto is_open = [&](Id<Quest> id) {
        return !quests.find(id) || open.contains(quests.find(id));
    };
    for (bool grew = true; grew;) {
        grew = false;
        for (const Quest& quest : quests.entries) {
            grew =
                (std::ranges::all_of(quest.after, is_open) && open.insert(&quest).second) || grew;
        }
    }
    for (const Quest& quest : quests.entries) {
        if (!open.contains(&quest)) {
            work.reader.error(quests.place_of(quest, {"after"}),
                              R"("after" leads into a circle, so this quest could never begin)");
        }
    }
}

void check_there_is_a_class(const Sections& sections, Workspace& work) {
    if (sections.game_value && sections.classes.entries.empty() &&
        !work.names.in_doubt("classes")) {
        work.reader.error(sections.game_value->key_place(),
                          "no file has any \"classes\", so no one could make a character");
    }
}

} // namespace

void check_entries(Sections& sections, Workspace& work) {
    check_effect_chains(sections.effects, work);
    check_weapon_classes(sections, work);
    check_quests(sections, work);
    check_there_is_a_class(sections, work);
}

} // namespace ninefold::content
