#pragma once

#include "field_lists.hpp"

// The field list of each kind of action.

namespace ninefold::content {

/// Starts the field list of one kind of action.
struct ActionHeading {
    Fields& f;
    std::size_t kind;

    void operator()(std::string_view name, std::string_view description) const;
};

void action_fields(Fields& f, ActionHeading heading, Damage& damage);
void action_fields(Fields& f, ActionHeading heading, Heal& heal);
void action_fields(Fields& f, ActionHeading heading, Restore& restore);
void action_fields(Fields& f, ActionHeading heading, Apply& apply);
void action_fields(Fields& f, ActionHeading heading, Cure& cure);
void action_fields(Fields& f, ActionHeading heading, ExtraSwing& swing);
void action_fields(Fields& f, ActionHeading heading, Flurry& flurry);
void action_fields(Fields& f, ActionHeading heading, Riposte& riposte);
void action_fields(Fields& f, ActionHeading heading, Refund& refund);
void action_fields(Fields& f, ActionHeading heading, Summon& summon);
void action_fields(Fields& f, ActionHeading heading, Taunt& taunt);
void action_fields(Fields& f, ActionHeading heading, Tame& tame);
void action_fields(Fields& f, ActionHeading heading, Stagger& stagger);

void action_fields(Fields& f, ActionHeading heading, SetDoor& door);
void action_fields(Fields& f, ActionHeading heading, Move& move);
void action_fields(Fields& f, ActionHeading heading, Spawn& spawn);
void action_fields(Fields& f, ActionHeading heading, Remove& remove);
void action_fields(Fields& f, ActionHeading heading, Give& give);
void action_fields(Fields& f, ActionHeading heading, Take& take);
void action_fields(Fields& f, ActionHeading heading, Pay& pay);
void action_fields(Fields& f, ActionHeading heading, Charge& charge);
void action_fields(Fields& f, ActionHeading heading, StartQuest& start);
void action_fields(Fields& f, ActionHeading heading, AdvanceQuest& advance);
void action_fields(Fields& f, ActionHeading heading, RunCommand& command);
void action_fields(Fields& f, ActionHeading heading, Walk& walk);
void action_fields(Fields& f, ActionHeading heading, Follow& follow);
void action_fields(Fields& f, ActionHeading heading, Attack& attack);
void action_fields(Fields& f, ActionHeading heading, UseAbility& use);

} // namespace ninefold::content
