#pragma once

#include "ninefold/core/archive_reader.hpp"
#include "ninefold/core/archive_writer.hpp"
#include "ninefold/core/fields.hpp"
#include "ninefold/core/timer_queue.hpp"
#include "ninefold/world/subjects.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <span>
#include <string_view>
#include <type_traits>
#include <vector>

namespace ninefold::world {

/// The triggers that have set one another off. Work that is queued while one runs carries its
/// chain on, so a cycle is noticed even if it goes by way of a quest or an NPC's attack.
struct Chain {
    /// 0 for none.
    std::uint64_t number = 0;
    int depth = 0;
    /// Work that runs any later is no part of it.
    Instant when;
    /// How many tasks in a row have queued one another with no time passing, triggers or not.
    int hops = 0;

    NINEFOLD_FIELDS(number, depth, when, hops)
};

/// A timer or a reaction. Its work is a plain struct, declared in whichever module does it:
///
///     struct Respawn {
///         static constexpr std::string_view name = "respawn";
///         Id<content::NpcKind> npc;
///         void run(World& world, const Present& present) const;
///         NINEFOLD_FIELDS(npc)
///     };
///
/// Nothing is ever cancelled, so `run` checks that its work still applies.
class Task {
public:
    template <class Work>
    Task(const Subjects& subjects, const Work& work, const Chain& chain = {})
        : subjects_(subjects), chain_(chain), kind_(&kind_of<Work>), work_(bytes_of(work)) {
        static_assert(std::is_aggregate_v<Work> && std::is_trivially_copyable_v<Work>,
                      "a task is plain data, never a closure");
    }

    /// For reading one from a snapshot.
    Task() = default;

    /// It does nothing if a subject has gone.
    void run(World& world) const;

    [[nodiscard]] std::string_view name() const { return kind_->name; }
    [[nodiscard]] const Subjects& subjects() const { return subjects_; }

    /// Only a timer outlasts its turn, so only timers are written down. Each is known by its name.
    void write_to(ArchiveWriter& archive) const;
    void read_from(ArchiveReader& archive);

private:
    using Bytes = std::vector<std::byte>;

    struct Kind {
        std::string_view name;
        void (*run)(World&, const Present&, const Bytes&);
    };

    /// None for work with no members, such as a round, which then takes nothing from the heap.
    template <class Work>
    static Bytes bytes_of(const Work& work) {
        const auto bytes = std::as_bytes(std::span(&work, 1));
        return std::is_empty_v<Work> ? Bytes{} : Bytes{bytes.begin(), bytes.end()};
    }

    template <class Work>
    static Work work_in(const Bytes& bytes) {
        Work work{};
        if constexpr (!std::is_empty_v<Work>) {
            std::copy_n(bytes.data(), sizeof work,
                        std::as_writable_bytes(std::span(&work, 1)).data());
        }
        return work;
    }

    template <class Work>
    static constexpr Kind kind_of{Work::name,
                                  [](World& world, const Present& present, const Bytes& work) {
                                      work_in<Work>(work).run(world, present);
                                  }};

    friend struct Agenda;

    struct TimerKind {
        const Kind* kind;
        void (*write)(ArchiveWriter&, const Bytes&);
        Bytes (*read)(ArchiveReader&);
    };

    static std::map<std::string_view, TimerKind>& timer_kinds();
    static bool enrol(const TimerKind& timer) noexcept;

    /// Naming this for a kind of work lists it, as the program starts, among those that can be
    /// read.
    template <class Work>
    static inline const bool is_timer =
        enrol({&kind_of<Work>,
               [](ArchiveWriter& archive, const Bytes& work) { archive(work_in<Work>(work)); },
               [](ArchiveReader& archive) { return bytes_of(archive.take<Work>()); }});

    Subjects subjects_;
    Chain chain_;
    const Kind* kind_ = nullptr;
    Bytes work_;
};

/// Everything that the world has yet to do.
struct Agenda {
    /// Queues a reaction, to run once the present command, round or timer is over.
    void soon(const Subjects& subjects, const auto& work) {
        reactions.emplace_back(subjects, work, chain);
    }

    /// Queues a reaction for the round under way, which runs it in phase 8 or 9.
    void this_round(const Subjects& subjects, const auto& work) {
        in_round.emplace_back(subjects, work, chain);
    }

    /// Sets a timer. One that is already due runs after the reactions.
    /// Any members that it has need a field list.
    template <class Work>
    void at(Instant due, const Subjects& subjects, const Work& work) {
        static_cast<void>(Task::is_timer<Work>);
        timers.add(due, {subjects, work, chain});
    }

    std::deque<Task> reactions;
    std::deque<Task> in_round;
    TimerQueue<Task> timers;
    /// That of the work being done.
    Chain chain;

    NINEFOLD_SOME_FIELDS(timers)
};

/// Does what was queued with `this_round`, and whatever that queues in turn.
void run_round_reactions(World& world);

} // namespace ninefold::world
