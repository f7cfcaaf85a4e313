#pragma once

#include <functional>
#include <span>
#include <utility>
#include <vector>

namespace ninefold {

/// Swapping each place in turn with the one given for it puts the keys in order.
[[nodiscard]] std::vector<std::size_t> swaps_that_sort(std::span<const double> keys);

/// Sorts by a number, the least first, and keeps equals in their order. One sort's code serves
/// every type, as each use of `std::stable_sort` is slow to compile.
void sort_by(auto&& list, const auto& key) {
    if (list.size() < 2) {
        return;
    }
    std::vector<double> keys(list.size());
    for (std::size_t place = 0; place < keys.size(); ++place) {
        keys[place] = static_cast<double>(std::invoke(key, list[place]));
    }
    for (std::size_t place = 0; const std::size_t other : swaps_that_sort(keys)) {
        if (other != place) {
            std::swap(list[place], list[other]);
        }
        ++place;
    }
}

} // namespace ninefold
