#include "ninefold/content/catalogue.hpp"

namespace ninefold::content {

void AnyTable::replace(std::shared_ptr<void> entries) {
    owned_ = std::move(entries);
    by_symbol_.clear();
    symbols_.clear();
}

void AnyTable::index(std::uint32_t symbol, const AnyEntry& entry) {
    by_symbol_.resize(std::max<std::size_t>(by_symbol_.size(), symbol + 1));
    by_symbol_[symbol] = &entry;
    symbols_.push_back(symbol);
}

template <class Kind>
Kind& Table<Kind>::add(Id<Kind> id) {
    const Kind* same = find(id);
    const std::size_t place = same ? static_cast<std::size_t>(same - first_) : size();
    std::vector<Kind> entries;
    if (auto* old = static_cast<std::vector<Kind>*>(owned_.get())) {
        entries = owned_.use_count() == 1 ? std::move(*old) : *old;
    }
    entries.resize(std::max(size(), place + 1));
    Kind& added = entries[place] = {};
    added.id = id;
    assign(std::move(entries));
    return added;
}

// What the simulator makes up. Copying an entry is slow to compile, so it is done only here.
template Area& Table<Area>::add(Id<Area>);
template ItemKind& Table<ItemKind>::add(Id<ItemKind>);
template NpcKind& Table<NpcKind>::add(Id<NpcKind>);
template Race& Table<Race>::add(Id<Race>);
template RoomPlan& Table<RoomPlan>::add(Id<RoomPlan>);

} // namespace ninefold::content
