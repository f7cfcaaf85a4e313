#include "field_lists.hpp"

namespace ninefold::content {

void describe(Fields& f, Cost& cost) {
    f.type("cost", "What an ability takes when it fires.");
    f.optional("sp", cost.sp, "Spell points.", figure);
    f.optional("ep", cost.ep, "Endurance.", figure);
    f.optional("adrenaline", cost.adrenaline, "Adrenaline.", figure);
    f.optional("resources", keyed(cost.resources), "Points of its class's own resources.", figure);
}

void describe(Fields& f, Telegraph& telegraph) {
    f.type("telegraph", "An NPC winds the ability up, and strikes whoever is in its shape (M8).");
    f.optional("rounds", telegraph.rounds, "How long the wind-up takes.", {1, 3});
    f.required("shape", Label{telegraph.shape},
               "As the warning names it, such as \"a wide sweep\".");
    f.optional("spots", telegraph.spots,
               "Where it strikes. By default, where the target stood when the wind-up began.");
    f.optional("guard", telegraph.guard,
               "The zone in which a guard stops it. By default no guard does (M5).");
    f.optional("foil", telegraph.foil,
               "An item in the room that the warning points to. Give it a `use` trigger.");
    f.optional("poise", telegraph.poise, "In percent of health, in place of the NPC's (M9).",
               {1, 1000});
    f.optional("charged_poise", telegraph.charged_poise,
               "What a charged hit adds to poise besides its damage, in percent of the poise "
               "that one player would face.",
               {0, 1000});
    f.optional("message", telegraph.message, "The warning. The NPC is {actor}.");
    const auto struck = [&](rules::Spot spot) { return telegraph.spots.has(spot); };
    const bool has_answer =
        telegraph.guard || f.given("foil") || telegraph.poise || telegraph.charged_poise > 0;
    f.check(has_answer || !std::ranges::all_of(values_of<rules::Spot>, struck), "spots",
            R"(a telegraph must leave one spot safe, or have a "guard", a "foil" or a "poise")");
}

void describe(Fields& f, Ability& ability) {
    entry_fields(f, ability, "A skill or spell. Players type its name.");
    f.optional("kind", ability.kind, "Silence stops a spell, and a spell reaches the back.");
    f.optional("target", ability.target, "Whom it is used on.");
    f.optional("cost", ability.cost, "What it takes.");
    f.optional("cooldown_seconds", ability.cooldown, "The wait before its next use.", a_while);
    f.optional("needs", ability.needs, "What its user must hold, or be.");
    requirement_fields(f, ability.requirement);
    f.optional("ranged", ability.ranged, "Whether a skill reaches to and from the back.");
    f.optional("shot", ability.shot,
               "Whether a shield's guard stops it, as it does an arrow (M5).");
    f.optional("opening", ability.opening, "A line shown once, before those for each target.");
    action_list_fields(f, ability.action_list, "Its line for each target. The user is {actor}.");
    f.optional("telegraph", ability.telegraph, "Makes an NPC wind it up first.");
}

void describe(Fields& f, Tick& tick) {
    f.type("tick", "Harm or healing in each round's phase 8. Give one of `damage` and `heal`.");
    f.optional("damage", tick.damage, "The health that it takes.", figure);
    f.optional("heal", tick.heal, "The health that it restores.", figure);
    f.optional("type", tick.type, "Its type. Resistance is the only defence that a tick meets.");
    f.optional("message", tick.message, "Its line. The bearer is {target}.");
    f.check(tick.damage.is_zero() != tick.heal.is_zero(), "",
            "a tick needs exactly one of \"damage\" and \"heal\"");
}

void describe(Fields& f, Ward& ward) {
    f.type("ward", "A passive shield or an absorb pool (G4).");
    f.optional("chance", ward.chance, "Its chance against each hit, in percent.", percent);
    f.optional("stops", ward.stops, "The percent of a hit that it stops.", percent);
    f.optional("pool", ward.pool, "Unless 0, the effect ends when it has stopped this much.",
               figure);
    f.optional("message", ward.message,
               "Its line. The bearer is {actor}, and the attacker {target}.");
}

void describe(Fields& f, Effect& effect) {
    entry_fields(f, effect, "Something that lingers (W8). It uses its giver's level and rank.");
    f.optional("seconds", effect.duration, "How long it lasts; by default, until removed.",
               some_time);
    f.optional("harmful", effect.harmful, "Whether it is bad for its bearer.");
    f.optional("stacking", effect.stacking,
               "On someone who has it: `refresh` keeps the later end and stronger power, `stack` "
               "also counts it once more, and `ignore` does nothing.");
    f.optional("max_stacks", effect.max_stacks, "The most times that it counts.", {1, 100});
    f.optional("group", effect.group, "A new effect ends any other of its group.");
    effect.group = folded_id(effect.group);
    trait_fields(f, effect.traits);
    zone_field(f, effect.traits);
    f.optional("tick", effect.tick, "What it does each round.");
    f.optional("ward", effect.ward, "How it stops hits.");
    f.optional("then", effect.then, "An effect that follows when this one runs out.");
    f.optional("starts", effect.starts, "The line when it begins. The bearer is {target}.");
    f.optional("ends", effect.ends, "The line when it ends. The bearer is {target}.");
}

} // namespace ninefold::content
