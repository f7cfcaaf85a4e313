// The options that say how text is shown. Each wins over what the client says of itself.

#include "arguments.hpp"
#include "handlers.hpp"

#include "ninefold/text/words.hpp"
#include "ninefold/world/training.hpp"

namespace ninefold::commands {

namespace {

struct Extent {
    std::optional<int> world::Preferences::* setting;
    std::size_t text::Terminal::* in_force;
    int least;
    MessageKey on;
    MessageKey off;
};

world::Preferences& preferences_to_change(const Context& context) {
    return context.edit_actor().player->preferences;
}

text::Terminal terminal_in_force(const Context& context) {
    return context.page().out.terminal;
}

/// Sets the screen's width or height to a number, `off` or `auto`. Other words only show the
/// setting.
void set_extent(const Context& context, const Extent& extent, std::string_view words) {
    constexpr int most = 1000;
    std::optional<int>& setting = preferences_to_change(context).*extent.setting;
    const auto number = positive_number(words);
    if (text::same_word(words, "auto")) {
        setting.reset();
    } else if (words == "0" || text::same_word(words, "off")) {
        setting = 0;
    } else if (number && *number >= extent.least && *number <= most) {
        setting = static_cast<int>(*number);
    } else if (!words.empty()) {
        context.say("display.extent_range"_msg, {.amount = extent.least, .total = most});
        return;
    }
    const std::size_t size = terminal_in_force(context).*extent.in_force;
    context.say(size > 0 ? extent.on : extent.off, {.amount = size});
}

/// Reads the value that a player gives a setting. No words mean the opposite of what is in force.
std::optional<std::string_view> read_setting(const Context& context, std::string_view words,
                                             bool is_on,
                                             std::span<const std::string_view> choices) {
    if (words.empty()) {
        return is_on ? "off" : "on";
    }
    const auto index = read_choice(context, words, choices, "command.choose"_msg);
    return index ? std::optional{choices[*index]} : std::nullopt;
}

} // namespace

void do_colour(const Context& context, std::string_view words) {
    static constexpr auto choices = spelled("on", "off", "auto", "16", "256", "true");
    const auto choice = read_setting(context, words, terminal_in_force(context).colour, choices);
    if (!choice) {
        return;
    }
    world::Preferences& preferences = preferences_to_change(context);
    preferences.colour = *choice != "off";
    if (*choice == "on" && !terminal_in_force(context).colour) {
        preferences.palette = text::Palette::basic;
    } else if (*choice != "on" && *choice != "off") {
        preferences.palette = value_named<text::Palette>(*choice);
    }
    context.say(terminal_in_force(context).colour ? "command.colour_on"_msg
                                                  : "command.colour_off"_msg);
}

void do_screenreader(const Context& context, std::string_view words) {
    static constexpr auto choices = spelled("on", "off", "auto");
    const auto choice =
        read_setting(context, words, terminal_in_force(context).screen_reader, choices);
    if (!choice) {
        return;
    }
    preferences_to_change(context).screen_reader =
        *choice == "auto" ? std::nullopt : std::optional{*choice == "on"};
    context.say(terminal_in_force(context).screen_reader ? "display.screen_reader_on"_msg
                                                         : "display.screen_reader_off"_msg);
}

void do_hints(const Context& context, std::string_view words) {
    static constexpr auto choices = spelled("on", "off", "auto");
    const auto are_on = [&] { return world::wants_hints(context.world, context.actor); };
    if (const auto choice = read_setting(context, words, are_on(), choices)) {
        preferences_to_change(context).hints =
            *choice == "auto" ? std::nullopt : std::optional{*choice == "on"};
        context.say(are_on() ? "display.hints_on"_msg : "display.hints_off"_msg);
    }
}

void do_width(const Context& context, std::string_view words) {
    set_extent(context,
               {&world::Preferences::width, &text::Terminal::width, view::narrowest_terminal,
                "display.width"_msg, "display.no_width"_msg},
               words);
}

void do_height(const Context& context, std::string_view words) {
    set_extent(context,
               {&world::Preferences::height, &text::Terminal::height, view::shortest_terminal,
                "display.height"_msg, "display.no_height"_msg},
               words);
}

void do_combat(const Context& context, std::string_view words) {
    static constexpr EnumMap<world::CombatDetail, MessageKey> answers{
        {"display.full"_msg, "display.brief"_msg, "display.summary"_msg}};
    if (!words.empty()) {
        const auto detail = read_named<world::CombatDetail>(context, words, "command.choose"_msg);
        if (!detail) {
            return;
        }
        preferences_to_change(context).detail = *detail;
    }
    context.say(answers[context.actor.player->preferences.detail]);
}

} // namespace ninefold::commands
