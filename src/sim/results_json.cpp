#include "ninefold/sim/json_figures.hpp"
#include "ninefold/sim/results.hpp"

#include <nlohmann/json.hpp>

namespace ninefold::sim {
namespace {

using Json = nlohmann::ordered_json;

Json defences_json(const content::Catalogue& catalogue, const FighterTally& tally) {
    // Scripts may count on these three, whatever avoidances the data has.
    Json defences{{"block", tally.counts[Count::Blocks]}, {"parry", 0}, {"evasion", 0}};
    for (const content::Avoidance& avoidance : catalogue.avoidances) {
        const auto found = tally.avoidances.find(avoidance.id);
        defences[std::string{catalogue.spelling(avoidance.id)}] =
            found == tally.avoidances.end() ? 0 : found->second;
    }
    return defences;
}

Json fighter_json(const content::Catalogue& catalogue, const Entrant& entrant,
                  const FighterTally& tally) {
    Json fighter{{"name", entrant.name}, {"side", entrant.side}, {"hits", tally.hits.count()}};
    for (const Count count : values_of<Count>) {
        if (count != Count::Blocks) {
            fighter[std::string{name_of(count)}] = tally.counts[count];
        }
    }
    fighter["swing_damage"] = {{"min", tally.hits.least()},
                               {"mean", rounded(tally.hits.mean().value)},
                               {"max", tally.hits.most()}};
    fighter["defences"] = defences_json(catalogue, tally);
    fighter["health_lost"] = rounded(mean_percent(tally.health_lost).value);
    for (const DamageSource source : values_of<DamageSource>) {
        fighter["damage"][std::string{name_of(source)}] = tally.damage[source];
    }
    std::map<std::string, std::int64_t> uses;
    for (const auto& [ability, count] : tally.ability_uses) {
        uses.emplace(catalogue.spelling(ability), count);
    }
    fighter["abilities"] = uses;
    return fighter;
}

} // namespace

std::string results_as_json(const Bout& bout, const Tally& tally) {
    Json results{{"fights", tally.fights()},
                 {"rounds", tally.rounds.sum()},
                 {"wins", tally.wins},
                 {"draws", tally.draws()}};
    for (std::size_t index = 0; index < bout.entrants.size(); ++index) {
        results["fighters"].push_back(
            fighter_json(*bout.catalogue, bout.entrants[index], tally.fighters[index]));
    }
    return results.dump(2) + "\n";
}

} // namespace ninefold::sim
