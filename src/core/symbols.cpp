#include "ninefold/core/symbols.hpp"

#include <bit>
#include <stdexcept>

namespace ninefold {
namespace {

struct SymbolPlace {
    explicit SymbolPlace(std::uint32_t symbol)
        : block_size(std::bit_floor(symbol + 1)),
          block(static_cast<std::size_t>(std::countr_zero(block_size))),
          index(symbol + 1 - block_size) {}

    std::size_t block_size;
    std::size_t block;
    std::size_t index;
};

} // namespace

Symbols::Symbols() {
    intern("");
}

std::uint32_t Symbols::intern(std::string_view name) {
    const std::lock_guard lock(mutex_);
    if (const auto known = by_name_.find(name); known != by_name_.end()) {
        return known->second;
    }
    const std::uint32_t symbol = count_;
    const SymbolPlace place(symbol);
    std::vector<std::string>& block = blocks_.at(place.block);
    if (block.empty()) {
        block.resize(place.block_size);
    }
    by_name_.emplace(block[place.index] = name, symbol);
    ++count_;
    return symbol;
}

std::uint32_t Symbols::find(std::string_view name) const {
    const std::lock_guard lock(mutex_);
    const auto known = by_name_.find(name);
    return known == by_name_.end() ? 0 : known->second;
}

std::string_view Symbols::name(std::uint32_t symbol) const {
    if (symbol >= count_) {
        throw std::out_of_range("no such symbol");
    }
    const SymbolPlace place(symbol);
    return blocks_.at(place.block)[place.index];
}

std::vector<std::string_view> Symbols::names() const {
    std::vector<std::string_view> all(count_);
    for (std::uint32_t symbol = 0; symbol < all.size(); ++symbol) {
        all[symbol] = name(symbol);
    }
    return all;
}

} // namespace ninefold
