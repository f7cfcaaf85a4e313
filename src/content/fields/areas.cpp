#include "field_lists.hpp"

namespace ninefold::content {

void lock_fields(Fields& f, Lock& lock) {
    f.optional("starts", lock.starts,
               "How it is found, and how it returns after the area's delay.");
    f.optional("key", lock.key, "The item that locks and unlocks it, which is not used up.");
}

void describe(Fields& f, Door& door) {
    f.type("door", "A door across an exit. Write it on one side: the other gets it too, in plain "
                   "sight, and unlocks without the key.");
    f.optional("name", Label{door.name}, "As it reads in mid-sentence: \"the iron gate\".");
    f.optional("keywords", Keywords{door.keywords}, "Words for it, besides those of its name.");
    lock_fields(f, door.lock);
    f.optional("secret", door.secret, "While it is shut, only `search` shows that it is there.");
}

namespace {

struct ExitInFull {
    Exit exit;
    std::optional<Door> door;
};

void describe(Fields& f, ExitInFull& full) {
    f.type("exit", "An exit, written in full.");
    f.required("to", full.exit.to, "Where it leads.");
    f.optional("one_way", full.exit.one_way, "Says that having no way back is intended.");
    f.optional("door", full.door, "A door across it.");
    if (full.door) {
        full.exit.door = std::make_shared<Door>(*full.door);
    }
}

} // namespace

template <>
void Codec<Exit>::read(Reader& reader, const Value& value, Exit& into, Range) {
    into = value.is(Value::Kind::object) ? read_afresh<ExitInFull>(reader, value).exit
                                         : Exit{read_afresh<Id<RoomPlan>>(reader, value)};
}

template <>
Shape Codec<Exit>::shape(TypeShapes& shapes, Exit&, Range) {
    return {.kind = Shape::Kind::either,
            .parts = {shape_of<Id<RoomPlan>>(shapes), shape_of<ExitInFull>(shapes)}};
}

void describe(Fields& f, Detail& detail) {
    f.type("detail", "Something in a room's description that can be looked at.");
    f.required("keywords", Keywords{detail.keywords}, "The words that name it.");
    f.required("description", Prose{detail.description}, "What a player sees.");
    f.check(!detail.keywords.empty(), "keywords", "a detail needs at least one keyword");
}

void describe(Fields& f, RoomPlan& room) {
    entry_fields(f, room, "A room, in a file that has an `area`.", "The first line of `look`.");
    f.optional("flags", room.flags,
               "Both forbid violence. The dead wake at the last sanctuary that they visited.");
    f.optional("exits", room.exits, "Where each direction leads.");
    f.optional("details", room.details, "What else can be looked at.");
    f.optional("npcs", room.npcs, "Who stands here. An id given twice places two.");
    f.optional("items", room.items, "What lies here.");
    f.optional("triggers", room.triggers, "What it does when something happens in it.");
}

void describe(Fields& f, Area& area) {
    entry_fields(f, area, "A part of the world. The ids in its file are local to it.");
    f.optional("rules", area.rules, "Its rule set; by default, the game's.");
    f.optional("levels", LevelSpan{area.lowest_level, area.highest_level},
               "The lowest and highest levels that it is meant for.");
    f.optional("respawn_seconds", area.respawn, "How long its NPCs and items take to return.",
               {1, a_while.most});
    f.optional("triggers", area.triggers,
               "What it does when something happens in any of its rooms.");
}

} // namespace ninefold::content
