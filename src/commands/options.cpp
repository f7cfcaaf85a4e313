#include "arguments.hpp"
#include "handlers.hpp"
#include "targets.hpp"

#include "ninefold/play/party.hpp"
#include "ninefold/text/player_text.hpp"
#include "ninefold/text/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace ninefold::commands {

using world::Preferences;

namespace {

constexpr std::size_t longest_prompt = 120;

struct Switch {
    std::string_view name;
    bool Preferences::* setting;
    MessageKey on;
    MessageKey off;
};

constexpr auto switches = std::to_array<Switch>({
    {"numbers", &Preferences::numbers, "command.numbers_on"_msg, "command.numbers_off"_msg},
    {"bell", &Preferences::bell, "command.bell_on"_msg, "command.bell_off"_msg},
    {"autoloot", &Preferences::autoloot, "option.autoloot_on"_msg, "option.autoloot_off"_msg},
    {"autosplit", &Preferences::autosplit, "option.autosplit_on"_msg, "option.autosplit_off"_msg},
    {"brief", &Preferences::brief, "option.brief_on"_msg, "option.brief_off"_msg},
    {"nofollow", &Preferences::no_follow, "option.nofollow_on"_msg, "option.nofollow_off"_msg},
    {"gossip", &Preferences::gossip, "option.gossip_on"_msg, "option.gossip_off"_msg},
    {"xpgauge", &Preferences::xp_gauge, "option.xpgauge_on"_msg, "option.xpgauge_off"_msg},
});

/// Turns the named switch `on` or `off`. With no words it toggles.
void flip(const Context& context, std::string_view name, std::string_view words) {
    const Switch& option = *std::ranges::find(switches, name, &Switch::name);
    if (option.setting == &Preferences::no_follow && !claim_survey(context)) {
        return;
    }
    bool& setting = context.edit_actor().player->preferences.*option.setting;
    if (words.empty()) {
        setting = !setting;
    } else if (const auto position =
                   read_choice(context, words, spelled("on", "off"), "command.choose"_msg)) {
        setting = *position == 0;
    } else {
        return;
    }
    context.say(setting ? option.on : option.off);
    if (setting && option.setting == &Preferences::no_follow) {
        play::shake_off_followers(context.world, context.edit_actor());
    }
}

/// The options that take a value, and are commands in their own right.
struct ValueOption {
    std::string_view name;
    Handler* set;
    std::string (*show)(const Preferences&);
};

std::string extent_shown(std::optional<int> extent) {
    if (!extent) {
        return "auto";
    }
    return *extent > 0 ? std::to_string(*extent) : "off";
}

std::string colour_shown(const Preferences& set) {
    if (!set.colour) {
        return "off";
    }
    return std::string{set.palette ? name_of(*set.palette) : "auto"};
}

std::string choice_shown(std::optional<bool> choice) {
    if (!choice) {
        return "auto";
    }
    return *choice ? "on" : "off";
}

constexpr auto value_options = std::to_array<ValueOption>({
    {"colour", do_colour, colour_shown},
    {"width", do_width, [](const Preferences& set) { return extent_shown(set.width); }},
    {"height", do_height, [](const Preferences& set) { return extent_shown(set.height); }},
    {"screenreader", do_screenreader,
     [](const Preferences& set) { return choice_shown(set.screen_reader); }},
    {"combat", do_combat, [](const Preferences& set) { return std::string{name_of(set.detail)}; }},
    {"hints", do_hints, [](const Preferences& set) { return choice_shown(set.hints); }},
    {"wimpy", do_wimpy, [](const Preferences& set) { return fmt::format("{}%", set.wimpy); }},
    {"prompt", do_prompt,
     [](const Preferences& set) {
         return set.prompt.empty() ? std::string{"default"} : set.prompt;
     }},
});

void show_options(const Context& context) {
    const view::Page page = context.page();
    const Preferences& preferences = context.actor.player->preferences;
    page.say("option.heading"_msg);
    for (const Switch& option : switches) {
        page.row(option.name, preferences.*option.setting ? "on" : "off");
    }
    for (const ValueOption& option : value_options) {
        page.row(option.name, option.show(preferences));
    }
}

} // namespace

void do_numbers(const Context& context, std::string_view words) {
    flip(context, "numbers", words);
}

void do_bell(const Context& context, std::string_view words) {
    flip(context, "bell", words);
}

void do_autoloot(const Context& context, std::string_view words) {
    flip(context, "autoloot", words);
}

void do_autosplit(const Context& context, std::string_view words) {
    flip(context, "autosplit", words);
}

void do_brief(const Context& context, std::string_view words) {
    flip(context, "brief", words);
}

void do_nofollow(const Context& context, std::string_view words) {
    flip(context, "nofollow", words);
}

void do_wimpy(const Context& context, std::string_view words) {
    constexpr std::int64_t most = 99;
    int& wimpy = context.edit_actor().player->preferences.wimpy;
    if (words == "0" || text::same_word(words, "off")) {
        wimpy = 0;
    } else if (!words.empty()) {
        const auto percent = positive_number(words.substr(0, words.find('%')));
        if (!percent || *percent > most) {
            context.say("option.wimpy_range"_msg, {.amount = most});
            return;
        }
        wimpy = static_cast<int>(*percent);
    }
    context.say(wimpy > 0 ? "option.wimpy_on"_msg : "option.wimpy_off"_msg, {.amount = wimpy});
}

void do_prompt(const Context& context, std::string_view words) {
    const text::PlayerText wanted{words};
    if (wanted.empty()) {
        context.say("option.prompt_codes"_msg);
    } else if (wanted.view().size() > longest_prompt) {
        context.say("command.too_long"_msg, {.amount = longest_prompt});
    } else {
        const bool usual = text::same_word(words, "default") || text::same_word(words, "all");
        context.edit_actor().player->preferences.prompt = usual ? "" : wanted.view();
        context.say("option.prompt_set"_msg);
    }
}

void do_config(const Context& context, std::string_view words) {
    if (words.empty()) {
        show_options(context);
        return;
    }
    std::vector<std::string_view> names;
    std::ranges::transform(switches, std::back_inserter(names), &Switch::name);
    std::ranges::transform(value_options, std::back_inserter(names), &ValueOption::name);
    const auto [name, value] = text::first_word(words);
    const auto index = read_choice(context, text::same_word(name, "color") ? "colour" : name, names,
                                   "command.choose"_msg);
    if (index && *index < switches.size()) {
        flip(context, names[*index], value);
    } else if (index) {
        value_options[*index - switches.size()].set(context, value);
    }
}

} // namespace ninefold::commands
