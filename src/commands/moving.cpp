#include "exits.hpp"
#include "handlers.hpp"
#include "targets.hpp"

#include "ninefold/play/movement.hpp"
#include "ninefold/play/posture.hpp"
#include "ninefold/play/timed_actions.hpp"

namespace ninefold::commands {

using content::Direction;
using world::Posture;
using world::TimedAction;

void do_north(const Context& context, std::string_view /*words*/) {
    play::walk(context.world, context.edit_actor(), Direction::North);
}

void do_east(const Context& context, std::string_view /*words*/) {
    play::walk(context.world, context.edit_actor(), Direction::East);
}

void do_south(const Context& context, std::string_view /*words*/) {
    play::walk(context.world, context.edit_actor(), Direction::South);
}

void do_west(const Context& context, std::string_view /*words*/) {
    play::walk(context.world, context.edit_actor(), Direction::West);
}

void do_up(const Context& context, std::string_view /*words*/) {
    play::walk(context.world, context.edit_actor(), Direction::Up);
}

void do_down(const Context& context, std::string_view /*words*/) {
    play::walk(context.world, context.edit_actor(), Direction::Down);
}

void do_northeast(const Context& context, std::string_view /*words*/) {
    play::walk(context.world, context.edit_actor(), Direction::Northeast);
}

void do_northwest(const Context& context, std::string_view /*words*/) {
    play::walk(context.world, context.edit_actor(), Direction::Northwest);
}

void do_southeast(const Context& context, std::string_view /*words*/) {
    play::walk(context.world, context.edit_actor(), Direction::Southeast);
}

void do_southwest(const Context& context, std::string_view /*words*/) {
    play::walk(context.world, context.edit_actor(), Direction::Southwest);
}

void do_enter(const Context& context, std::string_view words) {
    std::vector<const content::Exit*> ways = named_exits_here(context);
    for (const world::Item* item : items_at_hand(context)) {
        const content::Exit* portal = context.world.kind_of(*item).portal.get();
        if (portal && context.world.plan_of(context.actor).exits[portal->way].to != portal->to) {
            ways.push_back(portal);
        }
    }
    if (!words.empty()) {
        ways = Selector{words}.select(ways,
                                      [](const content::Exit* exit) { return keywords_of(*exit); });
    }
    if (ways.size() == 1) {
        play::walk(context.world, context.edit_actor(), *ways.front());
    } else {
        context.miss(words.empty() ? "move.enter_what"_msg : "move.nothing_to_enter"_msg);
    }
}

void do_stand(const Context& context, std::string_view /*words*/) {
    play::take_posture(context.world, context.edit_actor(), Posture::Standing);
}

void do_sit(const Context& context, std::string_view /*words*/) {
    play::take_posture(context.world, context.edit_actor(), Posture::Sitting);
}

void do_rest(const Context& context, std::string_view /*words*/) {
    play::take_posture(context.world, context.edit_actor(), Posture::Resting);
}

void do_sleep(const Context& context, std::string_view /*words*/) {
    play::take_posture(context.world, context.edit_actor(), Posture::Sleeping);
}

void do_recall(const Context& context, std::string_view /*words*/) {
    play::begin_timed_action(context.world, context.edit_actor(), {TimedAction::Recall});
}

void do_hide(const Context& context, std::string_view /*words*/) {
    play::begin_timed_action(context.world, context.edit_actor(), {TimedAction::Hide});
}

void do_dress(const Context& context, std::string_view /*words*/) {
    play::begin_timed_action(context.world, context.edit_actor(), {TimedAction::Dress});
}

void do_undress(const Context& context, std::string_view /*words*/) {
    play::begin_timed_action(context.world, context.edit_actor(), {TimedAction::Undress});
}

void do_sneak(const Context& context, std::string_view /*words*/) {
    play::toggle_sneaking(context.world, context.edit_actor());
}

} // namespace ninefold::commands
