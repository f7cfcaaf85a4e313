#include "ninefold/sim/balance.hpp"
#include "ninefold/sim/json_figures.hpp"

#include <nlohmann/json.hpp>

namespace ninefold::sim {
namespace {

nlohmann::ordered_json outcome_json(const Outcome& outcome) {
    nlohmann::ordered_json json{{"fights", outcome.fights()}, {"wins", outcome.wins}};
    for (const Measure measure : values_of<Measure>) {
        json[std::string{name_of(measure)}] = rounded(measured(outcome, measure).value);
    }
    json["abilities"] = outcome.ability_uses;
    return json;
}

} // namespace

std::string balance_as_json(const Balance& balance) {
    const BalanceOptions& options = balance.options;
    nlohmann::ordered_json json{
        {"seed", options.seed}, {"rules", options.rules}, {"levels", options.levels}};
    if (!options.npc.empty()) {
        json["npc"] = options.npc;
    }
    json["figures"] = nlohmann::ordered_json::array();
    for (const Figure& figure : balance.figures) {
        nlohmann::ordered_json entry{
            {"study", name_of(figure.study)}, {"who", figure.who.id}, {"level", figure.level}};
        if (figure.study == Study::Npc) {
            entry["against"] = options.npc;
            entry["party"] = std::stoi(figure.against.id);
        } else {
            entry["against"] = figure.against.id;
        }
        entry.update(outcome_json(figure.outcome));
        if (figure.study == Study::Bosses) {
            entry["party"] = figure.party;
            for (const auto& [id, part] : figure.outcome.classes) {
                entry["classes"][id] = {{"fights", part.fights},
                                        {"wins", part.wins},
                                        {"share", rounded(part.percent_of_share())}};
            }
        } else if (figure.study == Study::Talents) {
            entry["class"] = figure.own_class;
        }
        if (figure.before) {
            entry["before"] = outcome_json(*figure.before);
        }
        json["figures"].push_back(std::move(entry));
    }
    return json.dump(2) + "\n";
}

} // namespace ninefold::sim
