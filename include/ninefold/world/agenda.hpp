#pragma once

#include "ninefold/core/timer_queue.hpp"
#include "ninefold/world/subjects.hpp"

#include <any>
#include <deque>
#include <string_view>
#include <type_traits>

namespace ninefold::world {

/// A timer or a reaction. Its work is a plain struct, declared in whichever module does it:
///
///     struct Respawn {
///         static constexpr std::string_view name = "respawn";
///         Id<content::NpcKind> npc;
///         void run(World& world, const Present& present) const;
///     };
///
/// Nothing is ever cancelled, so `run` checks that its work still applies.
class Task {
public:
    template <class Work>
    Task(const Subjects& subjects, const Work& work)
        : subjects_(subjects), kind_(&kind_of<Work>), work_(work) {
        static_assert(std::is_aggregate_v<Work> && std::is_trivially_copyable_v<Work>,
                      "a task is plain data, never a closure");
    }

    /// It does nothing if a subject has gone.
    void run(World& world) const {
        if (const std::optional<Present> present = find_present(world, subjects_)) {
            kind_->run(world, *present, work_);
        }
    }

    [[nodiscard]] std::string_view name() const { return kind_->name; }
    [[nodiscard]] const Subjects& subjects() const { return subjects_; }

private:
    struct Kind {
        std::string_view name;
        void (*run)(World&, const Present&, const std::any&);
    };

    template <class Work>
    static constexpr Kind kind_of{Work::name,
                                  [](World& world, const Present& present, const std::any& work) {
                                      std::any_cast<Work>(&work)->run(world, present);
                                  }};

    Subjects subjects_;
    const Kind* kind_;
    std::any work_;
};

/// Everything that the world has yet to do.
struct Agenda {
    /// Queues a reaction, to run once the present command, round or timer is over.
    void soon(const Subjects& subjects, const auto& work) {
        reactions.emplace_back(subjects, work);
    }

    /// Sets a timer. One that is already due runs after the reactions.
    void at(Instant due, const Subjects& subjects, const auto& work) {
        timers.add(due, {subjects, work});
    }

    std::deque<Task> reactions;
    TimerQueue<Task> timers;
};

} // namespace ninefold::world
