#include "ninefold/text/suggest.hpp"

#include "ninefold/text/words.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

namespace ninefold::text {
namespace {

/// The fewest letters added, dropped, changed or swapped with a neighbour to turn one into the
/// other.
std::size_t slips_between(std::string_view one, std::string_view other) {
    std::vector<std::size_t> row(other.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    auto above = row;
    auto two_above = row;
    for (std::size_t i = 1; i <= one.size(); ++i) {
        two_above.swap(above);
        above.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= other.size(); ++j) {
            const std::size_t change = one[i - 1] == other[j - 1] ? 0 : 1;
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + change});
            if (i > 1 && j > 1 && one[i - 1] == other[j - 2] && one[i - 2] == other[j - 1]) {
                row[j] = std::min(row[j], two_above[j - 2] + 1);
            }
        }
    }
    return row.back();
}

template <class Word>
std::optional<std::string_view> nearest_of(std::string_view typed, std::span<const Word> words) {
    constexpr std::size_t most_slips = 3;
    const std::string wanted = lowered(typed);
    std::size_t too_many = std::min((wanted.size() + 1) / 3, most_slips) + 1;
    std::optional<std::string_view> best;
    for (const std::string_view word : words) {
        const auto length_gap =
            std::max(word.size(), wanted.size()) - std::min(word.size(), wanted.size());
        if (length_gap >= too_many) {
            continue;
        }
        if (const auto slips = slips_between(wanted, lowered(word)); slips < too_many) {
            too_many = slips;
            best = word;
        }
    }
    return best;
}

} // namespace

std::optional<std::string_view> suggest(std::string_view typed,
                                        std::span<const std::string_view> words) {
    return nearest_of(typed, words);
}

std::optional<std::string_view> suggest(std::string_view typed,
                                        std::span<const std::string> words) {
    return nearest_of(typed, words);
}

} // namespace ninefold::text
