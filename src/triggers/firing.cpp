// Which triggers run for an occasion, and whether they refuse it.

#include "firing.hpp"

#include "world_changes.hpp"

#include "ninefold/combat/script.hpp"
#include "ninefold/combat/trace.hpp"
#include "ninefold/text/words.hpp"
#include "ninefold/triggers/triggers.hpp"

#include <algorithm>

namespace ninefold::triggers {
namespace {

using content::Cue;
using content::Trigger;
using world::Firing;
using world::Occasion;
using world::World;

bool has_verb(const Trigger& trigger, std::string_view verb) {
    return std::ranges::any_of(trigger.filters.verbs,
                               [&](const std::string& own) { return text::same_word(own, verb); });
}

/// One that is not for the occasion at all is not even traced.
bool is_for(const Trigger& trigger, const Bearer& bearer, const Occasion& occasion) {
    const content::Filters& filters = trigger.filters;
    const Id<content::Effect> effect = filters.effect ? filters.effect : bearer.effect;
    const auto is_own = [&](std::string_view verb) { return has_verb(trigger, verb); };
    return trigger.on.has(occasion.cue) &&
           (!content::is_an_act(occasion.cue) ||
            filters.by != (occasion.npc ? content::Doers::Players : content::Doers::Npcs)) &&
           (occasion.cue != Cue::Command || std::ranges::any_of(occasion.verbs, is_own)) &&
           (!occasion.effect || !effect || effect == occasion.effect) &&
           (occasion.cue != Cue::Health ||
            (occasion.health_before >= filters.below && occasion.health_after < filters.below));
}

/// The key of the first filter that the occasion does not pass; empty if it passes all.
std::string_view failed_filter(const content::Filters& filters, const Occasion& occasion) {
    const Cue cue = occasion.cue;
    if (!filters.words.empty() && (cue == Cue::Say || cue == Cue::Command)) {
        const std::string spoken = content::spaced_words(occasion.words);
        if (std::ranges::none_of(filters.words, [&](const std::string& words) {
                return spoken.find(words) != std::string::npos;
            })) {
            return "words";
        }
    }
    const bool has_way = cue == Cue::Enter || cue == Cue::Leave || cue == Cue::Open;
    const bool has_item = content::item_cues.has(cue) || cue == Cue::Open;
    const bool is_step = cue == Cue::QuestStep;
    const std::initializer_list<std::pair<std::string_view, bool>> failures{
        {"direction", has_way && filters.direction && filters.direction != occasion.direction},
        {"item", has_item && filters.item && filters.item != occasion.item_kind},
        {"coins", cue == Cue::Give && (occasion.coins < filters.coins ||
                                       (occasion.coins > 0 && filters.coins == 0))},
        {"npc", filters.npc && filters.npc != occasion.npc},
        {"social", cue == Cue::Social && filters.social && filters.social != occasion.social},
        {"quest", is_step && filters.quest && filters.quest != occasion.quest},
        {"step", is_step && filters.step != 0 && filters.step != occasion.step}};
    const auto* failure =
        std::ranges::find(failures, true, &std::pair<std::string_view, bool>::second);
    return failure == failures.end() ? std::string_view{} : failure->first;
}

/// Decides now each `refuse`, and each `if` that has one inside. The rest is left as it is.
void choose_stretches(World& world, const content::Actions& actions, Firing& firing) {
    std::size_t from = 0;
    const auto keep_until = [&](std::size_t to) {
        if (const std::size_t start = std::exchange(from, to + 1); start < to) {
            firing.stretches.push_back({actions.key, start, to, firing.roles});
        }
    };
    for (std::size_t next = 0; next < actions.size(); ++next) {
        const content::Action& action = actions.at(next);
        const auto* branch = action.as<content::If>();
        if (branch ? !holds_any<content::Refuse>(branch->then) &&
                         !holds_any<content::Refuse>(branch->otherwise)
                   : !action.is<content::Refuse>()) {
            continue;
        }
        keep_until(next);
        if (!world.dice().chance(rules::Roll::Action, action.chance.at(firing.power))) {
            continue;
        }
        const combat::Unmet unmet =
            branch ? combat::first_unmet(world, *branch->when, firing.roles, &world.dice())
                   : combat::Unmet{};
        if (combat::is_traced(world, firing.roles.room)) {
            const std::string answer =
                unmet ? combat::describe(world, unmet, firing.roles) : "it holds";
            combat::trace(world, firing.roles.room, firing.trigger->origin,
                          branch ? "if: " + answer : "does refuse");
        }
        if (branch) {
            firing.relies_on_conditions = true;
            choose_stretches(world, unmet ? branch->otherwise : branch->then, firing);
        } else {
            firing.refuses = true;
        }
    }
    keep_until(actions.size());
}

/// A condition that was judged before one act must not be relied on for the next, as `drop all`
/// would, before its actions have had their turn. So it counts as waiting, whoever bears it.
world::TriggerUse queued_use(const Firing& firing) {
    return {.trigger = firing.trigger->key, .target = firing.roles.target};
}

bool is_waiting(const World& world, const Trigger& trigger, const world::Roles& roles) {
    return std::ranges::any_of(
        std::array{roles.self, world::Self{}}, [&](const world::Self& bearer) {
            const auto found = world.triggers.busy.find({trigger.key, bearer, roles.target});
            return found != world.triggers.busy.end() && found->second > world.now;
        });
}

bool explains_itself(const Firing& firing) {
    using namespace content;
    return !firing.outcome->message.empty() ||
           holds_any<ShowMessage, Say, Emote, OneOf, RunRoutine>(firing.outcome->actions);
}

std::vector<Firing> firings_for(World& world, const std::vector<Bearer>& bearers,
                                const Occasion& occasion) {
    std::vector<Firing> firings;
    for (const Bearer& bearer : bearers) {
        bool claimed = false;
        for (const Trigger& trigger : *bearer.triggers) {
            if (!is_for(trigger, bearer, occasion)) {
                continue;
            }
            if (claimed && trigger.filters.otherwise) {
                combat::trace(world, occasion.room, trigger.origin,
                              "not run: a trigger before it was for this");
                continue;
            }
            claimed = claimed || (!trigger.filters.otherwise &&
                                  failed_filter(trigger.filters, occasion).empty());
            if (std::optional<Firing> firing = consider(world, bearer, trigger, occasion)) {
                firings.push_back(std::move(*firing));
            }
        }
    }
    return firings;
}

struct RunFirings {
    static constexpr std::string_view name = "trigger";
    std::uint64_t number = 0;

