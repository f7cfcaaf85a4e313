#include "action_fields.hpp"

namespace ninefold::content {

void describe(Fields& f, SpecialCritical& special) {
    f.type("special critical", "An ability's own critical, rolled apart from the usual one (C8).");
    f.required("chance", special.chance, "Its chance, in percent.", percent);
    f.optional("multiplier", special.multiplier, "What it multiplies the damage by.", multiplier);
    f.optional("effect", special.effect, "An effect that it puts on the target.");
    f.optional("message", special.message, "The line that announces it.");
}

namespace {

constexpr Range swings{1, 20};

void scale_fields(Fields& f, Scale& scale) {
    f.optional("per_stack", scale.per_stack,
               "Multiplies the amount by the target's stacks of this.");
    f.optional("per_point", scale.per_point,
               "Multiplies the amount by the actor's points of this, once any cost is paid.");
}

} // namespace

void action_fields(Fields& f, ActionHeading heading, Damage& damage) {
    heading("damage action", "A hit that is not a swing: armour, block and avoidance miss it.");
    f.required("amount", damage.amount, "The damage, which is rolled as in C4.", figure);
    f.optional("up_to", damage.up_to, "Makes `amount` the bottom of a range with this top.",
               figure);
    f.optional("type", damage.type, "The type of damage, for resistances.");
    f.optional("stat", damage.stat, "The stat that raises it.");
    f.optional("drain", damage.drain, "The percent of the damage that heals its dealer.",
               {0, 1000});
    f.optional("spares", damage.spares, "It never takes the last point of health.");
    f.optional("special", damage.special, "A critical of its own.");
    scale_fields(f, damage.scale);
}

void action_fields(Fields& f, ActionHeading heading, Heal& heal) {
    heading("heal action", "Restores health, and can crit (C6).");
    f.required("amount", heal.amount, "The health restored.", figure);
    f.optional("stat", heal.stat, "The stat that raises it.");
    scale_fields(f, heal.scale);
}

void action_fields(Fields& f, ActionHeading heading, Restore& restore) {
    heading("restore action", "Gives an exact figure of any vital or resource.");
    f.optional("vital", restore.vital, "What it restores.");
    f.optional("resource", restore.resource, "In place of `vital`.");
    f.required("amount", restore.amount,
               "How much. A negative figure takes away, but never health.", signed_figure);
    scale_fields(f, restore.scale);
    f.check(!f.given("vital") || !restore.resource, "resource",
            R"(this has "vital" or "resource", not both)");
}

void action_fields(Fields& f, ActionHeading heading, Apply& apply) {
    heading("apply action", "Puts an effect on someone.");
    f.required("effect", apply.effect, "The effect.");
    f.optional("seconds", apply.duration, "How long it lasts, in place of its usual time.",
               some_time);
}

void action_fields(Fields& f, ActionHeading heading, Cure& cure) {
    heading("cure action", "Ends effects.");
    f.required("effects", cure.effects, "The effects that it ends.");
    f.optional("stacks", cure.stacks, "Takes off only this many stacks of each.", {1, 100});
}

void action_fields(Fields& f, ActionHeading heading, ExtraSwing& swing) {
    heading("swing action", "Real main-hand swings, made at once.");
    f.optional("count", swing.count, "How many.", swings);
    f.optional("bonus", swing.bonus, "Percent more damage.", {-100, 10000});
}

void action_fields(Fields& f, ActionHeading heading, Flurry& flurry) {
    heading("flurry action", "Extra real swings, sized by a roll on the critical chance (C9).");
    f.optional("of", flurry.of, "Its size: one swing fewer than this, or all on a critical.",
               swings);
    f.optional("up_to", flurry.up_to,
               "Makes it a range from `of`, which gives one more than this on a critical.", swings);
    f.check(flurry.up_to.value_or(flurry.of) >= flurry.of, "up_to",
            "\"up_to\" cannot be less than \"of\"");
}

void action_fields(Fields& /*f*/, ActionHeading heading, Riposte& /*riposte*/) {
    heading("riposte action", "Earns a swing in the coming phase 3.");
}

void action_fields(Fields& f, ActionHeading heading, Refund& refund) {
    heading("refund action", "Gives back part of the SP just paid for a spell.");
    f.optional("percent", refund.percent, "A percent of what was paid.", percent);
    f.optional("amount", refund.amount, "A flat figure.", figure);
    f.optional("most", refund.most,
               "The most that it gives, in percent of what was paid less any earlier refund.",
               percent);
}

void action_fields(Fields& f, ActionHeading heading, Summon& summon) {
    heading("summon action", "Calls a minion, at its summoner's level.");
    f.required("npc", summon.npc, "The minion.");
    f.required("seconds", summon.duration, "How long it stays.", some_time);
}

void action_fields(Fields& /*f*/, ActionHeading heading, Taunt& /*taunt*/) {
    heading("taunt action", "Turns an NPC on the user.");
}

void action_fields(Fields& /*f*/, ActionHeading heading, Tame& /*tame*/) {
    heading("tame action", "Tries to make a tameable NPC the user's pet.");
}

void action_fields(Fields& /*f*/, ActionHeading heading, Stagger& /*stagger*/) {
    heading("stagger action", "Breaks an NPC's wind-up, as full poise does (M9).");
}

} // namespace ninefold::content
