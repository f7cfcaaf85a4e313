#include "arguments.hpp"
#include "exits.hpp"
#include "handlers.hpp"
#include "targets.hpp"

#include "ninefold/play/containers.hpp"
#include "ninefold/play/locks.hpp"
#include "ninefold/play/timed_actions.hpp"
#include "ninefold/play/ways.hpp"
#include "ninefold/text/words.hpp"

namespace ninefold::commands {

using content::Exit;

namespace {

/// A secret door answers to its direction or its own name, but not to the bare word "door".
std::vector<const Exit*> doors_named(const Context& context, std::string_view words) {
    const content::RoomPlan& plan = context.world.plan_of(context.actor);
    std::vector<const Exit*> doors;
    for (const Exit& exit : plan.exits) {
        if (exit.door && play::exists_for(context.world, context.actor, plan, exit) &&
            (play::is_apparent(context.world, context.actor, plan, exit) ||
             !text::abbreviates(words, "door"))) {
            doors.push_back(&exit);
        }
    }
    if (const auto direction = words.size() == 1 ? direction_in(words) : std::nullopt) {
        std::erase_if(doors, [&](const Exit* exit) { return exit->way != *direction; });
        return doors;
    }
    return Selector{words}.select(doors, [&](const Exit* exit) {
        Keywords keywords = keywords_of(*exit);
        keywords.insert(keywords.end(), exit->door->keywords.begin(), exit->door->keywords.end());
        return keywords;
    });
}

/// With no words, or just "lock", it is the first door that shows and every container.
std::vector<world::Busy> locks_named(const Context& context, std::string_view words) {
    const bool any = words.empty() || text::same_word(words, "lock");
    std::vector<world::Busy> jobs;
    for (const Exit* exit : doors_named(context, any ? "door" : words)) {
        jobs.push_back({.action = world::TimedAction::Pick, .way = exit->way});
    }
    for (const world::Item* item : select_containers(context, Selector{any ? "all" : words})) {
        if (context.world.kind_of(*item).container) {
            jobs.push_back({.action = world::TimedAction::Pick, .item = item->uid});
        }
    }
    return jobs;
}

void work_lock(const Context& context, std::string_view words, play::LockAction how) {
    if (!has_words(context, words, "lock.what"_msg)) {
        return;
    }
    const std::vector<const Exit*> doors = doors_named(context, words);
    for (const Exit* exit : doors) {
        play::work_door(context.world, context.edit_actor(), *exit, how);
    }
    if (!doors.empty()) {
        return;
    }
    const Items items = select_containers(context, Selector{words});
    for (world::Item* item : items) {
        play::work_lid(context.world, context.edit_actor(), *item, how);
    }
    if (items.empty()) {
        context.say("lock.not_here"_msg);
    }
}

} // namespace

void do_open(const Context& context, std::string_view words) {
    work_lock(context, words, play::LockAction::Open);
}

void do_close(const Context& context, std::string_view words) {
    work_lock(context, words, play::LockAction::Close);
}

void do_lock(const Context& context, std::string_view words) {
    work_lock(context, words, play::LockAction::Lock);
}

void do_unlock(const Context& context, std::string_view words) {
    work_lock(context, words, play::LockAction::Unlock);
}

void do_pick(const Context& context, std::string_view words) {
    const std::vector<world::Busy> jobs = locks_named(context, words);
    const auto possible = std::ranges::find_if(jobs, [&](const world::Busy& job) {
        return !play::picking_refusal(context.world, context.edit_actor(), job);
    });
    if (jobs.empty()) {
        context.miss(words.empty() ? "lock.what"_msg : "lock.not_here"_msg);
    } else if (possible != jobs.end() || !context.answered) {
        play::begin_timed_action(context.world, context.edit_actor(),
                                 possible == jobs.end() ? jobs.front() : *possible);
    }
}

void do_search(const Context& context, std::string_view /*words*/) {
    play::search(context.world, context.actor);
}

void do_put(const Context& context, std::string_view words) {
    const auto [thing, place] = split_at(words, "in");
    const Selector where{place};
    if (!has_words(context, place, "container.put_what"_msg) || !is_single(context, where)) {
        return;
    }
    const Items containers = select_containers(context, where);
    if (containers.empty()) {
        context.say("item.not_here"_msg);
        return;
    }
    if (context.world.refused(
            play::container_refusal(context.world, context.actor, *containers[0]))) {
        return;
    }
    const world::Uid container = containers[0]->uid;
    const Selector what = Selector::with_count(thing);
    for (const world::Uid item : uids_of(find_carried_items(context, what))) {
        if ((item != container || !what.is_all()) &&
            !play::put_in(context.world, context.edit_actor(), item, container)) {
            return;
        }
    }
}

} // namespace ninefold::commands
