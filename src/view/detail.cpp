#include "detail.hpp"

#include "wording.hpp"

#include "ninefold/view/fight_status.hpp"
#include "ninefold/world/events/progress.hpp"

namespace ninefold::view {
namespace {

using world::CombatDetail;

/// A message with a line of its own is an ability's or an effect's flavour. One with a key tells of
/// an act, such as flight, that a count could not stand for.
bool is_message_shown(const world::World& world, const world::Event& event,
                      const world::Message& message, const world::Character& reader, Part part) {
    const bool in_round = event.phase != world::Phase::BetweenRounds;
    const world::Character* actor = world.characters.find(message.actor);
    const bool joins = event.is<world::Assisted>();
    const bool in_fight =
        in_round || joins || event.is<world::Attacked>() || (actor && actor->fight.engaged);
    const bool ends_a_telegraph =
        event.is<world::TelegraphMissed, world::Staggered, world::BlowLost>();
    if (!actor || !in_fight || ends_a_telegraph) {
        return true;
    }
    const bool is_flavour = message.line && in_round && event.phase != world::Phase::Deaths;
    if ((is_flavour || joins || (in_round && event.is<world::ExperienceGained>())) &&
        reader.player->preferences.detail == CombatDetail::Summary) {
        return false;
    }
    // What the reader's own opponent does to no one else involves the reader.
    const world::Character* hero = world.characters.find(reader.ridden);
    const bool by_opponent = message.actor == (hero ? *hero : reader).fight.target;
    return part != Part::Onlooker ||
           (by_opponent && (!message.target || message.target == message.actor));
}

/// In a crowded round, onlookers lose the blows and players' flavour. Acts such as flight, speech
/// and deaths still stand out.
bool is_lost_in_the_crowd(const world::World& world, const world::Event& event,
                          const world::Message* message) {
    if (event.phase == world::Phase::BetweenRounds || event.phase == world::Phase::Deaths ||
        std::ssize(world.room(event.room).fighters) <= world.content().server.crowded_fight) {
        return false;
    }
    if (message) {
        const world::Character* actor = world.characters.find(message->actor);
        return message->line && actor && actor->is_player();
    }
    return !event.is<world::Died>();
}

void count_blow(RoundSummary& summary, Part part, int damage, bool critical) {
    RoundSummary::Blows& blows = part == Part::Giver ? summary.given : summary.taken;
    ++blows.hits;
    blows.criticals += critical ? 1 : 0;
    blows.damage += damage;
}

std::string blows_phrase(const Page& page, MessageKey key, const RoundSummary::Blows& blows) {
    std::string phrase = page.phrase(key, {.amount = blows.hits});
    Phrases notes;
    if (blows.criticals > 0) {
        notes.push_back(page.phrase("summary.criticals"_msg, {.amount = blows.criticals}));
    }
    if (page.reader.player->preferences.numbers) {
        notes.push_back(page.phrase("summary.damage"_msg, {.amount = blows.damage}));
    }
    return notes.empty() ? phrase : phrase + " (" + joined(notes) + ")";
}

} // namespace

bool is_shown(const world::World& world, const world::Event& event, const world::Message* message,
              const world::Character& reader, Part part) {
    const CombatDetail detail = reader.player->preferences.detail;
    if (detail == CombatDetail::Full) {
        return part != Part::Onlooker || !is_lost_in_the_crowd(world, event, message);
    }
    if (event.is<world::Died>()) {
        return true;
    }
    if (message) {
        return is_message_shown(world, event, *message, reader, part);
    }
    const bool stands_alone =
        event.phase == world::Phase::BetweenRounds || event.is<world::PerfectDodge>();
    return part != Part::Onlooker && (detail == CombatDetail::Brief || stands_alone);
}

void count_in(Screen& screen, const world::Event& event, Part part) {
    using Kind = world::Defended::Kind;
    RoundSummary& summary = screen.summary;
    event.match(
        [&](const world::ExperienceGained& gain) {
            screen.experience_untold = screen.experience_untold.value_or(0) + gain.amount;
        },
        [&](const world::Swing& swing) {
            if (swing.result == world::SwingResult::Hit) {
                count_blow(summary, part, swing.damage, swing.critical.happened);
            } else if (part == Part::Giver) {
                ++summary.misses;
            }
        },
        [&](const world::Strike& strike) {
            count_blow(summary, part, strike.damage, strike.critical.happened);
        },
        [&](const world::Defended& reaction) {
            if (reaction.kind == Kind::Block || reaction.kind == Kind::Guard) {
                ++(part == Part::Giver ? summary.blocks : summary.misses);
            }
        },
        [&](const world::Healing&) { ++summary.heals; });
}

void show_summary(const Page& page, const RoundSummary& summary) {
    Phrases parts;
    const auto add_count = [&](MessageKey key, int count) {
        if (count > 0) {
            parts.push_back(page.phrase(key, {.amount = count}));
        }
    };
    if (summary.given.hits > 0) {
        parts.push_back(blows_phrase(page, "summary.hits"_msg, summary.given));
    }
    add_count("summary.misses"_msg, summary.misses);
    if (summary.taken.hits > 0) {
        parts.push_back(blows_phrase(page, "summary.taken"_msg, summary.taken));
    }
    add_count("summary.blocks"_msg, summary.blocks);
    add_count("summary.heals"_msg, summary.heals);
    for (const world::ActiveEffect& active : page.fighter().effects) {
        const content::Effect* effect = page.content.effects.find(active.kind);
        if (effect && effect->harmful) {
            parts.push_back(effect->name);
        }
    }
    write_health(page);
    if (!parts.empty()) {
        page.out.divide(" | ").write(joined(parts));
    }
    page.out.end_unwrapped_line();
}

} // namespace ninefold::view
