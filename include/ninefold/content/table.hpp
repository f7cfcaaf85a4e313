#pragma once

#include "ninefold/core/id.hpp"

#include <cassert>
#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace ninefold::content {

/// Every entry of one kind, in the order loaded, and found by id without hashing. Copies share
/// their entries until one of them is added to.
template <class Kind>
class Table {
public:
    /// Gives a blank entry, in place of any with this id. `table.cpp` lists the kinds that have
    /// this.
    Kind& add(Id<Kind> id);

    /// Replaces the whole table. No two of `entries` have the same id.
    void assign(std::vector<Kind> entries) {
        owned_ = std::make_shared<std::vector<Kind>>(std::move(entries));
        entries_ = *owned_;
        by_symbol_.clear();
        for (const Kind& entry : entries_) {
            if (entry.id.symbol >= by_symbol_.size()) {
                by_symbol_.resize(entry.id.symbol + 1);
            }
            by_symbol_[entry.id.symbol] = &entry;
        }
    }

    /// Null for an empty id, or one that the data no longer has.
    [[nodiscard]] const Kind* find(Id<Kind> id) const {
        return id.symbol < by_symbol_.size() ? at(id) : nullptr;
    }

    /// For an id that loading has checked, such as one entry's reference to another.
    [[nodiscard]] const Kind& operator[](Id<Kind> id) const {
        assert(find(id));
        return *at(id);
    }

    [[nodiscard]] auto begin() const { return entries_.begin(); }
    [[nodiscard]] auto end() const { return entries_.end(); }
    [[nodiscard]] std::size_t size() const { return entries_.size(); }

private:
    [[nodiscard]] const Kind* at(Id<Kind> id) const {
        return static_cast<const Kind*>(by_symbol_[id.symbol]);
    }

    std::shared_ptr<std::vector<Kind>> owned_;
    std::span<const Kind> entries_;
    /// Untyped, so that one vector's code serves every kind.
    std::vector<const void*> by_symbol_;
};

} // namespace ninefold::content
