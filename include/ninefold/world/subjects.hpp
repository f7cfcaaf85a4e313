#pragma once

#include "ninefold/core/fields.hpp"
#include "ninefold/world/room.hpp"

#include <optional>
#include <utility>
#include <vector>

namespace ninefold::world {

class World;

/// Those whom some waiting work is about. Any may be left empty.
struct Subjects {
    /// With a room, the actor and the target must still be in it.
    Id<content::RoomPlan> room;
    CharacterHandle actor;
    CharacterHandle target;
    /// An item that the actor must still wear or wield.
    Uid equipped = 0;

    NINEFOLD_FIELDS(room, actor, target, equipped)
};

/// The subjects, found again when their work's turn has come. Those that were named are not null.
struct Present {
    Room* room = nullptr;
    Character* actor = nullptr;
    Character* target = nullptr;
    Item* equipped = nullptr;
};

/// Nothing if any subject has gone. Waiting work gets its subjects only from here, so it can't act
/// on someone who has since left, or with something that has since been put away.
std::optional<Present> find_present(World& world, const Subjects& subjects);

/// Reactions that wait for one point in a round.
template <class Work>
class ReactionQueue {
public:
    void add(const Subjects& subjects, Work work) {
        constexpr std::size_t usual_most = 4;
        waiting_.reserve(usual_most);
        waiting_.emplace_back(subjects, std::move(work));
    }

    [[nodiscard]] bool empty() const { return waiting_.empty(); }

    /// Calls `run(present, work)` for each whose subjects are there, and for any that those add.
    template <class Run>
    void run_all(World& world, const Run& run) {
        while (!empty()) {
            for (const auto& [subjects, work] : std::exchange(waiting_, {})) {
                if (const std::optional<Present> present = find_present(world, subjects)) {
                    run(*present, work);
                }
            }
        }
    }

private:
    std::vector<std::pair<Subjects, Work>> waiting_;
};

} // namespace ninefold::world
