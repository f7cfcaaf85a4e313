// Triggers and actions that can't work where they stand, and doors and variables that none works.

#include "sections.hpp"

#include "ninefold/text/words.hpp"

#include <fmt/core.h>

#include <set>
#include <tuple>
#include <unordered_map>

namespace ninefold::content {
namespace {

/// What is known of where a list of actions will run.
struct Setting {
    enum class Bearer : std::uint8_t { place, npc, item, other };
    /// Whether a `refuse` is looked for here.
    enum class Refusal : std::uint8_t { works, nothing_to_refuse, too_deep, after_wait };

    Bearer bearer = Bearer::other;
    bool has_actor = true;
    bool has_target = true;
    Refusal refusal = Refusal::nothing_to_refuse;
    /// Null when it could be any.
    const RoomPlan* room = nullptr;

    auto operator<=>(const Setting&) const = default;
};

using Bearer = Setting::Bearer;
using Refusal = Setting::Refusal;

bool has_target(EnumSet<Cue> on) {
    on.remove(Cue::Timer);
    on.remove(Cue::FightEnd);
    return !on.empty();
}

template <class Kind>
constexpr Bearer bearer_for = std::is_same_v<Kind, NpcKind>    ? Bearer::npc
                              : std::is_same_v<Kind, ItemKind> ? Bearer::item
                                                               : Bearer::other;

class TriggerCheck {
public:
    TriggerCheck(Sections& sections, Workspace& work) : sections_(sections), work_(work) {}

    template <class Kind>
    void check_entry(const Kind& entry) {
        if constexpr (std::is_same_v<Kind, RoomPlan>) {
            check_all(entry.triggers,
                      {.bearer = Bearer::place, .has_actor = false, .room = &entry});
        } else if constexpr (std::is_same_v<Kind, Area>) {
            check_all(entry.triggers, {.bearer = Bearer::place, .has_actor = false});
        } else if constexpr (std::is_same_v<Kind, Ability>) {
            check_list(entry.action_list.actions, {});
        } else if constexpr (requires { entry.traits; }) {
            check_all(entry.traits.triggers, {.bearer = bearer_for<Kind>});
        }
        if constexpr (std::is_same_v<Kind, ItemKind>) {
            check_item(entry);
        } else if constexpr (requires { entry.tactics; }) {
            for (const Tactic& tactic : entry.tactics) {
                check_list(tactic.actions, {.bearer = Bearer::npc});
            }
        }
    }

    /// A routine is checked as it would run in each setting, but not from within another, since a
    /// chain of them can be of any length.
    void check_routines() {
        while (!routines_.empty()) {
            const auto [actions, setting] = routines_.back();
            routines_.pop_back();
            check_list(*actions, setting);
        }
    }

private:
    void warn(Place place, const std::string& message) {
        if (warned_.emplace(place.source, place.offset).second) {
            work_.report.warning(place, message);
        }
    }

    [[nodiscard]] Place place_of(const Trigger& trigger, std::string_view key) const {
        return work_.reader.triggers.at({trigger.origin.file, trigger.origin.line, trigger.key})
            ->find(key)
            ->place;
    }

    void check_item(const ItemKind& item) {
        if (item.use) {
            check_list(item.use->action_list.actions, {});
        }
        for (const Trigger& trigger : item.traits.triggers) {
            for (const Cue cue : values_of<Cue>) {
                const bool must_be_worn = cue == Cue::Wear || cue == Cue::Remove ||
                                          (!is_an_act(cue) && cue != Cue::Timer);
                if (trigger.on.has(cue) && must_be_worn && !item.slot && !trigger.under_procs) {
                    warn(place_of(trigger, "on"),
                         fmt::format("{} never comes to an item that can't be worn or wielded",
                                     quote(name_of(cue))));
                }
            }
        }
    }

    void check_all(const std::vector<Trigger>& triggers, Setting setting) {
        for (const Trigger& trigger : triggers) {
            check_events(trigger, setting);
            setting.has_target = trigger.all_foes || has_target(trigger.on);
            setting.refusal =
                trigger.on.has_any(refusable_cues) ? Refusal::works : Refusal::nothing_to_refuse;
            for (const ActionList& outcome : trigger.one_of) {
                check_list(outcome.actions, setting);
            }
        }
    }

    void check_events(const Trigger& trigger, const Setting& setting) {
        if (!setting.has_actor && (trigger.on.has_any(proc_cues) || trigger.on.has(Cue::Health))) {
            warn(place_of(trigger, "on"), "a room or an area has no swings, spells or health; put "
                                          "this on an NPC, an item or an effect");
        }
        if (!setting.has_actor && trigger.all_foes) {
            warn(place_of(trigger, "all_foes"),
                 R"(a room or an area has no foes; use an "each" action)");
        }
        const Way way = trigger.filters.direction;
        if (way && setting.room && !setting.room->exits[way].to && !trigger.on.has(Cue::Enter)) {
            warn(place_of(trigger, "direction"),
                 "this room has no exit " + std::string(way.name()));
        }
        for (const std::string& verb : trigger.filters.verbs) {
            if (std::ranges::count(reserved_verbs, verb) > 0) {
                warn(place_of(trigger, "verbs"), "no trigger can take over " + quote(verb));
            }
        }
    }

