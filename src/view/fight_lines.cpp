#include "fight_lines.hpp"

#include "wording.hpp"

#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/training.hpp"

#include <cmath>

namespace ninefold::view {
namespace {

using text::Colour;
using world::Character;
using world::SwingKind;

text::Values between(const Page& page, world::CharacterHandle actor,
                     world::CharacterHandle target) {
    return page.about(page.world.characters[actor], page.world.characters.find(target));
}

/// What hurts the reader stands out, and other people's blows fade back.
Colour harm_colour(Part part) {
    switch (part) {
    case Part::Onlooker: return Colour::grey;
    case Part::Receiver: return Colour::yellow;
    default: return Colour::plain;
    }
}

Colour help_colour(Part part) {
    return part == Part::Onlooker ? Colour::grey : Colour::green;
}

/// An entry's own line where it has one, and otherwise the general one.
void write_either(const Page& page, const text::Template* line, MessageKey general,
                  const text::Values& values, Colour colour) {
    if (line && !line->empty()) {
        line->write(page.out, values, colour);
    } else {
        page.write(general, values, colour);
    }
}

/// C7: the star and then the figure.
void end_with_marks(const Page& page, Part part, bool critical, std::optional<int> amount) {
    if (part != Part::Onlooker && critical) {
        page.out.write(" ").write(page.is_spoken() ? page.phrase("spoken.critical"_msg) : "[*]",
                                  Colour::red);
    }
    if (part != Part::Onlooker && amount && page.reader.player->preferences.numbers) {
        page.out.write(" (").write(std::to_string(*amount)).write(")");
    }
    page.out.end_line();
}

text::Verb verb_of(const Page& page, const Character& attacker, Id<content::ItemKind> weapon) {
    const content::ItemKind* item = page.content.items.find(weapon);
    const content::NpcKind* kind = page.world.kind_of(attacker);
    const auto* verb = kind ? &kind->attack.verb : &page.content.game.fist_verb;
    if (item && item->weapon) {
        verb = &page.content.weapon_kinds[item->weapon->kind].verb;
    }
    return {verb->you, verb->other};
}

/// What a swing needs before it is called hard, or very hard: a share of the defender's full
/// health, and a high roll too, or every hit on something frail would read the same.
struct Force {
    double health = 0;
    double roll = 0;
};

bool has_force(const world::Swing& swing, const Character& defender, Force force) {
    const rules::Band band = swing.roll.band;
    const bool rolled_high = swing.critical.happened || swing.kind == SwingKind::Charged ||
                             swing.roll.even >= std::lerp(band.low, band.high, force.roll);
    return rolled_high && swing.damage >= force.health * defender.sheet.max_health;
}

MessageKey outcome_of(const world::Swing& swing, const Character& defender) {
    if (swing.result == world::SwingResult::Missed) {
        return "swing.miss"_msg;
    }
    if (swing.damage == 0) {
        return "swing.harmless"_msg;
    }
    constexpr Force hard{.health = 0.2, .roll = 0.5};
    constexpr Force very_hard{.health = 0.4, .roll = 0.85};
    if (has_force(swing, defender, very_hard)) {
        return "swing.hit_very_hard"_msg;
    }
    return has_force(swing, defender, hard) ? "swing.hit_hard"_msg : "swing.hit"_msg;
}

std::optional<MessageKey> manner_of(SwingKind kind) {
    switch (kind) {
    case SwingKind::OffHand: return "swing.off_hand"_msg;
    case SwingKind::Charged: return "swing.charged"_msg;
    case SwingKind::Riposte: return "swing.riposte"_msg;
    case SwingKind::Counter: return "swing.counter"_msg;
    default: return std::nullopt;
    }
}

MessageKey side_of(rules::Zone zone) {
    static constexpr EnumMap<rules::Zone, MessageKey> sides{
        {"swing.left"_msg, "swing.right"_msg, "swing.top"_msg}};
    return sides[zone];
}

MessageKey general_line(world::Defended::Kind kind) {
    using Kind = world::Defended::Kind;
    switch (kind) {
    case Kind::Block: return "reaction.block"_msg;
    case Kind::PartialBlock: return "reaction.partial_block"_msg;
    case Kind::Guard: return "reaction.guard"_msg;
    case Kind::Avoidance: return "reaction.avoid"_msg;
    default: return "reaction.ward"_msg;
    }
}

} // namespace

void write_line(const Page& page, Part /*part*/, const world::Message& message) {
    const text::Values people = between(page, message.actor, message.target);
    text::Values values = message.values;
    values.actor = people.actor;
    values.target = people.target;
    values.target_is_actor = people.target_is_actor;
    // A ridden hero's refusals are its rider's own.
    values.actor.is_reader |= message.to == world::Audience::Actor;
    values.target.is_reader |= values.target_is_actor && values.actor.is_reader;

    if (message.line) {
        message.line->write(page.out, values);
        page.out.end_line();
    } else {
        page.say(message.key, values);
    }
}

void write_line(const Page& page, Part part, const world::Swing& swing) {
    text::Values values = between(page, swing.attacker, swing.defender);
    values.verb = verb_of(page, page.world.characters[swing.attacker], swing.weapon);
    const bool hit = swing.result == world::SwingResult::Hit;
    std::string how;
    if (hit && swing.aim) {
        how += ' ' + page.phrase(side_of(rules::zone_struck(*swing.aim)), values);
    }
    if (const auto manner = manner_of(swing.kind)) {
        how += ' ' + page.phrase(*manner, values);
    }
    values.other = how;

    const bool matters = hit || part == Part::Onlooker;
    page.write(outcome_of(swing, page.world.characters[swing.defender]), values,
               matters ? harm_colour(part) : Colour::plain);
    end_with_marks(page, part, hit && swing.critical.happened,
                   hit ? std::optional{swing.damage} : std::nullopt);
}

void write_line(const Page& page, Part part, const world::Strike& strike) {
    text::Values values = between(page, strike.attacker, strike.defender);
    values.name = name_in(page.content.abilities, strike.ability);
    write_either(page, strike.line, "blow.strike"_msg, values,
                 part == Part::Giver ? Colour::cyan : harm_colour(part));
    end_with_marks(page, part, strike.critical.happened, strike.damage);
}

void write_line(const Page& page, Part part, const world::Healing& healing) {
    write_either(page, healing.line, "blow.heal"_msg,
                 between(page, healing.healer, healing.patient), help_colour(part));
    end_with_marks(page, part, healing.critical, healing.amount);
}

void write_line(const Page& page, Part part, const world::FlurryBegan& flurry) {
    write_either(page, flurry.line, "blow.flurry"_msg,
                 between(page, flurry.attacker, flurry.defender),
                 part == Part::Giver ? Colour::cyan : harm_colour(part));
    end_with_marks(page, part, flurry.critical, std::nullopt);
}

void write_line(const Page& page, Part part, const world::Defended& reaction) {
    text::Values values = between(page, reaction.defender, reaction.attacker);
    values.zone = reaction.zone ? name_of(*reaction.zone) : "";
    write_either(page, reaction.line, general_line(reaction.kind), values,
                 part == Part::Receiver ? Colour::plain : help_colour(part));
    if (part != Part::Onlooker && reaction.stopped > 0 && page.reader.player->preferences.numbers) {
        page.out.write(" ");
        page.write("reaction.stopped"_msg, {.amount = reaction.stopped});
    }
    page.out.end_line();
}

void write_line(const Page& page, Part part, const world::Ticked& tick) {
    const content::Effect* effect = page.content.effects.find(tick.effect);
    text::Values values = between(page, tick.bearer, tick.bearer);
    values.name = name_in(page.content.effects, tick.effect);
    const MessageKey harm = effect ? "blow.tick_harm"_msg : "trigger.hurt"_msg;
    write_either(page, effect && effect->tick ? &effect->tick->message : nullptr,
                 tick.heals ? "blow.tick_heal"_msg : harm, values,
                 tick.heals ? help_colour(part) : harm_colour(part));
    end_with_marks(page, part, false, tick.amount);
}

void write_line(const Page& page, Part part, const world::PerfectDodge& dodge) {
    page.write("warning.perfect_dodge"_msg, between(page, dodge.dodger, dodge.npc));
    if (part == Part::Giver && page.reader.player->preferences.bell) {
        page.out.write("\a");
    }
    page.out.end_line();
}

void write_line(const Page& page, Part /*part*/, const world::Died& death) {
    const Character* victim = page.world.characters.find(death.victim);
    const bool spars = victim && victim->is(content::NpcFlag::Sparring);
    page.say(death.yielded || spars ? "fallen.yields"_msg : "fallen.dies"_msg,
             between(page, death.victim, death.killer));
}

} // namespace ninefold::view
