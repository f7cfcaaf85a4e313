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

std::map<std::string_view, Task::TimerKind>& Task::timer_kinds() {
    static std::map<std::string_view, TimerKind> kinds;
    return kinds;
}

bool Task::enrol(const TimerKind& timer) noexcept {
    const bool is_new = timer_kinds().emplace(timer.kind->name, timer).second;
    assert(is_new && "no two kinds of timer may have one name");
    return is_new;
}

void Task::write_to(ArchiveWriter& archive) const {
    archive.begin_list(4);
    archive(kind_->name, subjects_, chain_);
    timer_kinds().at(kind_->name).write(archive, work_);
}

void Task::read_from(ArchiveReader& archive) {
    std::string name;
    archive.begin_list_of(4);
    archive(name, subjects_, chain_);
    const auto timer = timer_kinds().find(name);
    if (timer == timer_kinds().end()) {
        throw UnreadableArchive("this program has no timer called \"" + name + '"');
    }
    kind_ = timer->second.kind;
    work_ = timer->second.read(archive);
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
