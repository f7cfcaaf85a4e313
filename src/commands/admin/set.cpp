#include "../arguments.hpp"
#include "admin_table.hpp"
#include "lookup.hpp"

#include "ninefold/rules/progress.hpp"
#include "ninefold/world/sheet.hpp"
#include "ninefold/world/training.hpp"
#include "ninefold/world/vitals.hpp"

#include <functional>

namespace ninefold::commands {

namespace {

/// A figure of one character that an admin may set.
struct SettableFigure {
    std::string_view name;
    int least = 0;
    std::int64_t most = 0;
    std::function<void(int)> set;
};

template <class Figure>
SettableFigure settable_for(std::string_view name, Figure& figure, int least, auto most) {
    return {name, least, static_cast<std::int64_t>(most),
            [&figure](int value) { figure = static_cast<Figure>(value); }};
}

void set_level(const world::World& world, world::Character& character, int level) {
    const int gained = level - std::exchange(character.level, level);
    if (world::Player* player = character.player.get()) {
        player->experience = 0;
        player->stat_points =
            std::max(0, player->stat_points + gained * world.figures().progress.stat_points);
    }
    refresh_sheet(world, character);
    refill(world, character);
}

std::vector<SettableFigure> player_settables(const world::World& world,
                                             world::Character& character) {
    const content::Vocabulary& words = world.content().words;
    constexpr int most_points = 10'000;
    const rules::WorldRules& figures = world.figures();
    const rules::ProgressRules& progress = figures.progress;
    world::Player& player = *character.player;
    const auto set_rank = [&world, &character, &progress](int rank) {
        set_practice(world, character, character.sheet.style,
                     rules::practice_for_rank(progress, rank));
    };
    return {settable_for(words[content::Term::Sp], character.vitals.sp, 0, character.sheet.max_sp),
            settable_for(words[content::Term::Coins], character.coins, 0, largest_amount),
            settable_for("experience", player.experience, 0,
                         rules::experience_to_next_level(progress, character.level) - 1),
            settable_for("points", player.stat_points, 0, most_points),
            settable_for("skill", player.weapon_skill, 0,
                         figures.npcs.weapon_skill.at(progress.max_level)),
            settable_for("dodging", player.dodging, 0, figures.npcs.dodging.at(progress.max_level)),
            {"rank", 1, progress.ranks, set_rank}};
}

std::vector<SettableFigure> settables_of(const world::World& world, world::Character& character) {
    const content::Vocabulary& words = world.content().words;
    std::vector<SettableFigure> settables{
        {"level", 1, world.figures().progress.max_level,
         [&world, &character](int level) { set_level(world, character, level); }},
        settable_for(words[content::Term::Health], character.vitals.health, 1,
                     character.sheet.max_health),
        settable_for(words[content::Term::Ep], character.vitals.ep, 0, character.sheet.max_ep)};
    if (character.player) {
        std::ranges::move(player_settables(world, character), std::back_inserter(settables));
    }
    for (const rules::Stat stat : values_of<rules::Stat>) {
        settables.push_back(
            settable_for(words[stat], character.base_stats[stat], 1, world.figures().stats.cap));
    }
    return settables;
}

} // namespace

void do_set(const Context& context, std::string_view words) {
    const auto [who, setting] = text::first_word(words);
    const auto [field, figure] = text::first_word(setting);
    world::Character* subject = find_player(context, who);
    if (!subject || (subject->player && !may_act_on(context, subject->name))) {
        return;
    }
    const std::vector<SettableFigure> settables = settables_of(context.world, *subject);
    std::vector<std::string_view> names(settables.size());
    std::ranges::transform(settables, names.begin(), &SettableFigure::name);
    const auto chosen = read_choice(context, field, names, "admin.set_what"_msg);
    if (!chosen) {
        return;
    }
    const SettableFigure& settable = settables[*chosen];
    const std::int64_t value = figure == "0" ? 0 : positive_number(figure).value_or(-1);
    if (value < settable.least || value > settable.most) {
        context.miss("admin.set_range"_msg,
                     {.name = settable.name, .amount = settable.least, .total = settable.most});
        return;
    }
    recover(context.world, *subject);
    settable.set(static_cast<int>(value));
    refresh_sheet(context.world, *subject);
    tell_both(context, "admin.set"_msg, *subject, {.name = settable.name, .amount = value});
}

} // namespace ninefold::commands
