#include "ninefold/view/review.hpp"

#include "wording.hpp"

#include "ninefold/core/sort_by.hpp"
#include "ninefold/text/words.hpp"
#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/events/blows.hpp"
#include "ninefold/world/events/fighting.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ninefold::view {
namespace {

using Damage = FightAccount::Damage;

void count_damage(std::vector<Damage>& list, std::string_view by, std::string_view with,
                  int amount) {
    constexpr std::size_t most_kinds = 24;
    auto found = std::ranges::find_if(
        list, [&](const Damage& one) { return one.by == by && one.with == with; });
    if (found == list.end()) {
        if (list.size() == most_kinds) {
            list.erase(std::ranges::min_element(list, {}, &Damage::total));
        }
        found = list.insert(list.end(), {std::string(by), std::string(with)});
    }
    ++found->blows;
    found->total += amount;
}

void show_damage(const Page& page, MessageKey heading, std::vector<Damage> list) {
    constexpr std::size_t most_shown = 3;
    std::int64_t total = 0;
    for (const Damage& one : list) {
        total += one.total;
    }
    page.say(heading, {.amount = total});
    sort_by(list, [](const Damage& damage) { return -damage.total; });
    list.resize(std::min(list.size(), most_shown));
    for (const Damage& one : list) {
        const std::string with = one.with.empty() ? page.phrase("review.swings"_msg) : one.with;
        page.row(std::to_string(one.total),
                 page.phrase(one.by.empty() ? "review.source"_msg : "review.source_of"_msg,
                             {.name = one.by, .text = with, .amount = one.blows}),
                 9);
    }
}

} // namespace

void FightAccount::note(const world::World& world, const world::Event& event,
                        const world::Character& player) {
    const content::Catalogue& data = world.content();
    const auto count_blow = [&](world::CharacterHandle by, world::CharacterHandle on,
                                std::string_view with, int amount) {
        if (on == player.handle) {
            const world::Character* dealer = world.characters.find(by);
            count_damage(taken, dealer ? std::string_view{dealer->name} : "", with, amount);
        } else if (by == player.handle) {
            count_damage(dealt, {}, with, amount);
        }
    };
    const auto settle_warning = [&](world::CharacterHandle npc, bool struck) {
        if (const auto warning = std::ranges::find(pending, npc, &Warning::npc);
            warning != pending.end()) {
            struck || warning->struck ? count_damage(warnings_missed, {}, warning->shape, 1)
                                      : void(++warnings_met);
            pending.erase(warning);
        }
    };
    event.match(
        [&](const world::Swing& swing) {
            if (swing.result == world::SwingResult::Hit) {
                count_blow(swing.attacker, swing.defender, {}, swing.damage);
            } else if (swing.attacker == player.handle) {
                ++misses;
            }
        },
        [&](const world::Strike& strike) {
            const content::Ability* ability = data.abilities.find(strike.ability);
            count_blow(strike.attacker, strike.defender,
                       ability ? ability->name : name_in(data.damage_types, strike.type),
                       strike.damage);
            for (Warning& warning : pending) {
                warning.struck = warning.struck ||
                                 (ability && ability->telegraph && warning.npc == strike.attacker &&
                                  strike.defender == player.handle);
            }
        },
        [&](const world::Ticked& tick) {
            if (!tick.heals && tick.effect) {
                count_blow(tick.source, tick.bearer, name_in(data.effects, tick.effect),
                           tick.amount);
            }
        },
        [&](const world::HealthLines&) { ++rounds; },
        [&](const world::Warning& warning) {
            const world::Character& npc = world.characters[warning.npc];
            const content::Ability* ability = world.wound_up_by(npc);
            if (ability && world::are_enemies(npc, player) &&
                npc.fight.wind_up->spots.has(player.stance.spot) &&
                std::ranges::count(pending, warning.npc, &Warning::npc) == 0) {
                pending.push_back({warning.npc, ability->telegraph->shape});
            }
        },
        [&](const world::TelegraphEnded& end) {
            settle_warning(end.npc, end.victim == player.handle);
        },
        [&](const world::Staggered& stagger) { settle_warning(stagger.npc, false); },
        [&](const world::BlowLost& loss) { settle_warning(loss.fighter, false); },
        [&](const world::Died& death) { fell = fell || death.victim == player.handle; });
}

void show_review(const Page& page, const FightAccount& account) {
    if (account.opponent.empty()) {
        return page.say("review.none"_msg);
    }
    page.say(account.fell ? "review.lost"_msg : "review.heading"_msg,
             {.name = account.opponent, .amount = account.rounds});
    show_damage(page, "review.taken"_msg, account.taken);
    show_damage(page, "review.dealt"_msg, account.dealt);
    if (account.misses > 0) {
        page.say("review.misses"_msg, {.amount = account.misses});
    }

    Phrases missed;
    int warnings = account.warnings_met;
    for (const Damage& one : account.warnings_missed) {
        missed.push_back(one.blows > 1 ? fmt::format("{} ({} times)", one.with, one.blows)
                                       : one.with);
        warnings += one.blows;
    }
    if (warnings > 0) {
        page.say("review.warnings"_msg, {.amount = account.warnings_met, .total = warnings});
    }
    if (!missed.empty()) {
        page.say("review.struck_by"_msg, {.list = text::listed(missed)});
    }
}

} // namespace ninefold::view
