#include "../write/prose.hpp"
#include "run.hpp"

#include "ninefold/core/joined.hpp"
#include "ninefold/text/words.hpp"

#include <fmt/format.h>

namespace ninefold::diku {

namespace {

std::string unknown(std::string kind, std::string detail = {}) {
    return Unknown{std::move(kind), std::move(detail)}.text();
}

std::string joined_words(std::string_view name) {
    constexpr std::size_t longest = 48;
    std::string id = joined(words_in(name), "-");
    std::erase_if(id, [](char one) { return one < ' ' || one > '~'; });
    return id.substr(0, longest);
}

/// The first `mark` that is not within brackets.
std::size_t outside_brackets(std::string_view text, char mark) {
    int depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == mark && depth <= 0) {
            return at;
        }
        depth += text[at] == '(' ? 1 : text[at] == ')' ? -1 : 0;
    }
    return std::string_view::npos;
}

} // namespace

std::string player_variable(std::string_view name) {
    return "player-" + joined_words(name);
}

std::string own_variable(std::string_view name) {
    return "own-" + joined_words(name);
}

std::string Run::substitute(std::string_view text) {
    constexpr std::size_t longest = 2000;
    std::string result;
    for (std::size_t start = text.find('%'); start != std::string_view::npos;
         start = text.find('%')) {
        result += text.substr(0, start);
        text.remove_prefix(start + 1);
        const std::size_t end = outside_brackets(text, '%');
        if (end == std::string_view::npos || result.size() > longest) {
            throw Untranslatable{"a % that is never closed, or too long a line"};
        }
        result += end == 0 ? "%" : look_up(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    return result.append(text);
}

std::string Run::look_up(std::string_view path) {
    std::string value;
    for (bool is_first = true; !path.empty(); is_first = false) {
        const std::string_view part = path.substr(0, outside_brackets(path, '.'));
        path.remove_prefix(std::min(part.size() + 1, path.size()));
        const std::string name = text::lowered(part.substr(0, part.find('(')));
        const std::string_view inner = part.substr(std::min(name.size() + 1, part.size()));
        value = is_first ? value_of(name)
                         : field_of(value, name, substitute(inner.substr(0, inner.rfind(')'))));
    }
    return value;
}

std::string Run::particular(const std::string& name) const {
    const auto found = setting_->particulars.find(name);
    if (found == setting_->particulars.end()) {
        throw Untranslatable{"a value that its event does not give", name};
    }
    return found->second.value.value_or(unknown(name));
}

std::string Run::value_of(const std::string& name) {

    if (const auto local = locals_.find(name); local != locals_.end()) {
        return local->second;
    }
    if (std::ranges::count(shared_commands, name) > 0) {
        return "w" + name;
    }
    if (name == "actor") {
        return setting_->has_target() ? unknown("target") : "";
    }
    if (name == "self" || name == "random" || name == "time" ||
        (name == "object" && setting_->particulars.contains("item"))) {
        return unknown(name);
    }
    if (name == "cmd" || name == "arg" || name == "direction") {
        return particular(name == "cmd" ? "verb" : name == "arg" ? "words" : name);
    }
    if (setting_->variables.contains(own_variable(name))) {
        return unknown("variable", own_variable(name));
    }
    throw Untranslatable{"a variable with no match here", name};
}

std::string Run::field_of(const std::string& value, const std::string& field,
                          const std::string& argument) {
    constexpr int most_sides = 200;
    const Unknown owner = Unknown::from(value).value_or(Unknown{});
    const World& world = setting_->conversion.world;
    if (owner.kind == "target") {
        return field_of_target(field, argument);
    }
    if (owner.kind == "self" && field != "id") {
        return field_of_thing(setting_->bearer, field);
    }
    if (owner.kind == "object" && field == "vnum" && argument.empty()) {
        return particular("item");
    }
    if (const Item* item = owner.kind == "object"
                               ? find(world.items, leading_number(particular("item")))
                               : nullptr;
        item && is_whole_number(particular("item"))) {
        return field_of_thing(*item, field);
    }
    if (owner.kind == "random" && is_whole_number(field) && leading_number(field) <= most_sides) {
        return leading_number(field) < 1
                   ? "0"
                   : std::to_string(1 + answer({nullptr, leading_number(field)}));
    }
    if (owner.kind == "time" && field == "hour") {
        return unknown("hour");
    }
    if (field == "mudcommand" || (owner.kind == "self" && field == "id") ||
        (owner.kind == "words" && field == "car")) {
        return value;
    }
    if (value.find(Unknown::opens) == std::string::npos && (field == "car" || field == "cdr")) {
        return std::string(field == "car" ? text::first_word(value).word
                                          : text::first_word(value).rest);
    }
    throw Untranslatable{"a field with no match here", fmt::format("{}.{}", owner.kind, field)};
}

std::string Run::field_of_thing(const Thing& thing, const std::string& field) {
    const Family family = setting_->conversion.world.family;
    const bool is_self = &thing == &setting_->bearer;
    const bool is_item = !is_self || setting_->script.bearer == Script::Bearer::Item;
    if (field == "vnum") {
        return std::to_string(thing.vnum);
    }
    if (field == "name" || field == "shortdesc" || field == "alias") {
        return one_line(
            field == "alias" || (field == "name" && is_item) ? thing.keywords : thing.name, family);
    }
    if (const Json& forms = setting_->conversion.mapped("pronouns", field);
        !forms.is_null() && is_self && setting_->is_npc()) {
        return forms.value(static_cast<const Npc&>(thing).sex, forms["neuter"]);
    }
    throw Untranslatable{"a field with no match here",
                         fmt::format("{}.{}", is_self ? "self" : "object", field)};
}

std::string Run::field_of_target(const std::string& field, const std::string& argument) {
    if (field == "is_pc" || (field == "vnum" && argument.empty())) {
        return field == "is_pc"   ? (setting_->by_npc ? "0" : "1")
               : setting_->by_npc ? particular("npc")
                                  : "-1";
    }
    if (field == "id" || field == "name") {
        return unknown(field == "id" ? "target" : "name");
    }
    if (field == "sex" || field == "hisher" || field == "himher" || field == "heshe") {
        differs("players have no sex");
        return field == "sex"      ? "neutral"
               : field == "hisher" ? "their"
               : field == "himher" ? "them"
                                   : unknown("name");
    }
    if (field == "align" && argument.empty()) {
        differs("everyone is of neutral alignment");
        return "0";
    }
    if (argument.empty() &&
        (field == "level" || field == "class" || field == "gold" || field == "hitp")) {
        return unknown(field == "gold" ? "coins" : field);
    }
    if ((field == "gold" || field == "exp") && is_whole_number(argument)) {
        return Unknown{"payment", field, leading_number(argument)}.text();
    }
    if ((field == "has_item" || field == "inventory") && is_whole_number(argument)) {
        const bool carries = ask(keyed("target_carries", list_of(item_id(argument))));
        return field == "has_item" ? (carries ? "1" : "0")
               : carries           ? unknown("carried", argument)
                                   : "";
    }
    if (field == "varexists" && argument.find(Unknown::opens) == std::string::npos) {
        const bool is_kept = setting_->variables.contains(player_variable(argument));
        return is_kept && is_true(unknown("variable", player_variable(argument))) ? "1" : "0";
    }
    if (setting_->variables.contains(player_variable(field))) {
        return unknown("variable", player_variable(field));
    }
    throw Untranslatable{"a field with no match here", "actor." + field};
}

std::string Run::variable_id(const std::string& name) const {
    const auto found = setting_->variables.find(name);
    if (found == setting_->variables.end()) {
        throw Untranslatable{"a variable with no match here", name};
    }
    const std::size_t area = found->second.area;
    return area == setting_->bearer.area ? name : setting_->conversion.areas[area] + ':' + name;
}

std::string Run::item_id(std::string_view number) const {
    const Item* item = is_whole_number(number)
                           ? find(setting_->conversion.world.items, leading_number(number))
                           : nullptr;
    if (!item) {
        throw Untranslatable{"something that was not imported"};
    }
    return setting_->conversion.id_of(*item, setting_->bearer.area);
}

void Run::keep_variable(const std::string& id, const std::string& value, Json& actions) {
    const std::optional<Unknown> itself = Unknown::from(value);
    const bool adds = itself && itself->kind == "variable" && itself->detail == id;
    if (!adds && !is_whole_number(value)) {
        throw Untranslatable{"a variable that holds more than a number"};
    }
    actions.push_back(
        action("set", {{"variable", variable_id(id)},
                       {adds ? "add" : "to", adds ? itself->offset : leading_number(value)}}));
    setting_->findings.variables_set.insert(id);
    for (auto& [name, local] : locals_) {
        if (std::optional<Unknown> copy = Unknown::from(local); copy && copy->detail == id) {
            local = adds ? Unknown{copy->kind, id, copy->offset - itself->offset}.text()
                         : unknown("stale");
        }
    }
}

} // namespace ninefold::diku
