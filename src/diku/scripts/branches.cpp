#include "run.hpp"

#include <numeric>

namespace ninefold::diku {

namespace {

void append(Json& actions, const Json& more) {
    actions.insert(actions.end(), more.begin(), more.end());
}

/// Takes out of the lists what all of them end with, or begin with.
Json take_common(std::vector<Json>& lists, bool from_end) {
    Json common = Json::array();
    const auto edge = [&](Json& list) { return from_end ? list.end() - 1 : list.begin(); };
    while (std::ranges::all_of(
        lists, [&](Json& list) { return !list.empty() && *edge(list) == *edge(lists[0]); })) {
        common.insert(from_end ? common.begin() : common.end(), *edge(lists[0]));
        for (Json& list : lists) {
            list.erase(edge(list));
        }
    }
    return common;
}

/// A `refuse` that every list has needs no condition.
Json take_refusal(std::vector<Json>& lists) {
    const Json refuse = action("refuse");
    if (!std::ranges::all_of(
            lists, [&](const Json& list) { return std::ranges::count(list, refuse) > 0; })) {
        return Json::array();
    }
    for (Json& list : lists) {
        list.erase(std::ranges::find(list, refuse));
    }
    return list_of(refuse);
}

bool is_lone_if(const Json& actions) {
    return actions.size() == 1 && actions[0]["do"] == "if";
}

Json if_action(Json when, Json then, Json otherwise) {
    if (then.empty()) {
        return if_action(negation_of(when), std::move(otherwise), Json::array());
    }
    if (is_lone_if(then) && then[0].value("else", Json::array()) == otherwise) {
        Json both = when;
        both.update(then[0]["when"]);
        if (both.size() == when.size() + then[0]["when"].size()) {
            return if_action(std::move(both), then[0]["then"], std::move(otherwise));
        }
    }
    if (is_lone_if(otherwise) && otherwise[0]["then"] == then) {
        return if_action(keyed("any", Json::array({when, otherwise[0]["when"]})), std::move(then),
                         otherwise[0].value("else", Json::array()));
    }
    Json branch = action("if", {{"when", std::move(when)}, {"then", std::move(then)}});
    put(branch, "else", std::move(otherwise));
    return branch;
}

} // namespace

Json action(std::string_view kind, const Json& keys) {
    Json made = keyed("do", kind);
    made.update(keys);
    return made;
}

Json negation_of(const Json& when) {
    return when.size() == 1 && when.contains("not") ? when["not"] : keyed("not", when);
}

bool may_refuse(const Json& actions) {
    return std::ranges::any_of(actions, [](const Json& one) {
        return one["do"] == "refuse" || (one.contains("then") && may_refuse(one["then"])) ||
               (one.contains("else") && may_refuse(one["else"]));
    });
}

Json join_branches(const Json& when, Json then, Json otherwise) {
    std::vector<Json> lists;
    lists.push_back(std::move(then));
    lists.push_back(std::move(otherwise));
    const Json after = take_common(lists, true);
    Json actions = take_refusal(lists);
    if (lists[0] == lists[1]) {
        append(actions, lists[0]);
    } else {
        actions.push_back(if_action(when, std::move(lists[0]), std::move(lists[1])));
    }
    append(actions, after);
    return actions;
}

Json join_outcomes(std::vector<Json> outcomes) {
    Json actions = take_common(outcomes, false);
    const Json after = take_common(outcomes, true);
    append(actions, take_refusal(outcomes));
    std::vector<std::pair<Json, std::size_t>> distinct;
    for (Json& outcome : outcomes) {
        const auto same =
            std::ranges::find(distinct, outcome, &std::pair<Json, std::size_t>::first);
        same == distinct.end() ? void(distinct.emplace_back(std::move(outcome), 1))
                               : void(++same->second);
    }
    const bool is_even = std::ranges::all_of(distinct, [&](const auto& one) {
        return one.second == distinct[0].second && !one.first.empty() && !may_refuse(one.first);
    });
    constexpr std::size_t longest_chain = 6;
    if (distinct.size() > 1 && (is_even || distinct.size() > longest_chain)) {
        Json choice = action("one_of");
        for (const auto& [outcome, count] : distinct) {
            if (may_refuse(outcome)) {
                throw Untranslatable{"a refusal among many outcomes"};
            }
            for (std::size_t copy = 0; copy < (is_even ? 1 : count); ++copy) {
                add_to(choice, "outcomes",
                       keyed("actions", outcome.empty()
                                            ? list_of(action("wait", keyed("seconds", 0)))
                                            : outcome));
            }
        }
        actions.push_back(std::move(choice));
    } else {
        auto [chain, sides] = distinct.back();
        for (auto one = distinct.rbegin() + 1; one != distinct.rend(); ++one) {
            sides += one->second;
            const double chance = std::round(10'000.0 * static_cast<double>(one->second) /
                                             static_cast<double>(sides)) /
                                  100;
            chain = list_of(if_action(keyed("chance", chance), one->first, chain));
        }
        append(actions, chain);
    }
    append(actions, after);
    return actions;
}

} // namespace ninefold::diku
