#include "handlers.hpp"

#include "ninefold/play/movement.hpp"
#include "ninefold/play/posture.hpp"
#include "ninefold/play/timed_actions.hpp"

namespace ninefold::commands {

using content::Direction;
using world::Posture;
using world::TimedAction;

void do_north(const Context& context, std::string_view /*words*/) {
    play::walk(context.world, context.actor, Direction::North);
}

void do_east(const Context& context, std::string_view /*words*/) {
    play::walk(context.world, context.actor, Direction::East);
}

void do_south(const Context& context, std::string_view /*words*/) {
    play::walk(context.world, context.actor, Direction::South);
}

void do_west(const Context& context, std::string_view /*words*/) {
    play::walk(context.world, context.actor, Direction::West);
}

void do_up(const Context& context, std::string_view /*words*/) {
    play::walk(context.world, context.actor, Direction::Up);
}

void do_down(const Context& context, std::string_view /*words*/) {
    play::walk(context.world, context.actor, Direction::Down);
}

void do_stand(const Context& context, std::string_view /*words*/) {
    play::take_posture(context.world, context.actor, Posture::Standing);
}

void do_sit(const Context& context, std::string_view /*words*/) {
    play::take_posture(context.world, context.actor, Posture::Sitting);
}

void do_rest(const Context& context, std::string_view /*words*/) {
    play::take_posture(context.world, context.actor, Posture::Resting);
}

void do_sleep(const Context& context, std::string_view /*words*/) {
    play::take_posture(context.world, context.actor, Posture::Sleeping);
}

void do_recall(const Context& context, std::string_view /*words*/) {
    play::begin_timed_action(context.world, context.actor, TimedAction::Recall);
}

void do_hide(const Context& context, std::string_view /*words*/) {
    play::begin_timed_action(context.world, context.actor, TimedAction::Hide);
}

void do_dress(const Context& context, std::string_view /*words*/) {
    play::begin_timed_action(context.world, context.actor, TimedAction::Dress);
}

void do_undress(const Context& context, std::string_view /*words*/) {
    play::begin_timed_action(context.world, context.actor, TimedAction::Undress);
}

void do_sneak(const Context& context, std::string_view /*words*/) {
    play::toggle_sneaking(context.world, context.actor);
}

} // namespace ninefold::commands
