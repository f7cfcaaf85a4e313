#pragma once

#include "ninefold/core/id.hpp"

#include <cassert>
#include <utility>
#include <vector>

namespace ninefold::content {

/// Every entry of one kind, in the order loaded, and found by id without hashing.
template <class Kind>
class Table {
public:
    /// Replaces any entry that has the same id.
    Kind& add(Kind entry) {
        const auto symbol = entry.id.symbol;
        if (symbol >= places_.size()) {
            places_.resize(symbol + 1);
        }
        if (places_[symbol] == 0) {
            entries_.emplace_back();
            places_[symbol] = static_cast<std::uint32_t>(entries_.size());
        }
        return entries_[places_[symbol] - 1] = std::move(entry);
    }

    /// Replaces the whole table. No two of `entries` have the same id.
    void assign(std::vector<Kind> entries) {
        entries_ = std::move(entries);
        places_.clear();
        std::uint32_t place = 0;
        for (const Kind& entry : entries_) {
            if (entry.id.symbol >= places_.size()) {
                places_.resize(entry.id.symbol + 1);
            }
            places_[entry.id.symbol] = ++place;
        }
    }

    /// Null for an empty id, or one that the data no longer has.
    [[nodiscard]] const Kind* find(Id<Kind> id) const {
        const bool known = id.symbol < places_.size() && places_[id.symbol] != 0;
        return known ? &entries_[places_[id.symbol] - 1] : nullptr;
    }

    /// For an id that loading has checked, such as one entry's reference to another.
    [[nodiscard]] const Kind& operator[](Id<Kind> id) const {
        assert(find(id));
        return entries_[places_[id.symbol] - 1];
    }

    [[nodiscard]] auto begin() const { return entries_.begin(); }
    [[nodiscard]] auto end() const { return entries_.end(); }
    [[nodiscard]] std::size_t size() const { return entries_.size(); }

private:
    std::vector<Kind> entries_;
    /// By symbol: one more than the entry's index, or 0.
    std::vector<std::uint32_t> places_;
};

} // namespace ninefold::content
