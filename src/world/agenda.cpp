#include "ninefold/world/world.hpp"

namespace ninefold::world {

void Task::run(World& world) const {
    if (const std::optional<Present> present = find_present(world, subjects_)) {
        Chain own = chain_.when == world.now ? chain_ : Chain{.when = world.now};
        ++own.hops;
        const Chain outer = std::exchange(world.agenda.chain, own);
        kind_->run(world, *present, work_);
        world.agenda.chain = outer;
    }
}

void run_round_reactions(World& world) {
    std::deque<Task>& queue = world.agenda.in_round;
    while (!queue.empty()) {
        const Task task = std::move(queue.front());
        queue.pop_front();
        task.run(world);
    }
}

} // namespace ninefold::world
