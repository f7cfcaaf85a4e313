#include "sections.hpp"

#include "ninefold/content/built_in.hpp"
#include "ninefold/text/words.hpp"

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
    // A quest can begin once every quest that it comes after can, so each counts down to that.
    std::unordered_map<const Quest*, std::size_t> waits_for;
    std::unordered_map<const Quest*, std::vector<const Quest*>> sequels;
    std::vector<const Quest*> open;
    for (const Quest& quest : quests.entries) {
        for (const Id<Quest> id : quest.after) {
            if (const Quest* earlier = quests.find(id)) {
                sequels[earlier].push_back(&quest);
                ++waits_for[&quest];
            }
        }
        if (waits_for[&quest] == 0) {
            open.push_back(&quest);
        }
    }
    for (std::size_t next = 0; next < open.size(); ++next) {
        for (const Quest* sequel : sequels[open[next]]) {
            if (--waits_for[sequel] == 0) {
                open.push_back(sequel);
            }
        }
    }
    for (const Quest& quest : quests.entries) {
        if (waits_for[&quest] > 0) {
            work.reader.error(quests.place_of(quest, {"after"}),
                              R"("after" leads into a circle, so this quest could never begin)");
        }
    }
}

void check_walkthroughs(const Sections& sections, Workspace& work) {
    const rules::ProgressRules& progress = sections.game.figures.progress;
    for (const Walkthrough& walkthrough : sections.walkthroughs.entries) {
        for (const WalkthroughPlayer& player : walkthrough.players) {
            if (progress.max_level > 0 && progress.ranks > 0 &&
                (player.fighter.level > progress.max_level ||
                 player.fighter.rank > progress.ranks)) {
                work.reader.error(
                    sections.walkthroughs.place_of(walkthrough, {"players"}),
                    fmt::format("a player's level is at most {}, and its rank at most {}",
                                progress.max_level, progress.ranks));
            }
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

void check_named_ways(const Sections& sections, Workspace& work) {
    std::vector<std::string_view> known{names_of<Direction>.begin(), names_of<Direction>.end()};
    std::ranges::transform(sections.named_ways, std::back_inserter(known), &Way::name);
    for (const auto& [way, place] : work.reader.named_ways) {
        if (!sections.named_ways.contains(way) && !work.names.in_doubt(way.name())) {
            work.reader.error(
                place, quote(way.name()) + " is no direction, and no room has an exit of that name",
                work.report.suggest(way.name(), known));
        }
    }
}

void check_disabled_commands(const Sections& sections, Workspace& work) {
    const Value* listed =
        sections.game_value ? sections.game_value->find("disabled_commands") : nullptr;
    std::vector<std::string_view> known = command_names_in_code();
    for (const Social& social : sections.socials.entries) {
        known.emplace_back(social.name);
    }
    for (const Value& name : listed ? std::span(listed->children) : std::span<const Value>()) {
        const std::string word = folded_id(name.text);
        if (word == "quit" || word == "help") {
            work.reader.error(name.place, "no game can do without " + quote(word));
        } else if (!word.empty() && std::ranges::none_of(known, [&](std::string_view one) {
                       return text::same_word(one, word);
                   })) {
            work.reader.error(name.place, "there is no command " + quote(word),
                              work.report.suggest(word, known));
        }
    }
}

void check_npc(const NpcKind& npc, Sections& sections, Workspace& work) {
    const auto complain = [&](std::string_view key, std::uint32_t symbol, std::string_view fault) {
        work.reader.error(sections.npcs.place_of(npc, {key}),
                          fmt::format("{} {}", quote(work.symbols.name(symbol)), fault));
    };
    for (const Drop& worn : npc.wears) {
        if (const ItemKind* item = sections.items.find(worn.item);
            item && !item->slot && !sections.items.draft_of(*item).faulty) {
            complain("wears", worn.item.symbol, R"(can't be worn or wielded; put it in "loot")");
        }
    }
    const RoomPlan* first = nullptr;
    for (const Id<RoomPlan> id : npc.patrol) {
        const RoomPlan* room = sections.rooms.find(id);
        first = first ? first : room;
        if (room && (room->area != first->area || room->flags.has(RoomFlag::NoNpcs))) {
            complain("patrol", id.symbol,
                     room->area == first->area
                         ? "forbids NPCs"
                         : "is not in the same area as the rest of the patrol");
        }
    }
}

void check_item_abilities(Sections& sections, Workspace& work) {
    for (const ItemKind& item : sections.items.entries) {
        const Ability* ability = item.use ? sections.abilities.find(item.use->ability) : nullptr;
        if (ability && ability->telegraph) {
            work.reader.error(sections.items.place_of(item, {"use", "ability"}),
                              "only an NPC can use an ability that has a telegraph");
        }
    }
}

} // namespace

void check_entries(Sections& sections, Workspace& work) {
    check_effect_chains(sections.effects, work);
    check_weapon_classes(sections, work);
    check_quests(sections, work);
    check_walkthroughs(sections, work);
    check_there_is_a_class(sections, work);
    check_named_ways(sections, work);
    check_disabled_commands(sections, work);
    check_item_abilities(sections, work);
    for (const NpcKind& npc : sections.npcs.entries) {
        check_npc(npc, sections, work);
    }
}

} // namespace ninefold::content
