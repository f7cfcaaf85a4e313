#include "abilities.hpp"

#include "arguments.hpp"
#include "handlers.hpp"
#include "targets.hpp"

#include "ninefold/combat/abilities.hpp"
#include "ninefold/core/sort_by.hpp"
#include "ninefold/play/retinue.hpp"
#include "ninefold/text/suggest.hpp"
#include "ninefold/text/words.hpp"
#include "ninefold/world/gear.hpp"
#include "ninefold/world/training.hpp"

#include <algorithm>
#include <tuple>

namespace ninefold::commands {

namespace {

/// The abilities whose names pass the test: a ridden hero's, and then the player's own by level.
template <class Test>
std::vector<AbilityMatch> abilities_within_reach(const Context& context, const Test& name_fits) {
    const content::Catalogue& content = context.world.content();
    const auto fits = [&](const content::Ability& ability) { return name_fits(ability.name); };
    std::vector<AbilityMatch> all;
    const world::Character& fighter = play::fighter_for(context.world, context.actor);
    if (&fighter != &context.actor) {
        for (const content::Ability& ability : content.abilities) {
            if (fits(ability) && knows(context.world, fighter, ability.id)) {
                all.push_back({&ability, &fighter});
            }
        }
    }
    const auto heroes = std::ssize(all);
    for (const Id<content::Ability> granted : context.actor.sheet.granted) {
        if (fits(content.abilities[granted])) {
            all.push_back({&content.abilities[granted], &context.actor});
        }
    }
    for (const auto* lessons : {&context.world.class_of(context.actor)->abilities,
                                &content.race(context.actor.player->race).abilities}) {
        for (const content::Lesson& lesson : *lessons) {
            if (const content::Ability& ability = content.abilities[lesson.ability];
                fits(ability)) {
                all.push_back({&ability, &context.actor, lesson.level});
            }
        }
    }
    sort_by(std::span(all.begin() + heroes, all.end()), &AbilityMatch::level);
    return all;
}

bool is_learned(const AbilityMatch& match) {
    return match.user->level >= match.level;
}

/// Fills in how closely a line names the ability. Each typed word may abbreviate the next word of
/// `name`, which is the ability's name or the end of it.
void compare_words(AbilityMatch& match, std::string_view line, std::string_view name) {
    match.target = line;
    match.whole = true;
    for (const std::string_view part : text::split_words(name)) {
        const auto [word, rest] = text::first_word(match.target);
        const bool same = text::same_word(word, part);
        match.whole = match.whole && same;
        if (!text::abbreviates(word, part)) {
            break;
        }
        if (match.words++ == 0) {
            match.first_word_whole = same;
        }
        match.target = rest;
    }
}

auto closeness(const AbilityMatch& match) {
    return std::tuple{match.whole, match.words, is_learned(match), match.first_word_whole};
}

std::optional<AbilityMatch> closest(const std::vector<AbilityMatch>& matches) {
    const auto best = std::ranges::max_element(matches, {}, closeness);
    return best == matches.end() ? std::nullopt : std::optional{*best};
}

std::optional<AbilityMatch> match_any_word(const Context& context, std::string_view line) {
    const std::optional<AbilityMatch> match = match_ability(context, line);
    return match ? match : match_ability_by_later_word(context, line);
}

/// Reads `cast 'cure light' ann`, as in Diku, or the same without the quotes.
std::optional<AbilityMatch> match_quoted(const Context& context, std::string_view words) {
    if (words.front() != '\'' && words.front() != '"') {
        return match_any_word(context, words);
    }
    const std::size_t close = words.rfind(words.front());
    const bool closed = close > 0;
    std::optional<AbilityMatch> match =
        match_any_word(context, words.substr(1, closed ? close - 1 : words.size()));
    if (match && closed) {
        match->target = text::trimmed(words.substr(close + 1));
    }
    return match;
}

void order(const Context& context, const AbilityMatch& match) {
    const content::Ability& ability = *match.ability;
    const bool hostile = ability.target == content::Targeting::Enemy;
    world::Character* target = nullptr;
    if (!match.target.empty() && (hostile || ability.target == content::Targeting::Ally)) {
        target =
            hostile ? find_opponent(context, match.target) : find_character(context, match.target);
        if (!target) {
            return;
        }
    }
    combat::order_ability(context.world, context.world.edit(*match.user), ability, target);
}

} // namespace

std::optional<AbilityMatch> match_ability(const Context& context, std::string_view line) {
    const std::string_view word = text::first_word(line).word;
    std::vector<AbilityMatch> matches = abilities_within_reach(
        context, [&](std::string_view name) { return text::abbreviates(word, name); });
    for (AbilityMatch& match : matches) {
        compare_words(match, line, match.ability->name);
    }
    return closest(matches);
}

std::optional<AbilityMatch> match_ability_by_later_word(const Context& context,
                                                        std::string_view line) {
    const std::string_view word = text::first_word(line).word;
    std::vector<AbilityMatch> matches = abilities_within_reach(
        context, [&](std::string_view name) { return abbreviates_later_word(word, name); });
    for (AbilityMatch& match : matches) {
        std::string_view from_word = match.ability->name;
        do {
            from_word = text::first_word(from_word).rest;
        } while (!text::abbreviates(word, from_word));
        compare_words(match, line, from_word);
        // No one typed the whole name, so a learned ability should come before any other.
        match.whole = false;
    }
    return closest(matches);
}

std::vector<std::string_view> ability_names(const Context& context) {
    std::vector<std::string_view> names;
    for (const AbilityMatch& match :
         abilities_within_reach(context, [](std::string_view /*name*/) { return true; })) {
        if (is_learned(match)) {
            names.emplace_back(match.ability->name);
        }
    }
    return names;
}

void do_cast(const Context& context, std::string_view words) {
    if (words.empty()) {
        context.say("command.cast_what"_msg);
        return;
    }
    const std::optional<AbilityMatch> match = match_quoted(context, words);
    if (match && is_learned(*match)) {
        order(context, *match);
    } else if (match) {
        context.say("command.not_learned"_msg,
                    {.name = match->ability->name, .amount = match->level});
    } else if (const auto nearest =
                   text::suggest(text::first_word(words).word, ability_names(context))) {
        context.say("command.no_ability_but"_msg, {.name = *nearest});
    } else {
        context.say("command.no_ability"_msg);
    }
}

bool names_an_ability(const Context& context, std::string_view words) {
    return !words.empty() && match_quoted(context, words);
}

} // namespace ninefold::commands
