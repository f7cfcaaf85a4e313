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
struct Dial {
    std::string_view name;
    int least = 0;
    std::int64_t most = 0;
    std::function<void(int)> turn;
};

template <class Figure>
Dial dial_for(std::string_view name, Figure& figure, int least, auto most) {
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

std::vector<Dial> player_dials(const world::World& world, world::Character& character) {
    constexpr int most_points = 10'000;
    const rules::WorldRules& figures = world.figures();
    const rules::ProgressRules& progress = figures.progress;
    world::Player& player = *character.player;
    const auto set_rank = [&world, &character, &progress](int rank) {
        set_practice(world, character, character.sheet.style,
                     rules::practice_for_rank(progress, rank));
    };
    return {
        dial_for("sp", character.vitals.sp, 0, character.sheet.max_sp),
        dial_for("coins", character.coins, 0, largest_amount),
        dial_for("experience", player.experience, 0,
                 rules::experience_to_next_level(progress, character.level) - 1),
        dial_for("points", player.stat_points, 0, most_points),
        dial_for("skill", player.weapon_skill, 0, figures.npcs.weapon_skill.at(progress.max_level)),
        dial_for("dodging", player.dodging, 0, figures.npcs.dodging.at(progress.max_level)),
        {"rank", 1, progress.ranks, set_rank}};
}

std::vector<Dial> dials_of(const world::World& world, world::Character& character) {
    std::vector<Dial> dials{
        {"level", 1, world.figures().progress.max_level,
         [&world, &character](int level) { set_level(world, character, level); }},
        dial_for("health", character.vitals.health, 1, character.sheet.max_health),
        dial_for("ep", character.vitals.ep, 0, character.sheet.max_ep)};
    if (character.player) {
        std::ranges::move(player_dials(world, character), std::back_inserter(dials));
    }
    for (const rules::Stat stat : values_of<rules::Stat>) {
        dials.push_back(
            dial_for(name_of(stat), character.base_stats[stat], 1, world.figures().stats.cap));
    }
    return dials;
}

} // namespace

void do_set(const Context& context, std::string_view words) {
    const auto [who, setting] = text::first_word(words);
    const auto [field, figure] = text::first_word(setting);
    world::Character* subject = find_player(context, who);
    if (!subject) {
        return;
    }
    const std::vector<Dial> dials = dials_of(context.world, *subject);
    std::vector<std::string_view> names(dials.size());
    std::ranges::transform(dials, names.begin(), &Dial::name);
    const auto chosen = read_choice(context, field, names, "admin.set_what"_msg);
    if (!chosen) {
        return;
    }
    const Dial& dial = dials[*chosen];
    const std::int64_t value = figure == "0" ? 0 : positive_number(figure).value_or(-1);
    if (value < dial.least || value > dial.most) {
        context.say("admin.set_range"_msg,
                    {.name = dial.name, .amount = dial.least, .total = dial.most});
        return;
    }
    recover(context.world, *subject);
    dial.turn(static_cast<int>(value));
    refresh_sheet(context.world, *subject);
    context.world.mark_changed(*subject);
    context.world.notify({.key = "admin.set"_msg,
                          .to = world::Audience::ActorAndTarget,
                          .actor = context.actor.handle,
                          .target = subject->handle,
                          .name = dial.name,
                          .amount = value});
}

} // namespace ninefold::commands
