#include "ninefold/play/talents.hpp"

#include "ninefold/world/events/progress.hpp"
#include "ninefold/world/sheet.hpp"
#include "ninefold/world/training.hpp"
#include "ninefold/world/vitals.hpp"

#include <cmath>

namespace ninefold::play {
namespace {

std::optional<MessageKey> why_not_chosen(const world::Character& player,
                                         const content::TalentChoice& choice, std::int64_t price,
                                         bool will_pay) {
    if (player.level < choice.level) {
        return "talent.too_low"_msg;
    }
    if (player.fight.engaged) {
        return "talent.in_fight"_msg;
    }
    if (price > player.coins) {
        return "talent.too_dear"_msg;
    }
    return price > 0 && !will_pay ? std::optional{"talent.has_a_price"_msg} : std::nullopt;
}

} // namespace

std::int64_t talent_price(const world::World& world, const world::Character& player) {
    return std::llround(world.figures().progress.talent_price.at(player.level));
}

void choose_talent(world::World& world, world::Character& player,
                   const content::TalentChoice& choice, const content::Talent& talent,
                   bool will_pay) {
    const content::Talent* old = world::talent_for(world, player, choice);
    const std::int64_t price = old ? talent_price(world, player) : 0;
    if (const auto refusal = old == &talent ? "talent.already"_msg
                                            : why_not_chosen(player, choice, price, will_pay)) {
        world.send({.key = *refusal,
                    .actor = player.handle,
                    .values = {.name = talent.name,
                               .amount = price,
                               .total = choice.level,
                               .other = old ? text::Value{old->name} : text::Value{}}});
        return;
    }
    if (price > 0) {
        player.coins -= price;
        world.send({.key = "trigger.charged_coins"_msg,
                    .actor = player.handle,
                    .values = {.amount = price}});
    }
    world::recover(world, player);
    std::erase_if(player.player->talents, [&](Id<content::Talent> id) {
        return std::ranges::count(choice.one_of, id) > 0;
    });
    player.player->talents.push_back(talent.id);
    world::refresh_sheet(world, player);
    world.emit(player, world::TalentChosen{player.handle, talent.id});
}

} // namespace ninefold::play
