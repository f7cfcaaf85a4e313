#include "aliases.hpp"

#include "handlers.hpp"

#include "ninefold/text/player_text.hpp"
#include "ninefold/text/words.hpp"

#include <algorithm>

namespace ninefold::commands {

namespace {

constexpr std::size_t most_aliases = 50;
constexpr std::size_t longest_alias = 200;

const world::Alias* find_alias(const Context& context, std::string_view name) {
    const std::vector<world::Alias>& aliases = context.actor.player->aliases;
    const auto found = std::ranges::find_if(
        aliases, [&](const world::Alias& alias) { return text::same_word(alias.name, name); });
    return found == aliases.end() ? nullptr : &*found;
}

bool forget_alias(const Context& context, std::string_view name) {
    return std::erase_if(context.edit_actor().player->aliases, [&](const world::Alias& alias) {
               return text::same_word(alias.name, name);
           }) > 0;
}

void show_alias(const Context& context, const world::Alias& alias) {
    context.say("alias.means"_msg, {.text = alias.meaning, .other = alias.name});
}

std::optional<MessageKey> alias_fault(const Context& context, std::string_view name,
                                      std::string_view meaning) {
    const std::string_view calls = text::first_word(meaning).word;
    if (text::same_word(name, "alias") || text::same_word(name, "unalias") || name == "!") {
        return "alias.reserved"_msg;
    }
    if (calls == "!" || ((text::same_word(calls, name) || find_alias(context, calls)) &&
                         !find_command(context, calls))) {
        return "alias.calls_alias"_msg;
    }
    if (!find_alias(context, name) && context.actor.player->aliases.size() >= most_aliases) {
        return "alias.too_many"_msg;
    }
    return std::nullopt;
}

} // namespace

std::string expand_line(const Context& context, std::string_view line) {
    view::Screen* screen = context.screens.find(context.actor.handle);
    std::string unkept;
    std::string& last = screen ? screen->last_line : unkept;
    if (line != "!") {
        last = line;
    } else if (last.empty()) {
        context.say("alias.nothing_to_repeat"_msg);
    }
    const auto [word, rest] = text::first_word(last);
    const world::Alias* alias = find_alias(context, word);
    return alias ? alias->meaning + " " + std::string(rest) : last;
}

void do_alias(const Context& context, std::string_view words) {
    const text::PlayerText typed{words};
    const auto [name, meaning] = text::first_word(typed.view());
    std::vector<world::Alias>& aliases = context.edit_actor().player->aliases;
    if (name.empty() && !aliases.empty()) {
        for (const world::Alias& alias : aliases) {
            show_alias(context, alias);
        }
    } else if (meaning.empty()) {
        const world::Alias* alias = find_alias(context, name);
        alias ? show_alias(context, *alias) : context.say("alias.how"_msg);
    } else if (typed.view().size() > longest_alias) {
        context.say("command.too_long"_msg, {.amount = longest_alias});
    } else if (const auto fault = alias_fault(context, name, meaning)) {
        context.say(*fault, {.amount = most_aliases});
    } else {
        forget_alias(context, name);
        show_alias(context,
                   aliases.emplace_back(world::Alias{text::lowered(name), std::string(meaning)}));
    }
}

void do_unalias(const Context& context, std::string_view words) {
    context.say(forget_alias(context, words) ? "alias.removed"_msg : "alias.unknown"_msg);
}

} // namespace ninefold::commands
