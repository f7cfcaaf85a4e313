#include "triggers.hpp"

#include "../write/prose.hpp"

#include "ninefold/text/words.hpp"

namespace ninefold::diku {

namespace {

/// Which of the places that tbaMUD's number allows must an item be in, to hear a command.
Json whereabouts(const Setting& setting) {
    const Json item = list_of(setting.conversion.id_of(setting.bearer, setting.bearer.area));
    const auto places = static_cast<unsigned>(setting.script.number);
    const bool worn = (places & 1U) != 0;
    const bool carried = (places & 2U) != 0;
    const bool lying = (places & 4U) != 0;
    if ((worn && carried && lying) ||
        (lying && !static_cast<const Item&>(setting.bearer).worn_on.has("take"))) {
        return nullptr;
    }
    Json any;
    if (carried) {
        any.push_back(keyed("target_carries", item));
        if (!worn) {
            any.back()["not"] = keyed("target_wears", item);
        }
    } else if (worn) {
        any.push_back(keyed("target_wears", item));
    }
    if (lying) {
        any.push_back(keyed("items_here", keyed(item[0].get<std::string>(), keyed("at_least", 1))));
    }
    if (any.empty()) {
        throw Untranslatable{"nothing, since it could never run"};
    }
    return any.size() == 1 ? any[0] : keyed("any", any);
}

Json phrases_of(const Script& script) {
    Json phrases;
    std::string_view rest = text::trimmed(script.argument);
    while (!rest.empty() && rest[0] != '*') {
        // With 0 it is all one phrase, and otherwise a list in which quotes make one.
        const std::size_t end =
            script.number == 0 ? rest.size()
                               : std::min(rest.find(rest[0] == '"' ? '"' : ' ', 1), rest.size());
        if (std::string phrase = one_line(rest.substr(0, end), Family::Circle);
            !words_in(phrase).empty()) {
            std::erase(phrase, '"');
            phrases.push_back(text::lowered(phrase));
        }
        rest = text::trimmed(rest.substr(std::min(end + 1, rest.size())));
    }
    if (phrases.empty() && rest.empty()) {
        throw Untranslatable{"nothing, since it could never run"};
    }
    return phrases;
}

/// The keys that all of an event's triggers share.
Json heading_of(Setting& setting) {
    const Json& known = setting.conversion.mapped("events", setting.event);
    if (known.is_null() || (setting.event == "load" && !setting.is_npc())) {
        throw Untranslatable{"an event with no match here", setting.event};
    }
    const int number = setting.script.number;
    Json heading = known["trigger"];
    for (const Json& particular : known.value("particulars", Json::array())) {
        if (particular != "item" || setting.script.bearer != Script::Bearer::Item) {
            setting.particulars[particular];
        }
    }
    if (known.value("by_chance", false) && number < 100) {
        heading["chance"] = std::max(0, number);
    } else if (setting.event == "speech") {
        put(heading, "words", phrases_of(setting.script));
    } else if (setting.event == "hit_percent") {
        heading["when"] = keyed("health_below", std::clamp(number + 1, 0, 100));
    } else if (setting.event == "bribe") {
        heading["coins"] = std::max(1, number);
    } else if (setting.event == "time") {
        heading["when"] =
            keyed("hour", {std::clamp(number, 0, 23), (std::clamp(number, 0, 23) + 1) % 24});
    } else if (setting.event == "command" && setting.script.bearer == Script::Bearer::Item) {
        put(heading, "when", whereabouts(setting));
    }
    if (setting.event == "leave" && setting.script.bearer == Script::Bearer::Item) {
        heading["when"] =
            keyed("items_here", keyed(std::to_string(setting.bearer.vnum), keyed("at_least", 1)));
    }
    return heading;
}

/// Null for a value that the event can't have.
Json filter_for(const Setting& setting, const std::string& particular, const std::string& value) {
    const Conversion& conversion = setting.conversion;
    if (particular == "words") {
        const std::string phrase = one_line(value, Family::Circle);
        return words_in(phrase).empty() ? Json() : list_of(phrase);
    }
    if (particular == "direction") {
        return value_named<content::Direction>(value) ? Json(value) : Json();
    }
    const Record* record =
        !is_whole_number(value) ? nullptr
        : particular == "item"
            ? static_cast<const Record*>(find(conversion.world.items, leading_number(value)))
            : find(conversion.world.npcs, leading_number(value));
    return record ? Json(conversion.id_of(*record, setting.bearer.area)) : Json();
}

/// The particular that the script tests, if there is one besides the verb.
std::string tested_particular(const Setting& setting) {
    std::string tested;
    for (const auto& [name, particular] : setting.particulars) {
        if (name != "verb" && !particular.mentioned.empty() &&
            !std::exchange(tested, name).empty()) {
            throw Untranslatable{"tests of both who comes and which way"};
        }
    }
    return tested;
}

Json actions_when(Setting& setting, const std::string& particular, const std::string& value) {
    setting.particulars[particular].value = value;
    Json actions = Run(setting).rest();
    setting.particulars[particular].value.reset();
    return actions;
}

/// A trigger for each value that the script singles out, and one for anything else.
Json cases_of(Setting& setting, const Json& heading) {
    for (auto& [name, particular] : setting.particulars) {
        if (name != "verb") {
            particular.mentioned.clear();
        }
    }
    const Json otherwise = Run(setting).rest();
    if (setting.particulars.contains("words") && actions_when(setting, "words", "") != otherwise) {
        throw Untranslatable{"a test of whether anything was typed after the verb"};
    }
    // An NPC takes a gift only if one of its triggers runs.
    const bool must_run = setting.event == "receive" || setting.event == "bribe";
    const auto trigger = [&](const std::string& filter, Json value, const Json& actions) {
        Json made = heading;
        put(made, filter, std::move(value));
        made["actions"] = actions.empty() ? list_of(action("wait", keyed("seconds", 0))) : actions;
        return made;
    };
    Json triggers = Json::array();
    const std::string tested = tested_particular(setting);
    for (const std::string& value :
         tested.empty() ? std::set<std::string>{} : setting.particulars[tested].mentioned) {
        if (Json filter = filter_for(setting, tested, value); !filter.is_null()) {
            if (const Json actions = actions_when(setting, tested, value); actions != otherwise) {
                triggers.push_back(trigger(tested, std::move(filter), actions));
            }
        }
    }
    if (!otherwise.empty() || must_run) {
        triggers.push_back(trigger("otherwise", triggers.empty() ? Json() : Json(true), otherwise));
    }
    return triggers;
}

/// tbaMUD hears any verb that begins with the script's argument; here each must be named.
Json command_triggers(Setting& setting, const Json& heading) {
    const std::string start = text::lowered(text::trimmed(setting.script.argument));
    const bool hears_all = start.starts_with('*');
    try {
        if (const Json others = cases_of(setting, heading); hears_all && !others.empty()) {
            throw Untranslatable{"an answer to every command"};
        }
    } catch (const Untranslatable&) {
        // That run was only to learn which verbs the script names.
        if (hears_all) {
            throw;
        }
    }
    std::set<std::string> verbs = setting.particulars["verb"].mentioned;
    std::erase_if(verbs,
                  [&](const std::string& verb) { return !hears_all && !verb.starts_with(start); });
    if (verbs.empty() && !hears_all) {
        verbs.insert(start);
        std::ranges::copy_if(setting.conversion.mapping["verbs"].get<std::vector<std::string>>(),
                             std::inserter(verbs, verbs.end()),
                             [&](const std::string& verb) { return verb.starts_with(start); });
    }
    std::vector<std::pair<Json, Json>> by_answer;
    for (const std::string& verb : verbs) {
        if (verb.empty() ||
            verb.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") != std::string::npos ||
            std::ranges::count(content::reserved_verbs, verb) > 0) {
            throw Untranslatable{"a verb that no trigger can hear", verb};
        }
        setting.particulars["verb"].value = verb;
        Json cases = cases_of(setting, heading);
        auto same = std::ranges::find(by_answer, cases, &std::pair<Json, Json>::first);
        (same == by_answer.end() ? by_answer.emplace_back(std::move(cases), Json()) : *same)
            .second.push_back(verb);
    }
    Json triggers = Json::array();
    for (auto& [cases, same_verbs] : by_answer) {
        for (Json& trigger : cases) {
            trigger["verbs"] = same_verbs;
            triggers.push_back(std::move(trigger));
        }
    }
    setting.findings.differences.insert("commands are matched by whole words");
    return triggers;
}

} // namespace

Json triggers_for(Setting& setting) {
    const Json heading = heading_of(setting);
    if (setting.event == "command") {
        return command_triggers(setting, heading);
    }
    Json triggers = cases_of(setting, heading);
    if (setting.particulars.contains("npc")) {
        setting.by_npc = true;
        Json by_npcs = cases_of(setting, heading);
        const bool is_same = by_npcs == triggers;
        if (is_same) {
            triggers.clear();
        }
        for (Json& trigger : by_npcs) {
            Json actions = std::move(trigger["actions"]);
            trigger.erase("actions");
            trigger["by"] = is_same ? "anyone" : "npcs";
            trigger["actions"] = std::move(actions);
            triggers.push_back(std::move(trigger));
        }
    }
    return triggers;
}

} // namespace ninefold::diku
