#include "field_lists.hpp"

namespace ninefold::content {

void describe(Fields& f, When& when) {
    f.type("when", "When a tactic or a play applies. All that is given must hold.");
    f.optional("health_below", when.health_below, "Its own health is under this percent.", percent);
    f.optional("target_health_below", when.target_health_below,
               "Its target's health is under this percent.", percent);
    f.optional("chance", when.chance, "The chance that it applies, in percent.", percent);
}

void describe(Fields& f, Tactic& tactic) {
    f.type("tactic", "One line of an NPC's priority list.");
    f.optional("when", tactic.when, "When it applies; by default, always.");
    f.required("use", tactic.use, "The ability to use.");
}

void describe(Fields& f, Play& play) {
    f.type("play", "One line of a class's priority list, for the simulator's skilled player.");
    f.optional("when", play.when, "When it applies; by default, always.");
    f.required("type", Label{play.type}, "The command to type.");
}

} // namespace ninefold::content
