#include "field_lists.hpp"

namespace ninefold::content {
namespace {

void vital_conditions(Fields& f, When& when) {
    f.optional("health_below", when.health_below, "Its health is under this percent.", percent);
    f.optional("health_above", when.health_above, "Its health is over this percent.", percent);
    f.optional("sp_below", when.sp_below, "Its SP is under this percent.", percent);
    f.optional("sp_above", when.sp_above, "Its SP is over this percent.", percent);
    f.optional("ep_below", when.ep_below, "Its EP is under this percent.", percent);
    f.optional("ep_above", when.ep_above, "Its EP is over this percent.", percent);
    f.optional("target_health_below", when.target_health_below,
               "Its target's health is under this percent.", percent);
    f.optional("target_health_above", when.target_health_above,
               "Its target's health is over this percent.", percent);
    f.optional("ally_health_below", when.ally_health_below,
               "The most hurt on its side, itself included, is under this percent.", percent);
}

} // namespace

void describe(Fields& f, When& when) {
    constexpr Range rounds{1, figure.most};
    f.type("when", "When a tactic or a play applies. All that is given must hold.");
    vital_conditions(f, when);
    f.optional("from_round", when.from_round,
               "The first round that it is chosen for. An NPC's first choice is for round 2.",
               rounds);
    f.optional("until_round", when.until_round, "The last round that it is chosen for.", rounds);
    f.optional("every", when.every, "Only `from_round`, and each this many rounds after.", rounds);
    f.optional("foes_at_least", when.foes_at_least, "It has at least this many foes.", figure);
    f.optional("foes_at_most", when.foes_at_most, "It has at most this many foes.", figure);
    f.optional("has", when.has, "It has all of these effects.");
    f.optional("lacks", when.lacks, "It has none of these effects.");
    f.optional("target_has", when.target_has, "Its target has all of these effects.");
    f.optional("target_lacks", when.target_lacks, "Its target has none of these effects.");
    f.optional("is", when.is, "It shows all of these signs.");
    f.optional("is_not", when.is_not, "It shows none of these signs.");
    f.optional("target_is", when.target_is, "Its target shows all of these signs.");
    f.optional("target_is_not", when.target_is_not, "Its target shows none of these signs.");
    f.optional("chance", when.chance, "The percent chance, rolled when the rest holds.", percent);
    f.check(when.until_round.value_or(when.from_round) >= when.from_round, "until_round",
            "\"until_round\" cannot come before \"from_round\"");
}

void describe(Fields& f, Tactic& tactic) {
    f.type("tactic",
           "After each round an NPC takes its first tactic that applies and can be done.");
    f.optional("when", tactic.when, "When it applies; by default, always.");
    f.optional("once", tactic.once, "At most once in a fight.");
    f.optional("target", tactic.target, "Turns on this foe.");
    f.optional("step", tactic.step, "Moves to this spot.");
    f.optional("aim", tactic.aim,
               "Aims until told otherwise. `opening` is a direction that the target leaves open.");
    f.optional("guard", tactic.guard,
               "Guards for one round. `incoming` is the zone that a foe is charging or aiming at.");
    f.optional("charge", tactic.charge, "Charges a blow in this direction.");
    f.optional("use", tactic.use, "Uses an ability, if it is ready and can be paid for.");
    f.optional("call_for_help", tactic.call_for_help, "Calls its kin from this room and the next.");
    f.optional("kin", tactic.kin, "Who answers the call; by default, its own kind.");
    f.optional("flee", tactic.flee, "Flees.");
    f.optional("say", tactic.say, "Words that it speaks aloud.");
    f.optional("message", tactic.message, "A line for the room. The NPC is {actor}.");
}

void describe(Fields& f, Play& play) {
    f.type("play", "After each round the simulator's skilled player types every play that applies, "
                   "and stops at the first ability or `last` line.");
    f.optional("when", play.when, "When it applies; by default, always.");
    f.optional("use", play.use,
               "An ability, passed over while it is unlearnt or would be refused.");
    f.optional("type", Label{play.type},
               "A command. {incoming} is the zone under attack, {opening} an open direction, "
               "and {safe} a spot that no wind-up threatens.");
    f.optional("last", play.last, "Whether the list stops here.");
    f.check(f.given("use") != f.given("type"), "",
            "a play needs exactly one of \"use\" and \"type\"");
}

void describe(Fields& f, Playbook& playbook) {
    entry_fields(f, playbook, "Plays that classes share.");
    f.required("plays", playbook.plays, "Its plays, in order.");
}

} // namespace ninefold::content
