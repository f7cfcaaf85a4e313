#include "ninefold/view/narrator.hpp"

#include "detail.hpp"
#include "facts.hpp"
#include "fight_lines.hpp"
#include "warnings.hpp"

#include "ninefold/play/team.hpp"
#include "ninefold/view/fight_status.hpp"
#include "ninefold/view/society.hpp"
#include "ninefold/view/surroundings.hpp"
#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/events/items.hpp"
#include "ninefold/world/events/travel.hpp"
#include "ninefold/world/light.hpp"

namespace ninefold::view {

using world::Character;
using world::CharacterHandle;
using world::Event;

// A reload lays out every room, of which there is nothing to say.
Event::Kinds Narrator::kinds_observed() const {
    return ~Event::kinds_of<world::RoomLaidOut>();
}

void Narrator::observe(const Event& event) {
    if (screens_.has_feeds()) {
        feed_clients(event);
    }
    keep_accounts(event);
    const auto tell = [&](const auto& what, CharacterHandle giver, CharacterHandle receiver) {
        tell_room(event, what, introduce(giver, receiver));
    };
    const world::Room& room = world_.room(event.room);
    event.match([&](const world::Message& message) { pass_on(event, message); },
                [&](const world::Swing& swing) { tell_swing(event, swing); },
                [&](const world::Strike& strike) { tell_strike(event, strike); },
                [&](const world::Healing& heal) { tell(heal, heal.healer, heal.patient); },
                [&](const world::FlurryBegan& run) { tell(run, run.attacker, run.defender); },
                [&](const world::Defended& move) { tell(move, move.defender, move.attacker); },
                [&](const world::Ticked& tick) { tell(tick, tick.source, tick.bearer); },
                [&](const world::PerfectDodge& dodge) { tell(dodge, dodge.dodger, dodge.npc); },
                [&](const world::Died& death) {
                    show_summaries(room);
                    tell(death, death.killer, death.victim);
                },
                [&](const world::HealthLines&) { show_health_lines(room); },
                [&](const world::Warning& warning) {
                    show_summaries(room);
                    warn(room, warning);
                },
                [&](const world::RoundEnded&) { show_summaries(room); },
                [&](const world::Said& said) { tell_speech(event, said); },
                [&](const world::SocialPerformed& gesture) { tell_social(gesture); },
                [&](const world::Narrated& story) { tell_story(event, story); },
                [&](const world::OfferChanged& change) {
                    for (const CharacterHandle side : {change.trader, change.partner}) {
                        show_trade(screens_.page(world_.characters[side]));
                    }
                },
                [&](const world::Arrived& arrival) {
                    Screen* screen = screens_.find(arrival.character);
                    if (screen && arrival.passage.by != world::Travel::Unannounced) {
                        show_owed_summary(*screen);
                        const Character& reader = world_.characters[arrival.character];
                        show_room(screens_.page(reader),
                                  !arrival.passage.exit || !reader.player->preferences.brief);
                    }
                });
    if (const Wording wording = word_fact(world_, event)) {
        pass_on(event, *wording);
    }
}

void Narrator::keep_accounts(const Event& event) {
    if (const auto* joined = event.as<world::FightJoined>()) {
        if (Screen* screen = screens_.find(joined->fighter)) {
            screen->last_fight = {.opponent = world_.characters[joined->opponent].name};
        }
    } else if (event.phase != world::Phase::BetweenRounds && !event.is<world::Message>()) {
        const world::Room& room = world_.room(event.room);
        for (const CharacterHandle handle : room.fighters) {
            if (Screen* screen = screens_.find(handle)) {
                screen->last_fight.note(world_, event, world_.characters[handle]);
            }
        }
    }
}

void Narrator::feed_clients(const Event& event) {
    for (const CharacterHandle handle : world_.room(event.room).players) {
        Screen* screen = screens_.find(handle);
        if (!screen || !screen->feed) {
            continue;
        }
        const Character& reader = world_.characters[handle];
        if (reader.posture != world::Posture::Sleeping) {
            screen->feed->report(screens_.page(reader), event);
        } else if (event.is<world::DoorChanged>()) {
            // A sleeper reads nothing, but its client's list of exits must still be kept true.
            screens_.mark_waiting(*screen);
        }
    }
}

const Character* Narrator::reader_for(CharacterHandle handle) const {
    const Character* character = world_.characters.find(handle);
    const Character* rider = character ? world::rider_of(world_, *character) : nullptr;
    return rider ? rider : character;
}

Narrator::Parties Narrator::introduce(CharacterHandle giver, CharacterHandle receiver) {
    names_.clear();
    names_.number(world_, world_.characters.find(giver));
    names_.number(world_, world_.characters.find(receiver));
    return {reader_for(giver), reader_for(receiver)};
}

Page Narrator::page_for(const Event& event, const Character& reader) {
    Page page = screens_.page(reader).calling(names_);
    const bool attacking =
        event.phase == world::Phase::PlayerAttacks || event.phase == world::Phase::BonusAttacks;
    if (!attacking || event.owner != reader.handle || event.room != reader.room) {
        return page;
    }
    text::Output& held = screens_.find(reader.handle)->own_attacks;
    held.terminal = page.out.terminal;
    return Page{world_, reader, held}.calling(names_);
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
    if (parties.giver && reads(event, what, *parties.giver, Part::Giver)) {
        write_line(page_for(event, *parties.giver), Part::Giver, what);
    }
    const Character* receiver = parties.receiver;
    if (receiver && receiver != parties.giver && reads(event, what, *receiver, Part::Receiver)) {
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
    const bool same_for_all = !is_hidden(parties.giver) && !is_hidden(parties.receiver) &&
                              !world::needs_light(world_, event.room);
    for (text::Output& line : shared_lines_) {
        line.clear();
    }
    for (const CharacterHandle handle : world_.room(event.room).players) {
        if (!screens_.find(handle)) {
            continue;
        }
        const Character& reader = world_.characters[handle];
        if (&reader == parties.giver || &reader == parties.receiver ||
            reader.posture == world::Posture::Sleeping ||
            !reads(event, what, reader, Part::Onlooker)) {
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
            write_line(Page{world_, reader, line}.calling(names_), Part::Onlooker, what);
        }
        page.out.append_lines(line);
    }
}

template <class Blow>
void Narrator::remember(const Blow& blow, CharacterHandle by,
                        std::unique_ptr<RememberedBlow> Screen::* place) {
    if (Screen* screen = screens_.find(reader_for(by)->handle)) {
        std::unique_ptr<RememberedBlow>& kept = screen->*place;
        if (!kept) {
            kept = std::make_unique<RememberedBlow>();
        }
        kept->blow = blow;
        kept->attacker = world_.characters[blow.attacker].name;
        kept->defender = world_.characters[blow.defender].name;
    }
}

template <class What>
bool Narrator::reads(const Event& event, const What& what, const Character& reader, Part part) {
    Screen* screen = screens_.find(reader.handle);
    if (!screen) {
        return false;
    }
    const world::Message* message = nullptr;
    if constexpr (std::is_same_v<What, world::Message>) {
        message = &what;
    }
    const bool shown = is_shown(world_, event, message, reader, part);
    if (!shown && part != Part::Onlooker) {
        screen->summary.owed = screen->summary.owed || !message;
        count_in(*screen, event, part);
    }
    return shown;
}

// R4: a summary covers the first eight phases, so it stands above the warnings and the deaths.
void Narrator::show_summaries(const world::Room& room) {
    for (const CharacterHandle handle : room.players) {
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

void Narrator::pass_on(const Event& event, const world::Message& message) {
    if (!message.actor) {
        pass_to_room(event, message);
        return;
    }
    Parties both = introduce(message.actor, message.target);
    if (message.personal) {
        const Character& actor = world_.characters[message.actor];
        names_.reveal(&actor);
        names_.reveal(world_.characters.find(message.target));
        if (both.receiver && world::ignores(*both.receiver, actor) && !actor.player->is_staff()) {
            both.receiver = nullptr;
        }
    }
    switch (message.to) {
    case world::Audience::Actor: tell_parties(event, message, {.giver = both.giver}); break;
    case world::Audience::Target: tell_parties(event, message, {.receiver = both.receiver}); break;
    case world::Audience::ActorAndTarget: tell_parties(event, message, both); break;
    case world::Audience::Room: tell_room(event, message, both); break;
    case world::Audience::Party:
        pass_to_each(event, message,
                     world_.parties[world_.characters[message.actor].party].members);
        break;
    case world::Audience::Team:
        pass_to_each(event, message, play::teammates(world_, world_.characters[message.actor]));
        break;
    case world::Audience::Others:
        // The rider of a hero is not the hero, and sees it come and go.
        const Parties named{&world_.characters[message.actor], both.receiver};
        if (named.receiver && named.receiver != named.giver && named.receiver->room == event.room) {
            tell_parties(event, message, {.receiver = named.receiver});
        }
        tell_onlookers(event, message, named);
        break;
    }
}

void Narrator::pass_to_room(const Event& event, const world::Message& message) {
    for (const CharacterHandle handle : world_.room(event.room).occupants) {
        const Character& reader = world_.characters[handle];
        if (screens_.find(handle) && reader.posture != world::Posture::Sleeping) {
            screens_.page(reader).say(message.key, message.values);
        }
    }
}

void Narrator::pass_to_each(const Event& event, world::Message message,
                            std::span<const CharacterHandle> readers) {
    for (const CharacterHandle reader : readers) {
        message.target = reader;
        tell_parties(event, message, {.receiver = reader_for(reader)});
    }
}

void Narrator::tell_swing(const Event& event, const world::Swing& swing) {
    remember(swing, swing.attacker, &Screen::last_swing);
    if (swing.result == world::SwingResult::Hit) {
        remember(swing, swing.defender, &Screen::last_taken);
    }
    if (swing.result == world::SwingResult::Hit || swing.result == world::SwingResult::Missed) {
        tell_room(event, swing, introduce(swing.attacker, swing.defender));
    }
}

void Narrator::tell_strike(const Event& event, const world::Strike& strike) {
    world::Strike figures = strike;
    figures.line = nullptr; // It would not outlive a reload.
    remember(figures, strike.attacker, &Screen::last_strike);
    remember(figures, strike.defender, &Screen::last_taken);
    tell_room(event, strike, introduce(strike.attacker, strike.defender));
}

void Narrator::show_health_lines(const world::Room& room) {
    for (const CharacterHandle handle : room.players) {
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
    introduce(warning.npc, {});
    for (const CharacterHandle handle : room.players) {
        const Character& reader = world_.characters[handle];
        if (screens_.find(handle) && reader.posture != world::Posture::Sleeping) {
            write_warning(screens_.page(reader).calling(names_), warning);
        }
    }
}

} // namespace ninefold::view
