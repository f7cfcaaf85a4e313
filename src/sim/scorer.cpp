#include "scorer.hpp"

#include "ninefold/world/events/groups.hpp"
#include "ninefold/world/vitals.hpp"

#include <algorithm>
#include <cmath>

namespace ninefold::sim {

world::Event::Kinds Scorer::kinds_observed() const {
    return world::Event::kinds_of<world::Swing, world::Strike, world::Ticked, world::Healing,
                                  world::AbilityUsed, world::Died, world::FightLeft,
                                  world::Tamed>();
}

void Scorer::observe(const world::Event& event) {
    event.match(
        [&](const world::Swing& swing) { score(swing); },
        [&](const world::Strike& strike) {
            score_damage(strike.attacker, strike.defender,
                         strike.ability ? DamageSource::Abilities : DamageSource::Procs,
                         strike.damage);
        },
        [&](const world::Ticked& tick) {
            if (tick.heals) {
                tally_of(tick.source).counts[Count::Healing] += tick.amount;
            } else {
                score_damage(tick.source, tick.bearer, DamageSource::Ticks, tick.amount);
            }
        },
        [&](const world::Healing& healing) {
            tally_of(healing.healer).counts[Count::Healing] += healing.amount;
        },
        [&](const world::AbilityUsed& used) { ++tally_of(used.user).ability_uses[used.ability]; },
        [&](const world::FightLeft&) { is_everyone_in_ = false; },
        [&](const world::Tamed&) { is_everyone_in_ = false; },
        [&](const world::Died& death) {
            is_everyone_in_ = false;
            ++tally_of(death.victim).counts[Count::Falls];
            close_account(world_.characters[death.victim]);
            fallen_.push_back(death.victim);
        });
}

bool Scorer::has_fallen(world::CharacterHandle fighter) const {
    return std::ranges::count(fallen_, fighter) > 0;
}

void Scorer::close_account(const world::Character& fighter) {
    FighterTally& tally = tally_of(fighter.handle);
    tally.counts[Count::EpSpent] += std::llround(fighter.vitals.ep_spent);
    tally.health_lost.add(std::llround((100 - world::health_percent(fighter)) * 100));
}

void Scorer::score(const world::Swing& swing) {
    FighterTally& attacker = tally_of(swing.attacker);
    ++attacker.counts[Count::Swings];
    attacker.counts[Count::OffHandSwings] += swing.kind == world::SwingKind::OffHand ? 1 : 0;
    if (swing.result == world::SwingResult::Missed) {
        ++attacker.counts[Count::Misses];
        return;
    }
    // K3's block lets some damage through, but is a block all the same.
    const bool blocked = swing.result != world::SwingResult::Hit ||
                         swing.defence.cover == world::DefenceFigures::Cover::ShieldBlock;
    if (!blocked) {
        attacker.hits.add(swing.damage);
        attacker.counts[Count::Criticals] += swing.critical.happened ? 1 : 0;
    }
    score_defence(swing, blocked);
    credit_damage(swing.attacker, attacker, DamageSource::Swings, swing.damage);
}

void Scorer::score_defence(const world::Swing& swing, bool blocked) {
    FighterTally& defender = tally_of(swing.defender);
    ++defender.counts[Count::SwingsFaced];
    defender.counts[Count::DamageTaken] += swing.damage;
    defender.counts[Count::Blocks] += blocked ? 1 : 0;
    defender.counts[Count::Guards] += swing.result == world::SwingResult::Guarded ? 1 : 0;
    if (swing.defence.avoided.percent > 0) {
        ++defender.avoidances[swing.defence.avoidance];
    }
}

void Scorer::score_damage(world::CharacterHandle dealer, world::CharacterHandle victim,
                          DamageSource source, int damage) {
    tally_of(victim).counts[Count::DamageTaken] += damage;
    if (dealer != victim || world_.characters[victim].npc.owner) {
        credit_damage(dealer, tally_of(dealer), source, damage);
    }
}

void Scorer::credit_damage(world::CharacterHandle dealer, FighterTally& own, DamageSource source,
                           int damage) {
    // One who is listed has an owner only once it has been tamed.
    const bool may_be_owned = &own == &unlisted_ || !is_everyone_in_;
    const world::Character* character = may_be_owned ? world_.characters.find(dealer) : nullptr;
    if (character && character->npc.owner) {
        tally_of(character->npc.owner).damage[DamageSource::Retinue] += damage;
    } else {
        own.damage[source] += damage;
    }
}

FighterTally& Scorer::tally_of(world::CharacterHandle fighter) {
    auto tally = tally_.fighters.begin();
    for (const world::CharacterHandle listed : fighters_) {
        if (listed == fighter) {
            return *tally;
        }
        ++tally;
    }
    return unlisted_;
}

} // namespace ninefold::sim