    void run(World& world, const world::Present& /*present*/) const {
        const auto firings = world.triggers.firings.extract(number);
        for (const Firing& firing : firings.mapped()) {
            world.triggers.busy.erase(queued_use(firing));
            combat::run_trigger(world, firing, change_world);
        }
    }
};

void queue(World& world, const Occasion& act, std::vector<Firing> firings) {
    for (const Firing& firing : firings) {
        if (firing.relies_on_conditions) {
            world.triggers.busy[queued_use(firing)] = world.now + Duration{1};
        }
    }
    const std::uint64_t number = world.triggers.next_number++;
    world.triggers.firings[number] = std::move(firings);
    world.agenda.soon({.room = act.room}, RunFirings{number});
}

} // namespace

std::optional<Firing> consider(World& world, const Bearer& bearer, const Trigger& trigger,
                               const Occasion& occasion) {
    const bool is_traced = combat::is_traced(world, occasion.room);
    if (const std::string_view key = failed_filter(trigger.filters, occasion); !key.empty()) {
        if (is_traced) {
            combat::trace(world, occasion.room, trigger.origin,
                          "not run: " + combat::describe(world, {key}, bearer.roles));
        }
        return std::nullopt;
    }
    // A guard that is busy still guards.
    const bool waiting = is_waiting(world, trigger, bearer.roles);
    if (waiting) {
        combat::trace(world, occasion.room, trigger.origin, "is waiting, so it can only refuse");
        if (std::ranges::none_of(trigger.one_of, content::holds_any<content::Refuse>,
                                 &content::ActionList::actions)) {
            return std::nullopt;
        }
    }
    Firing firing{
        &trigger,
        combat::roll_trigger(world, trigger, bearer.roles, trigger.chance.at(bearer.power)),
        bearer.roles, bearer.power};
    if (!firing.outcome) {
        return std::nullopt;
    }
    firing.relies_on_conditions = trigger.when != nullptr;
    choose_stretches(world, firing.outcome->actions, firing);
    firing.only_refuses = waiting;
    return waiting && !firing.refuses ? std::nullopt : std::optional{std::move(firing)};
}

bool is_heard(const World& world, const world::Character& doer, Cue cue) {
    return !bearers_for(world, {cue, doer.room, doer.handle}).empty();
}

world::Verdict judge(World& world, const Occasion& act) {
    const std::vector<Bearer> bearers = bearers_for(world, act);
    if (bearers.empty()) [[likely]] {
        return {};
    }
    std::vector<Firing> firings = firings_for(world, bearers, act);
    if (act.needs_welcome && std::ranges::none_of(firings, [&](const Firing& one) {
            return one.roles.actor == act.other;
        })) {
        return {};
    }
    world::Verdict verdict{.refused = std::ranges::any_of(firings, &Firing::refuses)};
    verdict.verb_known =
        !act.verbs.empty() && std::ranges::any_of(bearers, [&](const Bearer& bearer) {
            return std::ranges::any_of(*bearer.triggers, [&](const Trigger& one) {
                return has_verb(one, act.verbs.front());
            });
        });
    std::erase_if(firings, [](const Firing& firing) { return firing.only_refuses; });
    verdict.answered = !firings.empty();
    if (verdict.refused && std::ranges::none_of(firings, explains_itself)) {
        world.tell(world.characters.peek(act.subject), "trigger.refused"_msg);
    }
    if (verdict.answered) {
        queue(world, act, std::move(firings));
    }
    return verdict;
}

void AnswerOccasion::run(World& world, const world::Present& /*present*/) const {
    for (const Firing& firing : firings_for(world, bearers_for(world, occasion), occasion)) {
        // A guard has nothing to say of a leaving that it could not stop, such as a recall.
        const bool too_late = firing.refuses && occasion.cue == Cue::Leave;
        if (!firing.only_refuses && !too_late) {
            combat::run_trigger(world, firing, in_round ? nullptr : change_world);
        }
    }
}

} // namespace ninefold::triggers
