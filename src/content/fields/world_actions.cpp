#include "action_fields.hpp"

namespace ninefold::content {
namespace {

constexpr Range how_many{1, 100};

void payment_fields(Fields& f, Payment& payment) {
    f.optional("coins", payment.coins, "How many coins.", not_negative);
    f.optional("experience", payment.experience, "How much experience.", not_negative);
    f.check(f.given("coins") || f.given("experience"), "", R"(this needs "coins" or "experience")");
}

} // namespace

void action_fields(Fields& f, ActionHeading heading, SetDoor& door) {
    heading("door action", "Sets both sides of a door, until the area's delay has passed.");
    f.required("direction", door.direction, "Which door.");
    f.required("state", door.state,
               "No key opens a `barred` door, and it stays so while there is a fight beside it.");
}

void action_fields(Fields& f, ActionHeading heading, Move& move) {
    heading("move action", "Puts someone in another room, with their pets and hirelings.");
    f.required("room", move.room, "Where to.");
}

void action_fields(Fields& f, ActionHeading heading, Spawn& spawn) {
    heading("spawn action", "Makes an NPC or an item in the room.");
    f.optional("npc", spawn.npc, "The NPC. It does not return once killed.");
    f.optional("item", spawn.item, "The item. It lasts as long as anything dropped.");
    f.optional("count", spawn.count, "How many.", how_many);
    f.optional("seconds", spawn.duration, "How long the NPC stays; by default, for good.",
               some_time);
    f.check(bool(spawn.npc) != bool(spawn.item), "",
            R"(this needs exactly one of "npc" and "item")");
    f.check(spawn.npc || !spawn.duration, "seconds", R"("seconds" is for an NPC)");
}

void action_fields(Fields& f, ActionHeading heading, Remove& remove) {
    heading("remove action",
            "Takes things out of the world; by default, the NPC or item that bears the trigger.");
    f.optional("npc", remove.npc, "Every such NPC in the room that no player owns.");
    f.optional("item", remove.item, "Every such item that lies in the room.");
}

void action_fields(Fields& f, ActionHeading heading, Give& give) {
    heading("give action", "Makes an item for someone. With a full pack, it lands at their feet.");
    f.required("item", give.item, "The item.");
    f.optional("count", give.count, "How many.", how_many);
}

void action_fields(Fields& f, ActionHeading heading, Take& take) {
    heading("take action",
            "Takes an item away. With too few it takes none, and no more actions are done.");
    f.required("item", take.item, "The item.");
    f.optional("count", take.count, "How many.", how_many);
}

void action_fields(Fields& f, ActionHeading heading, Pay& pay) {
    heading("pay action", "Gives a player coins or experience.");
    payment_fields(f, pay);
}

void action_fields(Fields& f, ActionHeading heading, Charge& charge) {
    heading("charge action", "Takes coins, or experience earned at this level. With too little it "
                             "takes nothing, and no more actions are done.");
    payment_fields(f, charge);
}

void action_fields(Fields& f, ActionHeading heading, StartQuest& start) {
    heading("start quest action", "Puts a player on a quest that they have not begun, once those "
                                  "in its `after` are finished.");
    f.required("quest", start.quest, "The quest.");
}

void action_fields(Fields& f, ActionHeading heading, AdvanceQuest& advance) {
    heading("advance quest action", "Passes the step that a player on a quest has reached.");
    f.required("quest", advance.quest, "The quest.");
}

void action_fields(Fields& f, ActionHeading heading, RunCommand& command) {
    heading("command action",
            "Has a player run a command: never an alias, a staff command, `save` or `quit`.");
    f.required("line", Label{command.line}, "The command, which has no placeholders.");
}

void action_fields(Fields& f, ActionHeading heading, Walk& walk) {
    heading("walk action", "The actor takes an exit, if it can.");
    f.required("direction", walk.direction, "Which way.");
}

void action_fields(Fields& f, ActionHeading heading, Follow& follow) {
    heading("follow action", "The actor, an NPC, walks wherever the target does.");
    f.optional("stop", follow.stop, "It follows no one any more.");
}

void action_fields(Fields& /*f*/, ActionHeading heading, Attack& /*attack*/) {
    heading("attack action", "The actor attacks the target, if it can.");
}

void action_fields(Fields& f, ActionHeading heading, UseAbility& use) {
    heading("use action", "The actor orders an ability for the next round, if it can.");
    f.required("ability", use.ability, "The ability.");
}

} // namespace ninefold::content
