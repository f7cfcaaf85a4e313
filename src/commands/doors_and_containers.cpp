#include "arguments.hpp"
#include "handlers.hpp"
#include "targets.hpp"

#include "ninefold/play/containers.hpp"
#include "ninefold/play/locks.hpp"
#include "ninefold/text/words.hpp"
#include "ninefold/world/doors.hpp"

namespace ninefold::commands {

using content::Direction;

namespace {

/// A secret door answers to its direction or its own name, but not to the bare word "door".
std::vector<Direction> doors_named(const Context& context, std::string_view words) {
    const content::RoomPlan& plan = context.world.plan_of(context.actor);
    std::vector<Direction> doors;
    for (const Direction direction : values_of<Direction>) {
        if (plan.exits[direction].door &&
            (is_apparent(context.world, plan, direction) || !text::abbreviates(words, "door"))) {
            doors.push_back(direction);
        }
    }
    if (const auto index =
            words.size() == 1 ? choice_in(words, names_of<Direction>) : std::nullopt) {
        std::erase_if(doors, [&](Direction door) { return door != values_of<Direction>[*index]; });
        return doors;
    }
    return Selector{words}.select(doors, [&](Direction direction) {
        Keywords keywords = keywords_from(plan.exits[direction].door->keywords);
        keywords.push_back(name_of(direction));
        return keywords;
    });
}

void work_lock(const Context& context, std::string_view words, play::LockAction how) {
    if (!has_words(context, words, "lock.what"_msg)) {
        return;
    }
    const std::vector<Direction> doors = doors_named(context, words);
    for (const Direction direction : doors) {
        play::work_door(context.world, context.actor, direction, how);
    }
    if (!doors.empty()) {
        return;
    }
    const Items items = select_containers(context, Selector{words});
    for (world::Item* item : items) {
        play::work_lid(context.world, context.actor, *item, how);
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
    const Selector what{thing};
    for (const world::Uid item : uids_of(find_carried_items(context, what))) {
        if ((item != container || !what.is_all()) &&
            !play::put_in(context.world, context.actor, item, container)) {
            return;
        }
    }
}

} // namespace ninefold::commands
