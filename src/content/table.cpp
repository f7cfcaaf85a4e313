#include "ninefold/content/catalogue.hpp"

namespace ninefold::content {

template <class Kind>
Kind& Table<Kind>::add(Id<Kind> id) {
    const Kind* same = find(id);
    const std::size_t place = same ? static_cast<std::size_t>(same - entries_.data()) : size();
    std::vector<Kind> entries;
    if (owned_) {
        entries = owned_.use_count() == 1 ? std::move(*owned_) : *owned_;
    }
    entries.resize(std::max(size(), place + 1));
    entries[place] = {};
    entries[place].id = id;
    assign(std::move(entries));
    return (*owned_)[place];
}

// What the simulator makes up. Copying an entry is slow to compile, so it is done only here.
template Area& Table<Area>::add(Id<Area>);
template ItemKind& Table<ItemKind>::add(Id<ItemKind>);
template NpcKind& Table<NpcKind>::add(Id<NpcKind>);
template Race& Table<Race>::add(Id<Race>);
template RoomPlan& Table<RoomPlan>::add(Id<RoomPlan>);

} // namespace ninefold::content
