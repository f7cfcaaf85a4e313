#pragma once

#include "ninefold/content/direction.hpp"
#include "ninefold/content/lock.hpp"
#include "ninefold/content/traits.hpp"

#include <algorithm>
#include <memory>

namespace ninefold::content {

struct Door {
    /// As it reads in mid-sentence: "the iron gate".
    std::string name = "the door";
    std::vector<std::string> keywords;
    Lock lock;
    /// While it is shut, its exit is not shown until a player searches.
    bool secret = false;
    /// The way back does not get it too.
    bool one_sided = false;
    /// Filled in by the loader, for the far side of a door that was written once. It unlocks
    /// without the key, so that no one is shut in.
    bool is_inside = false;
};

/// JSON: `"north": "yard"`, or `"ladder": {"to": "cellar", "one_way": true}`.
struct Exit {
    /// Empty where there is no exit.
    Id<RoomPlan> to;
    bool one_way = false;
    /// Null where there is none.
    std::shared_ptr<const Door> door;
    Way way;
    /// Filled in by the loader: the exit beyond that is the same passage, if there is one.
    Way back;
    std::string description;
    /// What follows "Ann leaves". The loader gives it one if it has none.
    std::string going;
    /// More words for a named exit.
    std::vector<std::string> keywords;
    /// With no `unmet` line, the exit does not show to one who fails it.
    Requirement requirement;

    /// Where those beyond see someone come from. It may be empty.
    [[nodiscard]] Way comes_from() const {
        const std::optional<Direction> direction = way.direction();
        return !back && direction ? opposite(*direction) : back;
    }
};

/// A room's exits: the directions in their order, and then the named ones as they were written.
class Exits {
public:
    /// One that leads nowhere, when the room has no such exit.
    [[nodiscard]] const Exit& operator[](Way way) const;

    /// Replaces any exit of the same way. One that leads nowhere only removes that.
    void set(Exit exit);

    [[nodiscard]] auto begin() const { return all_.begin(); }
    [[nodiscard]] auto end() const { return all_.end(); }
    auto begin() { return all_.begin(); }
    auto end() { return all_.end(); }
    [[nodiscard]] bool empty() const { return all_.empty(); }

private:
    std::vector<Exit> all_;
};

} // namespace ninefold::content
