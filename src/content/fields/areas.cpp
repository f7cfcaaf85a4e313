#include "field_lists.hpp"

namespace ninefold::content {

void describe(Fields& f, Terrain& terrain) {
    entry_fields(f, terrain, "A kind of ground.");
    f.optional("cost", terrain.cost, "Multiplies the EP of a step into it.", multiplier);
    f.optional("needs_boat", terrain.needs_boat,
               "Only those who carry a `boat`, or are `floating`, can step into it.");
}

void describe(Fields& f, Variation& variation) {
    f.type("variation", "Part of a room's description that is read only at times.");
    f.required("when", variation.when,
               "When it is read. The target is the reader, and no `chance` is rolled.");
    f.required("text", Prose{variation.text}, "What is read.");
    f.optional("instead", variation.instead,
               "It replaces the room's description, and does not follow it.");
}

void describe(Fields& f, Detail& detail) {
    f.type("detail", "Something in a room's or an item's description that can be looked at.");
    f.required("keywords", Keywords{detail.keywords}, "The words that name it.");
    f.required("description", Prose{detail.description}, "What a player sees.");
    f.check(!detail.keywords.empty(), "keywords", "a detail needs at least one keyword");
}

void describe(Fields& f, RoomPlan& room) {
    entry_fields(f, room, "A room, in a file that has an `area`.", "The first line of `look`.");
    f.optional("flags", room.flags, "What is special about it.");
    f.optional("terrain", room.terrain, "Its ground; by default, the area's.");
    f.optional("variations", room.variations,
               "How its description follows the hour, or anything else.");
    f.optional("exits", room.exits, "Where each direction, or each word such as `ladder`, leads.");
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
    f.optional("terrain", area.terrain, "The ground of those of its rooms that are not `indoors`.");
    f.optional("dark_nights", area.dark_nights,
               "Its rooms are dark at night, other than those `indoors`.");
    f.optional("dawn", Prose{area.dawn}, "What those outdoors read as the day begins.");
    f.optional("dusk", Prose{area.dusk}, "What they read as the night begins.");
    f.optional("npc_limits", keyed(area.npc_limits),
               "The most of each NPC that it has at once, whether rooms place them or triggers do.",
               figure);
    f.optional("pvp", area.pvp, "Fights between players here; by default, as in the game.");
    f.optional("credits", Prose{area.credits}, "Who made it, for the `credits` command.");
    f.optional("triggers", area.triggers,
               "What it does when something happens in any of its rooms.");
}

} // namespace ninefold::content
