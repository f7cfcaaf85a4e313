#include "field_lists.hpp"

namespace ninefold::content {
namespace {

struct BoundsInFull {
    Bounds bounds;
};

void describe(Fields& f, BoundsInFull& full) {
    Bounds& bounds = full.bounds;
    f.type("bounds",
           "The whole numbers that will do. A plain number in its place means exactly that.");
    f.optional("at_least", bounds.at_least, "The least.");
    f.optional("at_most", bounds.at_most, "The most.");
    f.check(bounds.at_least || bounds.at_most, "", R"(this needs "at_least" or "at_most")");
    f.check(!bounds.at_least || bounds.holds(*bounds.at_least), "at_most",
            R"("at_most" cannot be less than "at_least")");
}

/// `prefix` is how much of each key to leave off: none for the target, and `target_` for the actor.
void particular_fields(Fields& f, Particulars& it, std::size_t prefix) {
    const auto field = [&](std::string_view key, auto&& value, std::string_view meaning,
                           Range range = {}) {
        f.optional(key.substr(prefix), value,
                   std::string(prefix > 0 ? "The actor" : "The target").append(meaning), range);
        const bool given = f.given(key.substr(prefix));
        it.is_asked = it.is_asked || given;
        it.needs_someone =
            it.needs_someone || (given && key != "target_lacks" && key != "target_is_not");
    };
    field("target_health_below", it.health_below, "'s health is under this percent.", percent);
    field("target_health_above", it.health_above, "'s health is over this percent.", percent);
    field("target_sp_below", it.sp_below, "'s SP is under this percent.", percent);
    field("target_sp_above", it.sp_above, "'s SP is over this percent.", percent);
    field("target_ep_below", it.ep_below, "'s EP is under this percent.", percent);
    field("target_ep_above", it.ep_above, "'s EP is over this percent.", percent);
    field("target_has", it.has, " has all of these effects.");
    field("target_lacks", it.lacks, " has none of these effects.");
    field("target_stacks", keyed(it.stacks), " has so many stacks of each effect.");
    field("target_resources", keyed(it.resources), " has so many whole points of each resource.");
    field("target_is", it.is, " shows all of these signs.");
    field("target_is_not", it.is_not, " shows none of these signs.");
    field("target_level", it.level, "'s level.");
    field("target_coins", it.coins, "'s coins.");
    field("target_grade", it.grade, " is an NPC in a rematch of this grade; otherwise it is 0.");
    field("target_class", it.classes, " is of one of these classes.");
    field("target_race", it.races, " is of one of these races.");
    field("target_carries", it.carries,
          " has all of these, in a pack or a bag or worn. An id given twice asks for two.");
    field("target_wears", it.wears, " wears or wields all of these.");
    field("target_quests", keyed(it.quests), " has got this far with each quest.");
    field("target_quest_steps", keyed(it.quest_steps),
          " is at this step of each quest, from 1. It is 0 unless the quest is active.");
}

} // namespace

template <>
void Codec<Bounds>::read(Reader& reader, const Value& value, Bounds& into, Range) {
    if (value.is(Value::Kind::object)) {
        into = read_afresh<BoundsInFull>(reader, value).bounds;
    } else if (reader.expect(value, Value::Kind::number, R"(a number, or like {"at_least": 3})")) {
        into.at_least = into.at_most = read_afresh<std::int64_t>(reader, value);
    }
}

template <>
Shape Codec<Bounds>::shape(TypeShapes& shapes, Bounds&, Range) {
    return {.kind = Shape::Kind::either,
            .parts = {shape_of<int>(shapes), shape_of<BoundsInFull>(shapes)}};
}

void describe(Fields& f, When& when) {
    constexpr Range rounds{1, figure.most};
    f.type("when", "A condition. All that is given must hold. Where there is no actor, as in a "
                   "room's trigger, the actor's keys ask about the target.");
    f.optional("variables", keyed(when.variables), "What each variable holds.");
    particular_fields(f, when.self, std::string_view("target_").size());
    particular_fields(f, when.target, 0);
    f.optional("ally_health_below", when.ally_health_below,
               "The most hurt on the actor's side, itself included, is under this percent.",
               percent);
    f.optional("from_round", when.from_round,
               "The first round that it holds for. An NPC's first tactic is chosen for round 2.",
               rounds);
    f.optional("until_round", when.until_round, "The last round that it holds for.", rounds);
    f.optional("every", when.every, "Only `from_round`, and each this many rounds after.", rounds);
    f.optional("foes_at_least", when.foes_at_least, "The actor has at least this many foes.",
               figure);
    f.optional("foes_at_most", when.foes_at_most, "The actor has at most this many foes.", figure);
    f.optional("npcs_here", keyed(when.npcs_here),
               "How many of each NPC are standing in the room.");
    f.optional("items_here", keyed(when.items_here),
               "How many of each item lie in the room, in its containers too.");
    f.optional("players_here", when.players_here, "How many players are in the room.");
    f.optional("doors", keyed(when.doors), "The state of each of the room's doors.");
    f.optional("hour", when.hour, "The game's clock is within these hours.");
    f.optional("night", when.night, "Whether it is between dusk and dawn.");
    f.optional("not", when.unless, "This does not hold.");
    f.optional("any", when.any, "At least one of these holds.");
    f.optional("chance", when.chance, "The percent chance, rolled when the rest holds.", percent);
    f.check(when.until_round.value_or(when.from_round) >= when.from_round, "until_round",
            R"("until_round" cannot come before "from_round")");
    f.check(!f.given("any") || !when.any.empty(), "any", R"("any" needs at least one condition)");
}

void requirement_fields(Fields& f, Requirement& requirement, std::string_view unmet) {
    f.optional("when", requirement.when, "When it can be used. No `chance` is rolled here.");
    f.optional("unmet", requirement.unmet, unmet);
}

void describe(Fields& f, Variable& variable) {
    entry_fields(f, variable, "A whole number that triggers keep. It starts at 0.");
    f.required("of", variable.of, "Who has a value of it.");
    f.optional(
        "saved", variable.saved,
        "Whether the game's, an area's or a room's value outlasts a stop or a crash. A player's "
        "always does.");
}

} // namespace ninefold::content
