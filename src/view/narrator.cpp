#include "ninefold/view/narrator.hpp"

#include "detail.hpp"
#include "fight_lines.hpp"

#include "ninefold/core/overloaded.hpp"
#include "ninefold/view/status.hpp"
#include "ninefold/view/surroundings.hpp"
#include "ninefold/world/allegiance.hpp"

namespace ninefold::view {

using world::Character;
using world::CharacterHandle;
using world::Event;

void Narrator::observe(const Event& event) {
    if (screens_.has_feeds()) {
        feed_clients(event);
    }
    const auto tell = [&](const auto& what, CharacterHandle giver, CharacterHandle receiver) {
        tell_room(event, what, parties(giver, receiver));
    };
    std::visit(Overloaded{
                   [&](const world::Notice& notice) { pass_on(event, notice); },
                   [&](const world::Swing& swing) { tell_swing(event, swing); },
                   [&](const world::Strike& strike) { tell_strike(event, strike); },
                   [&](const world::Healing& heal) { tell(heal, heal.healer, heal.patient); },
                   [&](const world::FlurryBegan& run) { tell(run, run.attacker, run.defender); },
                   [&](const world::Defended& move) { tell(move, move.defender, move.attacker); },
                   [&](const world::Ticked& tick) { tell(tick, tick.source, tick.bearer); },
                   [&](const world::PerfectDodge& dodge) { tell(dodge, dodge.dodger, dodge.npc); },
                   [&](const world::Died& death) {
                       show_summaries(world_.room(event.room));
                       tell(death, death.killer, death.victim);
                   },
                   [&](const world::HealthLines&) { show_health_lines(world_.room(event.room)); },
                   [&](const world::Warning& warning) {
                       show_summaries(world_.room(event.room));
                       warn(world_.room(event.room), warning);
                   },
                   [&](const world::Arrived& arrival) {
                       if (Screen* screen = screens_.find(arrival.character)) {
                           show_owed_summary(*screen);
                           show_room(screens_.page(world_.characters[arrival.character]));
                       }
                   },
                   [](const world::AbilityUsed&) {},
                   [&](const world::RoundEnded&) { show_summaries(world_.room(event.room)); },
               },
               event.what);
}

const Character* Narrator::reader_for(CharacterHandle handle) const {
    const Character* character = world_.characters.find(handle);
    const Character* rider = character ? world::rider_of(world_, *character) : nullptr;
    return rider ? rider : character;
}

Narrator::Parties Narrator::parties(CharacterHandle giver, CharacterHandle receiver) const {
    return {reader_for(giver), reader_for(receiver)};
}

Page Narrator::page_for(const Event& event, const Character& reader) {
    Page page = screens_.page(reader);
    const bool attacking =
        event.phase == world::Phase::PlayerAttacks || event.phase == world::Phase::BonusAttacks;
    if (!attacking || event.owner != reader.handle || event.room != reader.room) {
        return page;
    }
    text::Output& held = screens_.find(reader.handle)->own_attacks;
    held.terminal = page.out.terminal;
    return {world_, reader, held};
}

template <class What>
void Narrator::tell_room(const Event& event, const What& what, Parties parties) {
    for (const Character** party : {&parties.giver, &parties.receiver}) {
        if (*party && (*party)->room != event.room) {
            *party = nullptr;
        }
    }
    tell_parties(event, what, parties);
    tell_onlookers(event, what, parties);
}

template <class What>
void Narrator::tell_parties(const Event& event, const What& what, Parties parties) {
    if (parties.giver && reads(event, *parties.giver, Part::Giver)) {
        write_line(page_for(event, *parties.giver), Part::Giver, what);
    }
    const Character* receiver = parties.receiver;
    if (receiver && receiver != parties.giver && reads(event, *receiver, Part::Receiver)) {
        write_line(page_for(event, *receiver), Part::Receiver, what);
    }
}

/// Onlookers read the same words unless someone is hidden from some of them, so in a crowd the
/// line is rendered once and copied.
template <class What>
void Narrator::tell_onlookers(const Event& event, const What& what, Parties parties) {
    const auto is_hidden = [](const Character* one) {
        return one && one->is(content::State::Hidden);
    };
    const bool same_for_all = !is_hidden(parties.giver) && !is_hidden(parties.receiver);
    for (text::Output& line : shared_lines_) {
        line.clear();
    }
    for (const CharacterHandle handle : world_.room(event.room).occupants) {
        if (!screens_.find(handle)) {
            continue;
        }
        const Character& reader = world_.characters[handle];
        if (&reader == parties.giver || &reader == parties.receiver ||
            reader.posture == world::Posture::Sleeping || !reads(event, reader, Part::Onlooker)) {
            continue;
        }
        const Page page = page_for(event, reader);
        const text::Terminal& terminal = page.out.terminal;
        text::Output& line = terminal.colour
                                 ? shared_lines_[static_cast<std::size_t>(terminal.palette)]
                                 : shared_lines_.back();
        if (line.empty() || !same_for_all || line.terminal != terminal) {
            line.clear();
            line.terminal = terminal;
            write_line({world_, reader, line}, Part::Onlooker, what);
        }
        page.out.append_lines(line);
    }
}

template <class Blow>
void Narrator::remember(const Blow& blow, CharacterHandle by,
                        std::optional<RememberedBlow> Screen::* place) {
    if (Screen* screen = screens_.find(reader_for(by)->handle)) {
        screen->*place = {blow, world_.characters[blow.attacker].name,
                          world_.characters[blow.defender].name};
    }
}

bool Narrator::reads(const Event& event, const Character& reader, Part part) {
    Screen* screen = screens_.find(reader.handle);
    if (!screen) {
        return false;
    }
    const bool shown = is_shown(world_, event, reader, part);
    if (!shown && part != Part::Onlooker) {
        count_in(*screen, event, part);
    }
    return shown;
}

// R4: a summary covers the first eight phases, so it stands above the warnings and the deaths.
void Narrator::show_summaries(const world::Room& room) {
    for (const CharacterHandle handle : room.occupants) {
        if (Screen* screen = screens_.find(handle)) {
            show_owed_summary(*screen);
        }
    }
}

void Narrator::show_owed_summary(Screen& screen) {
    if (screen.summary.owed) {
        screen.summed_up = true;
        show_summary(screens_.page(world_.characters[screen.reader]),
                     std::exchange(screen.summary, {}));
    }
    const Character& reader = world_.characters[screen.reader];
    if (screen.experience_untold && !reader.fight.engaged) {
        const std::int64_t earned = *screen.experience_untold;
        screen.experience_untold.reset();
        screens_.page(reader).say(
            earned > 0 ? "progress.experience"_msg : "progress.too_easy"_msg,
            {.actor = screens_.page(reader).person(reader), .amount = earned});
    }
}

void Narrator::pass_on(const Event& event, const world::Notice& notice) {
    const Parties both = parties(notice.actor, notice.target);
    switch (notice.to) {
    case world::Audience::Actor: tell_parties(event, notice, {.giver = both.giver}); break;
    case world::Audience::Target: tell_parties(event, notice, {.receiver = both.receiver}); break;
    case world::Audience::ActorAndTarget: tell_parties(event, notice, both); break;
    case world::Audience::Room: tell_room(event, notice, both); break;
    case world::Audience::Others:
        // The rider of a hero is not the hero, and sees it come and go.
        const Parties named{&world_.characters[notice.actor], both.receiver};
        if (named.receiver && named.receiver != named.giver && named.receiver->room == event.room) {
            tell_parties(event, notice, {.receiver = named.receiver});
        }
        tell_onlookers(event, notice, named);
        break;
    }
}

void Narrator::tell_swing(const Event& event, const world::Swing& swing) {
    remember(swing, swing.attacker, &Screen::last_swing);
    if (swing.result == world::SwingResult::Hit) {
        remember(swing, swing.defender, &Screen::last_taken);
    }
    if (swing.result == world::SwingResult::Hit || swing.result == world::SwingResult::Missed) {
        tell_room(event, swing, parties(swing.attacker, swing.defender));
    }
}

void Narrator::tell_strike(const Event& event, const world::Strike& strike) {
    world::Strike figures = strike;
    figures.line = nullptr; // It would not outlive a reload.
    remember(figures, strike.attacker, &Screen::last_strike);
    remember(figures, strike.defender, &Screen::last_taken);
    tell_room(event, strike, parties(strike.attacker, strike.defender));
}

void Narrator::show_health_lines(const world::Room& room) {
    for (const CharacterHandle handle : room.occupants) {
        Screen* screen = screens_.find(handle);
        if (!screen) {
            continue;
        }
        const Character& reader = world_.characters[handle];
        const Character* hero = world_.characters.find(reader.ridden);
        if (reader.fight.engaged || (hero && hero->fight.engaged) || !screen->own_attacks.empty()) {
            const Page page = screens_.page(reader);
            page.out.append_lines(screen->own_attacks.take());
            if (reader.player->preferences.detail == world::CombatDetail::Summary) {
                screen->summary.owed = true;
            } else {
                show_health_line(page);
            }
        }
    }
}

void Narrator::warn(const world::Room& room, const world::Warning& warning) {
    for (const CharacterHandle handle : room.occupants) {
        const Character& reader = world_.characters[handle];
        if (screens_.find(handle) && reader.posture != world::Posture::Sleeping) {
            write_warning(screens_.page(reader), warning);
        }
    }
}

} // namespace ninefold::view
