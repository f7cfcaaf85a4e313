#include "arguments.hpp"
#include "handlers.hpp"

#include "ninefold/play/progress.hpp"
#include "ninefold/play/talents.hpp"
#include "ninefold/rules/progress.hpp"
#include "ninefold/text/words.hpp"
#include "ninefold/view/attainments.hpp"
#include "ninefold/view/explain.hpp"
#include "ninefold/view/sheet.hpp"
#include "ninefold/world/events/progress.hpp"

namespace ninefold::commands {

namespace {

void show_training(const Context& context) {
    const view::Page page = context.page();
    page.say("progress.points"_msg, {.amount = context.actor.player->stat_points});
    for (const rules::Stat stat : values_of<rules::Stat>) {
        page.row(text::capitalised(page.content.words[stat]),
                 std::to_string(context.actor.stat(stat)), 16);
    }
}

} // namespace

void do_score(const Context& context, std::string_view /*words*/) {
    view::show_score(context.page());
}

void do_inventory(const Context& context, std::string_view /*words*/) {
    view::show_inventory(context.page());
}

void do_equipment(const Context& context, std::string_view /*words*/) {
    view::show_equipment(context.page());
}

void do_affects(const Context& context, std::string_view /*words*/) {
    view::show_affects(context.page());
}

void do_skills(const Context& context, std::string_view /*words*/) {
    view::show_abilities(context.page());
}

void do_explain(const Context& context, std::string_view words) {
    const auto which =
        words.empty() ? view::Explained::Swing
                      : read_named<view::Explained>(context, words, "command.explain_what"_msg);
    const view::Screen* screen = context.screens.find(context.actor.handle);
    if (which && screen) {
        view::explain(context.page(), *screen, *which);
        context.world.emit(context.actor, world::ExplainAsked{context.actor.handle});
    }
}

void do_style(const Context& context, std::string_view words) {
    const auto& styles = context.world.content().styles;
    const auto [first, rest] = text::first_word(words);
    const bool info = text::same_word(first, "info");
    if (words.empty()) {
        view::show_styles(context.page());
    } else if (info && rest.empty()) {
        view::show_style_info(context.page(), styles[context.actor.sheet.style]);
    } else if (const auto* style =
                   read_entry(context, info ? rest : words, styles, "command.which_style"_msg)) {
        if (info) {
            view::show_style_info(context.page(), *style);
        } else {
            play::choose_style(context.world, context.edit_actor(), *style);
        }
    }
}

void do_train(const Context& context, std::string_view words) {
    if (words.empty()) {
        show_training(context);
        return;
    }
    // The number may come first or last, and a stat's name may be of several words.
    auto [count, name] = text::first_word(words);
    if (!is_number(count)) {
        const TwoParts parts = split_at(words, {});
        const bool is_all_name =
            !is_number(parts.second) && !context.world.content().words.is_usual();
        name = is_all_name ? words : parts.first;
        count = is_all_name ? "" : parts.second;
    }
    std::vector<std::string_view> stats(count_of<rules::Stat>);
    std::ranges::transform(values_of<rules::Stat>, stats.begin(), [&](rules::Stat stat) {
        return std::string_view{context.world.content().words[stat]};
    });
    if (const auto index = read_choice(context, name, stats, "command.which_stat"_msg)) {
        if (const auto points = read_amount(context, count.empty() ? "1" : count)) {
            play::train(context.world, context.edit_actor(), values_of<rules::Stat>[*index],
                        *points);
        }
    }
}

void do_talents(const Context& context, std::string_view words) {
    const std::vector<content::TalentChoice>& choices =
        context.world.class_of(context.actor)->talents;
    if (words.empty() || choices.empty()) {
        view::show_talents(context.page());
        return;
    }
    std::vector<std::string_view> names;
    std::vector<std::pair<const content::TalentChoice*, const content::Talent*>> offered;
    for (const content::TalentChoice& choice : choices) {
        for (const Id<content::Talent> id : choice.one_of) {
            offered.emplace_back(&choice, &context.world.content().talents[id]);
            names.emplace_back(offered.back().second->name);
        }
    }
    const auto [first, rest] = text::first_word(words);
    const bool will_pay = text::same_word(first, "buy") && !rest.empty();
    if (const auto index =
            read_choice(context, will_pay ? rest : words, names, "talent.which"_msg)) {
        play::choose_talent(context.world, context.edit_actor(), *offered[*index].first,
                            *offered[*index].second, will_pay);
    }
}

void do_worth(const Context& context, std::string_view /*words*/) {
    const rules::ProgressRules& rules = context.world.figures().progress;
    const world::Character& player = context.actor;
    context.say(player.level < rules.max_level ? "worth.line"_msg : "worth.at_the_top"_msg,
                {.amount = player.coins,
                 .total = rules::experience_to_go(rules, player.level, player.player->experience)});
}

} // namespace ninefold::commands
