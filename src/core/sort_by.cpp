#include "ninefold/core/sort_by.hpp"

#include <algorithm>
#include <numeric>

namespace ninefold {

std::vector<std::size_t> swaps_that_sort(std::span<const double> keys) {
    std::vector<std::size_t> swaps(keys.size());
    std::iota(swaps.begin(), swaps.end(), 0);
    std::ranges::sort(swaps, {}, [&](std::size_t place) { return std::pair{keys[place], place}; });
    for (std::size_t place = 0; place < swaps.size(); ++place) {
        // What stood at an earlier place has been swapped away from it.
        while (swaps[place] < place) {
            swaps[place] = swaps[swaps[place]];
        }
    }
    return swaps;
}

} // namespace ninefold