    /// Gives the setting of whatever follows the list.
    Setting check_list(const Actions& actions, Setting setting) {
        if (actions.empty()) {
            return setting;
        }
        const auto [known, is_new] = checked_.try_emplace({actions.list.get(), setting}, setting);
        for (std::size_t index = 0; is_new && index < actions.size(); ++index) {
            const Action& action = actions.at(index);
            const Place place = work_.reader.place_of(actions, index);
            if (action.is<Refuse>() && setting.refusal == Refusal::after_wait) {
                work_.reader.error(
                    place, R"("refuse" can't come after a "wait": the act is over by then)");
            } else if (const std::string why = obstacle(action, setting); !why.empty()) {
                warn(place, fmt::format("{} can't work here: {}", quote(action.kind().word), why));
            }
            if (check_inside(action, setting) || action.is<Wait>()) {
                known->second.refusal = setting.refusal = Refusal::after_wait;
            }
        }
        return known->second;
    }

    /// Says whether what follows the action may have waited for it.
    bool check_inside(const Action& action, Setting inner) {
        if (!action.is<If>() && inner.refusal == Refusal::works) {
            inner.refusal = Refusal::too_deep;
        }
        inner.has_actor = inner.has_actor || action.is<AsNpc>();
        inner.has_target = inner.has_target || action.is<ForEach>();
        if (action.is<AsNpc>()) {
            inner.bearer = Bearer::npc;
        } else if (const auto* elsewhere = action.as<InRoom>()) {
            inner.room = sections_.rooms.find(elsewhere->room);
        } else if (const auto* run = action.as<RunRoutine>()) {
            // Any number of rooms may share it, so it is not checked against each one's doors.
            inner.room = nullptr;
            routines_.emplace_back(&sections_.routines.find(run->routine)->actions, inner);
        }
        bool waits = false;
        for (const Actions* list : action.inner_lists()) {
            waits = check_list(*list, inner).refusal == Refusal::after_wait || waits;
        }
        return waits && !action.is<ForEach>();
    }

    static std::string obstacle(const Action& action, const Setting& setting) {
        const ActionKind& kind = action.kind();
        const bool on_self = kind.is(ActionKind::falls_on_someone) && action.on == Recipient::Self;
        const bool on_target =
            (kind.is(ActionKind::falls_on_someone) && !on_self) || action.is<Attack>();
        if ((on_self || kind.is(ActionKind::needs_actor)) && !setting.has_actor) {
            return R"(a room or an area is no actor; put it inside an "as" action that names an NPC)";
        }
        if (on_target && !setting.has_target) {
            return setting.has_actor
                       ? R"(this event has no target; write "on": "self", or use "each")"
                       : R"(this event has no target; put it inside an "each" action)";
        }
        if (action.is<Refuse>() && setting.refusal != Refusal::works) {
            return setting.refusal == Refusal::too_deep
                       ? R"(it must stand in the trigger's own "actions", or in an "if" there)"
                       : "there is no act here that can be refused";
        }
        const auto* door = action.as<SetDoor>();
        if (door && setting.room && !setting.room->exits[door->direction].door) {
            return fmt::format("this room has no door {}", door->direction.name());
        }
        const auto* remove = action.as<Remove>();
        if (remove && !remove->npc && !remove->item && setting.bearer != Bearer::npc &&
            setting.bearer != Bearer::item) {
            return R"(no NPC or item bears it, so it needs "npc" or "item")";
        }
        return {};
    }

    Sections& sections_;
    Workspace& work_;

    std::map<std::pair<const void*, Setting>, Setting> checked_;
    std::vector<std::pair<const Actions*, Setting>> routines_;
    std::set<std::pair<const Source*, std::size_t>> warned_;
};

/// It goes by direction alone, since an NPC's or an item's trigger can run in any room.
void warn_of_sealed_doors(Sections& sections, Workspace& work) {
    std::set<Way> opened;
    for_each_action<SetDoor>(work, [&](const SetDoor& door) {
        if (door.state == Latch::Open || door.state == Latch::Closed) {
            opened.insert(door.direction);
        }
    });
    for (const RoomPlan& room : sections.rooms.entries) {
        for (const Exit& exit : room.exits) {
            const Door* door = exit.door.get();
            if (door && !door->is_inside && !opened.contains(exit.way) &&
                !opened.contains(exit.comes_from()) &&
                (door->lock.starts == Latch::Barred ||
                 (door->lock.starts == Latch::Locked && !door->lock.key &&
                  !door->lock.pick_level))) {
                work.report.warning(
                    sections.rooms.place_of(room, {"exits", exit.way.name(), "door", "starts"}),
                    R"(nothing opens this door; give it a "key", or a trigger with a "door" action)");
            }
        }
    }
}

} // namespace

void check_triggers(Sections& sections, Workspace& work) {
    TriggerCheck check(sections, work);
    for_each_table(
        [&](const auto& section) {
            for (const auto& entry : section.entries) {
                check.check_entry(entry);
            }
        },
        sections);
    check.check_routines();
    warn_of_sealed_doors(sections, work);
}

void warn_of_idle_variables(Sections& sections, Workspace& work) {
    struct Uses {
        int all = 0;
        int sets = 0;
    };
    std::unordered_map<std::uint32_t, Uses> uses;
    for (const auto& [noun, symbol] : work.reader.mentions) {
        if (noun == words_for<Variable>.noun) {
            ++uses[symbol].all;
        }
    }
    for_each_action<SetVariable>(work,
                                 [&](const SetVariable& set) { ++uses[set.variable.symbol].sets; });
    for (const Variable& variable : sections.variables.entries) {
        const auto [all, sets] = uses[variable.id.symbol];
        if (sets == 0 || sets == all) {
            const char* const lack = sets > 0 ? "read" : "set";
            work.report.warning(sections.variables.place_of(variable),
                                fmt::format("variable {} is never {}",
                                            quote(work.symbols.name(variable.id.symbol)),
                                            all == 0 ? "set or read" : lack));
        }
    }
}

} // namespace ninefold::content
