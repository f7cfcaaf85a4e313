#include "conversion.hpp"
#include "prose.hpp"

namespace ninefold::diku {

namespace {

/// Null unless all that the quest names was imported.
Json step_of(const Conversion& conversion, const Quest& quest) {
    const World& world = conversion.world;
    const bool is_kill = quest.type == "kill_mob";
    const bool is_fetch = quest.type == "find_item" || quest.type == "return_item";
    const Record* target = is_fetch                              ? find(world.items, quest.target)
                           : is_kill || quest.type == "find_mob" ? find(world.npcs, quest.target)
                           : quest.type == "find_room"
                               ? static_cast<const Record*>(find(world.rooms, quest.target))
                               : nullptr;
    if (!target || !world.npcs.contains(quest.giver)) {
        return nullptr;
    }
    Json step = keyed(is_kill                    ? "kill"
                      : is_fetch                 ? "fetch"
                      : quest.type == "find_mob" ? "talk"
                                                 : "visit",
                      conversion.id_of(*target, quest.area));
    if (quest.count > 1 && (is_kill || is_fetch)) {
        step["count"] = std::min(quest.count, 1000);
    }
    const std::string name = one_line(quest.name, world.family);
    step["hint"] = name.empty() ? "Do as you were asked." : name;
    return step;
}

} // namespace

Json write_quest(const Conversion& conversion, const Quest& quest) {
    const World& world = conversion.world;
    Json step = step_of(conversion, quest);
    if (step.is_null()) {
        conversion.report.left_out("a quest of a kind with no match, or for something not imported",
                                   quest.place, quest.type);
        return nullptr;
    }
    conversion.report.approximated("a quest, which has no time limit and pays by its level",
                                   quest.place);
    Json entry{{"id", std::to_string(quest.vnum)},
               {"name", step["hint"]},
               {"giver", conversion.id_of(world.npcs.at(quest.giver), quest.area)},
               {"level", conversion.level(quest.level)},
               {"worth", conversion.mapping["quest_worth"]}};
    put(entry, "description", prose(quest.offer, world.family));
    const Quest* before = quest.after < quest.vnum ? find(world.quests, quest.after) : nullptr;
    if (before && !step_of(conversion, *before).is_null()) {
        entry["after"] = list_of(conversion.id_of(*before, quest.area));
    }
    entry["steps"] = list_of(std::move(step));
    put(entry, "thanks", prose(quest.thanks, world.family));
    if (world.items.contains(quest.reward)) {
        entry["rewards"] = conversion.item_ids({quest.reward}, quest.area);
    }
    return entry;
}

} // namespace ninefold::diku
