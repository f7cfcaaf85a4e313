#include "ninefold/sim/tally.hpp"

#include <algorithm>
#include <functional>

namespace ninefold::sim {
namespace {

template <std::size_t length>
void add_each(std::array<std::int64_t, length>& sums,
              const std::array<std::int64_t, length>& more) {
    std::ranges::transform(sums, more, sums.begin(), std::plus{});
}

template <class Key>
void add_each(std::map<Key, std::int64_t>& sums, const std::map<Key, std::int64_t>& more) {
    for (const auto& [key, count] : more) {
        sums[key] += count;
    }
}

} // namespace

void FighterTally::merge(const FighterTally& other) {
    add_each(counts.values, other.counts.values);
    hits.merge(other.hits);
    health_lost.merge(other.health_lost);
    add_each(damage.values, other.damage.values);
    add_each(avoidances, other.avoidances);
    add_each(ability_uses, other.ability_uses);
}

void Tally::merge(const Tally& other) {
    rounds.merge(other.rounds);
    add_each(wins, other.wins);
    fighters.resize(std::max(fighters.size(), other.fighters.size()));
    for (std::size_t index = 0; index < other.fighters.size(); ++index) {
        fighters[index].merge(other.fighters[index]);
    }
}

} // namespace ninefold::sim
