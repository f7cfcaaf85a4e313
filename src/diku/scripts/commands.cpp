#include "../write/prose.hpp"
#include "run.hpp"

#include "ninefold/text/words.hpp"

#include <fmt/format.h>

#include <cmath>

namespace ninefold::diku {

namespace {

/// `echo`, for an NPC's `mecho`, an item's `oecho` and a room's `wecho`. Empty for any other.
std::string shared_name(const std::string& word) {
    const bool is_shared =
        word.find_first_of("mow") == 0 && std::ranges::count(shared_commands, word.substr(1)) > 0;
    return is_shared ? word.substr(1) : "";
}

std::string kind_of(std::string_view word) {
    return Unknown::from(word).value_or(Unknown{}).kind;
}

} // namespace

void Run::command(const std::string& word, std::string_view rest, Json& actions) {
    const std::string shared = shared_name(word);
    const auto [first, after] = text::first_word(rest);
    const std::string name = text::lowered(first);
    if (tell(shared, rest, actions) || word.empty()) {
        return;
    }
    using Handler = void (Run::*)(std::string_view, Json&);
    static const std::map<std::string, Handler> handlers{
        {"load", &Run::load},   {"purge", &Run::purge},   {"teleport", &Run::teleport},
        {"force", &Run::force}, {"damage", &Run::damage}, {"door", &Run::door}};
    if (handlers.contains(shared)) {
        (this->*handlers.at(shared))(rest, actions);
    } else if (shared == "at") {
        Json inner = Json::array();
        const auto [inner_word, inner_rest] = text::first_word(after);
        if (!tell(shared_name(text::lowered(inner_word)), inner_rest, inner)) {
            if (shared_name(text::lowered(inner_word)) != "load" ||
                (setting_->is_npc() && !inner_rest.starts_with('m'))) {
                throw Untranslatable{"a command in another room", std::string(inner_word)};
            }
            load(inner_rest, inner);
        }
        in_room(first, std::move(inner), actions);
    } else if (word == "dg_cast") {
        cast(rest, actions);
    } else if (word == "nop" && kind_of(rest) == "payment") {
        pay(*Unknown::from(rest), actions);
    } else if (word == "remote" || word == "rdelete") {
        need_target(after);
        const std::string value = word == "rdelete" ? "0" : value_of(name);
        if (word == "remote" && value == "0") {
            throw Untranslatable{"a player's variable that is 0, and yet exists"};
        }
        keep_variable(player_variable(name), value, actions);
    } else if (word == "global") {
        keep_variable(own_variable(name), value_of(name), actions);
        locals_.erase(name);
    } else if (word == "unset" && !locals_.contains(name) &&
               setting_->variables.contains(own_variable(name))) {
        keep_variable(own_variable(name), "0", actions);
    } else if (word == "unset") {
        locals_[name].clear();
    } else if (setting_->is_npc()) {
        npc_command(word, rest, actions);
        return;
    } else {
        throw Untranslatable{"a command with no match here", word};
    }
    changed_ = true;
}

bool Run::tell(const std::string& word, std::string_view rest, Json& actions) {
    const auto [first, after] = text::first_word(rest);
    const auto show = [&](std::string_view text, std::string_view to) {
        Json shown =
            action("message", keyed("text", text::capitalised(message(text, to != "others"))));
        if (to != "target") {
            shown["to"] = to;
        }
        return shown;
    };
    if (word == "echo" || word == "asound") {
        if (!rest.empty()) {
            actions.push_back(show(rest, word == "echo" ? "room" : "nearby"));
        }
    } else if (word == "zoneecho") {
        in_room(first, list_of(show(after, "area")), actions);
    } else if (word == "send" || word == "echoaround") {
        need_target(first);
        if (!after.empty() && word == "echoaround" && !sent_to_.empty()) {
            in_room(sent_to_, list_of(show(after, "others")), actions);
        } else if (!after.empty()) {
            actions.push_back(show(after, word == "send" ? "target" : "others"));
        }
    } else {
        return false;
    }
    return true;
}

std::string Run::message(std::string_view text, bool target_reads) const {
    std::string markup;
    while (!text.empty()) {
        const std::string_view known = text.substr(0, text.find(Unknown::opens));
        markup += as_markup(uncoloured(known, Family::Circle));
        text.remove_prefix(known.size());
        const std::string_view marker = text.substr(0, text.find(Unknown::closes) + 1);
        const Unknown value = Unknown::from(marker).value_or(Unknown{});
        if (value.kind == "name") {
            markup += target_reads ? "{target:name}" : "{target}";
        } else if (value.kind == "variable" && value.offset == 0) {
            setting_->findings.variables_read.insert(value.detail);
            markup += fmt::format("{{variable:{}}}", variable_id(value.detail));
        } else if (!text.empty()) {
            throw Untranslatable{"a line that repeats what was typed, or another unknown",
                                 value.kind};
        }
        text.remove_prefix(marker.size());
    }
    return markup;
}

void Run::need_target(std::string_view word) const {
    if (kind_of(word) != "target" && kind_of(word) != "name") {
        throw Untranslatable{"acting on someone other than whoever set it off"};
    }
}

std::string Run::room_id(std::string_view number) const {
    std::string id = is_whole_number(number) ? setting_->conversion.room_id(leading_number(number),
                                                                            setting_->bearer.area)
                                             : "";
    if (id.empty()) {
        throw Untranslatable{"something that was not imported"};
    }
    return id;
}

void Run::in_room(std::string_view number, Json inner, Json& actions) const {
    if (setting_->script.bearer == Script::Bearer::Room &&
        number == std::to_string(setting_->bearer.vnum)) {
        std::ranges::move(inner, std::back_inserter(actions));
    } else if (!inner.empty()) {
        actions.push_back(action("in", {{"room", room_id(number)}, {"actions", std::move(inner)}}));
    }
}

void Run::load(std::string_view rest, Json& actions) {
    const World& world = setting_->conversion.world;
    std::vector<std::string_view> words = text::split_words(rest);
    words.resize(4);
    if (text::abbreviates(words[0], "mob")) {
        const Npc* npc =
            is_whole_number(words[1]) ? find(world.npcs, leading_number(words[1])) : nullptr;
        if (!npc) {
            throw Untranslatable{"something that was not imported"};
        }
        const Json spawn =
            action("spawn", keyed("npc", setting_->conversion.id_of(*npc, setting_->bearer.area)));
        words[2].empty() ? actions.push_back(spawn) : in_room(words[2], list_of(spawn), actions);
        return;
    }
    const std::string id = item_id(words[1]);
    const Item& item = world.items.at(leading_number(words[1]));
    if (!words[2].empty()) {
        need_target(words[2]);
        if (!words[3].empty() && words[3] != "inv") {
            throw Untranslatable{"dressing someone"};
        }
        actions.push_back(action("give", keyed("item", id)));
    } else if (setting_->is_npc() && item.worn_on.has("take")) {
        held_.push_back(&item);
    } else {
        actions.push_back(action("spawn", keyed("item", id)));
    }
}

void Run::purge(std::string_view rest, Json& actions) {
    const Unknown what = Unknown::from(rest).value_or(Unknown{});
    if ((what.kind == "self" || rest == "self") &&
        setting_->script.bearer != Script::Bearer::Room) {
        held_.clear();
        actions.push_back(action("remove"));
        next_ = setting_->lines.size();
    } else if (what.kind == "carried") {
        actions.push_back(action("take", keyed("item", item_id(what.detail))));
    } else if (what.kind == "object" && setting_->event == "receive" && returned_true_ &&
               is_whole_number(particular("item"))) {
        actions.push_back(action("take", {{"item", item_id(particular("item"))}, {"on", "self"}}));
    } else {
        throw Untranslatable{"a purge of a whole room, or of something by its name"};
    }
}

void Run::teleport(std::string_view rest, Json& actions) {
    const auto [who, where] = text::first_word(rest);
    Json move = action("move", keyed("room", room_id(where)));
    if (who == "all") {
        differs("only players are moved by a teleport of all");
        actions.push_back(
            action("each", {{"of", "players"}, {"actions", list_of(std::move(move))}}));
    } else {
        need_target(who);
        actions.push_back(std::move(move));
    }
    sent_to_ = where;
    owed_look_ = true;
}

void Run::force(std::string_view rest, Json& actions) {
    const auto [who, line] = text::first_word(rest);
    const std::string verb = text::lowered(text::first_word(line).word);
    // Whoever is moved is shown the room without asking.
    if ((line == "look" || line == "l") && std::exchange(owed_look_, false)) {
        return;
    }
    need_target(who);
    const Json& same = setting_->conversion.mapping["same_commands"];
    const content::Catalogue& game = setting_->conversion.game;
    if ((std::ranges::count(same, Json(verb)) == 0 &&
         !game.socials.find({game.symbols->find(verb)})) ||
        line.find(Unknown::opens) != std::string_view::npos) {
        throw Untranslatable{"forcing a command with no match here", verb};
    }
    actions.push_back(action("command", keyed("line", one_line(line, Family::Circle))));
}

void Run::damage(std::string_view rest, Json& actions) {
    constexpr int most = 1'000'000;
    const auto [who, amount] = text::first_word(rest);
    need_target(who);
    if (const Unknown health = Unknown::from(amount).value_or(Unknown{});
        health.kind == "hitp" && std::abs(health.offset) <= 2) {
        differs("a blow that would stun leaves one point of health");
        actions.push_back(action("damage", {{"amount", most}, {"spares", true}}));
    } else if (!is_whole_number(amount)) {
        throw Untranslatable{"sums or comparisons on what only the game knows"};
    } else if (const int points = std::clamp(leading_number(amount), -most, most); points < 0) {
        actions.push_back(action("restore", {{"vital", "health"}, {"amount", -points}}));
    } else {
        differs("damage follows this game's rules");
        actions.push_back(action("damage", keyed("amount", points)));
    }
}

void Run::door(std::string_view rest, Json& actions) {
    std::vector<std::string_view> words = text::split_words(rest);
    words.resize(4);
    const Room* room = is_whole_number(words[0])
                           ? find(setting_->conversion.world.rooms, leading_number(words[0]))
                           : nullptr;
    const auto exit = room ? std::ranges::find_if(room->exits,
                                                  [&](const auto& way) {
                                                      return text::abbreviates(
                                                          words[1], ninefold::name_of(way.first));
                                                  })
                           : decltype(room->exits)::const_iterator{};
    if (!room || exit == room->exits.end() || !exit->second.door ||
        setting_->conversion.room_id(exit->second.to, room->area).empty() ||
        !text::abbreviates(words[2], "flags") || is_whole_number(words[3])) {
        throw Untranslatable{"making, removing or rewriting an exit"};
    }
    const auto has = [&](char flag) { return words[3].find(flag) != std::string_view::npos; };
    differs("a door is set on both sides, until its area resets");
    in_room(words[0],
            list_of(action("door", {{"direction", ninefold::name_of(exit->first)},
                                    {"state", !has('b')  ? "open"
                                              : has('c') ? "locked"
                                                         : "closed"}})),
            actions);
}

void Run::cast(std::string_view rest, Json& actions) {
    const std::size_t end = rest.find('\'', 1);
    const std::string spell = text::lowered(rest.substr(rest.empty() ? 0 : 1, end - 1));
    const Json& ability = setting_->conversion.ability_for(spell);
    if (ability.is_null() || end == std::string_view::npos) {
        throw Untranslatable{"a spell with no match here", spell};
    }
    const std::string_view who = text::trimmed(rest.substr(end + 1));
    const bool on_self =
        setting_->is_npc() &&
        (kind_of(who) == "self" || (who.empty() && ability.value("target", "enemy") == "ally"));
    if (!on_self && !(who.empty() && setting_->event == "fight")) {
        need_target(who);
    }
    differs("a spell follows this game's rules");
    if (setting_->is_npc() && ability.value("target", "enemy").starts_with("enem") &&
        setting_->event != "death") {
        actions.push_back(action("use", keyed("ability", ability["id"])));
        return;
    }
    for (Json effect : ability["actions"]) {
        if (on_self) {
            effect["on"] = "self";
        }
        actions.push_back(std::move(effect));
    }
}

void Run::pay(const Unknown& payment, Json& actions) {
    const bool is_coins = payment.detail == "gold";
    if (payment.offset < 0 && (!is_coins || least_coins_ < -payment.offset)) {
        throw Untranslatable{"taking experience, or coins that a player may not have"};
    }
    int amount = std::abs(payment.offset);
    if (is_coins) {
        least_coins_ = std::min(least_coins_ + payment.offset, 1'000'000'000);
    } else {
        differs("experience is on this game's scale");
        amount = static_cast<int>(
            std::ceil(amount * setting_->conversion.mapping["experience"].get<double>()));
    }
    actions.push_back(action(payment.offset < 0 ? "charge" : "pay",
                             keyed(is_coins ? "coins" : "experience", amount)));
}

} // namespace ninefold::diku
