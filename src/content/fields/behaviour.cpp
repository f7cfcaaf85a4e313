#include "field_lists.hpp"

namespace ninefold::content {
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
    f.optional("actions", tactic.actions, "What else it does, at once.");
}

void describe(Fields& f, Play& play) {
    f.type("play", "After each round the simulator's skilled player types every play that applies, "
                   "and stops at the first ability or `last` line.");
    f.optional("when", play.when, "When it applies; by default, always.");
    f.optional("use", play.use,
               "An ability, passed over while it is unlearnt or would be refused.");
    f.optional("type", Label{play.type},
               "A command. {incoming} is the zone under attack, {opening} an open direction, "
               "{soft} the direction of the target's soft zone, {safe} a spot that no wind-up "
               "threatens, {threat} whoever winds up, {foil} that blow's foil, and {helper} a "
               "foe's minion.");
    f.optional("last", play.last, "Whether the list stops here.");
    f.check(f.given("use") != f.given("type"), "",
            "a play needs exactly one of \"use\" and \"type\"");
}

void describe(Fields& f, Playbook& playbook) {
    entry_fields(f, playbook, "Plays that classes share.");
    f.required("plays", playbook.plays, "Its plays, in order.");
}

} // namespace ninefold::content
