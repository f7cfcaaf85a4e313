#include "ninefold/core/symbols.hpp"

namespace ninefold {

Symbols::Symbols() {
    intern("");
}

std::uint32_t Symbols::intern(std::string_view name) {
    const std::lock_guard lock(mutex_);
    if (const auto known = by_name_.find(name); known != by_name_.end()) {
        return known->second;
    }
    const auto symbol = static_cast<std::uint32_t>(names_.size());
    by_name_.emplace(names_.emplace_back(name), symbol);
    return symbol;
}

std::uint32_t Symbols::find(std::string_view name) const {
    const std::lock_guard lock(mutex_);
    const auto known = by_name_.find(name);
    return known == by_name_.end() ? 0 : known->second;
}

std::string_view Symbols::name(std::uint32_t symbol) const {
    const std::lock_guard lock(mutex_);
    return names_.at(symbol);
}

std::vector<std::string_view> Symbols::names() const {
    const std::lock_guard lock(mutex_);
    return {names_.begin(), names_.end()};
}

} // namespace ninefold
