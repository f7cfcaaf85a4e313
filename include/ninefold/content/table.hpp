#pragma once

#include "ninefold/content/entry.hpp"

#include <cassert>
#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace ninefold::content {

/// A table of any kind, for code that treats them all alike.
class AnyTable {
public:
    /// Null for 0, or a symbol that no entry has.
    [[nodiscard]] const AnyEntry* find_symbol(std::uint32_t symbol) const {
        return symbol < by_symbol_.size() ? by_symbol_[symbol] : nullptr;
    }

    /// In the order loaded.
    [[nodiscard]] std::span<const std::uint32_t> symbols() const { return symbols_; }
    [[nodiscard]] std::size_t size() const { return symbols_.size(); }

protected:
    void replace(std::shared_ptr<void> entries);
    void index(std::uint32_t symbol, const AnyEntry& entry);

    /// A vector of the entries.
    std::shared_ptr<void> owned_;
    std::vector<const AnyEntry*> by_symbol_;
    std::vector<std::uint32_t> symbols_;
};

/// Every entry of one kind, in the order loaded, and found by id without hashing. Copies share
/// their entries until one of them is added to.
template <class Kind>
class Table : public AnyTable {
public:
    /// Gives a blank entry, in place of any with this id. `table.cpp` lists the kinds that have
    /// this.
    Kind& add(Id<Kind> id);

    /// Replaces the whole table. No two of `entries` have the same id.
    void assign(std::vector<Kind> entries) {
        const std::size_t count = entries.size();
        first_ = entries.data();
        replace(std::make_shared<std::vector<Kind>>(std::move(entries)));
        for (std::size_t place = 0; place < count; ++place) {
            index(first_[place].id.symbol, first_[place]);
        }
    }

    /// Null for an empty id, or one that the data no longer has.
    [[nodiscard]] const Kind* find(Id<Kind> id) const {
        return static_cast<const Kind*>(find_symbol(id.symbol));
    }

    /// For an id that loading has checked, such as one entry's reference to another.
    [[nodiscard]] const Kind& operator[](Id<Kind> id) const {
        assert(find(id));
        return static_cast<const Kind&>(*by_symbol_[id.symbol]);
    }

    [[nodiscard]] const Kind* begin() const { return first_; }
    [[nodiscard]] const Kind* end() const { return first_ + size(); }

private:
    const Kind* first_ = nullptr;
};

} // namespace ninefold::content
