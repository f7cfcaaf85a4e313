#include "field_lists.hpp"

namespace ninefold::content {

void describe(Fields& f, rules::SkillHitRules& it) {
    f.type("skill hit rules",
           "The inputs of the skill model (K1). Each is divided by its figure here.");
    f.required("base", it.base, "The chance before any input, in percent.", {-1000, 1000});
    f.required("skill", it.skill, "For weapon skill.", divisor);
    f.required("agility", it.agility, "For the lead in Agility.", divisor);
    f.required("speed", it.speed, "For the lead in Speed.", divisor);
    f.required("luck", it.luck, "For the lead in Luck.", divisor);
    f.required("mitigation", it.mitigation, "For an NPC's mitigation.", divisor);
    f.required("dodging", it.dodging, "For the defender's Dodging.", divisor);
}

void describe(Fields& f, rules::HitRules& it) {
    f.type("hit rules", "Landing a swing (part H and K1). Chances are in percent.");
    f.required("model", it.model, "Whether levels or skills decide the chance.");
    f.required("flat_miss", it.flat_miss, "The miss that no advantage removes (H1).", percent);
    f.required("two_handed_miss", it.two_handed_miss,
               "Points more of it, with a two-handed weapon.", percent);
    f.required("base", it.base, "The chance between equals (H2).", {-1000, 1000});
    f.required("per_level", it.per_level, "Points for each level of advantage.", {0, 100});
    f.required("floor", it.floor, "The least chance.", percent);
    f.required("ceiling", it.ceiling, "The greatest chance.", percent);
    f.required("rarely_missing_ceiling", it.rarely_missing_ceiling,
               "The greatest chance for one who rarely misses (H4), in the level model.", percent);
    f.required("blinded", it.blinded, "The percent of their chance that the blinded keep (H3).",
               percent);
    f.optional("by_skill", it.by_skill, "The figures of the skill model.");
    f.check(it.floor <= std::min(it.ceiling, it.rarely_missing_ceiling), "floor",
            "the floor cannot be above either ceiling");
}

void describe(Fields& f, rules::DamageRules& it) {
    f.type("damage rules", "The damage of a swing (part D).");
    f.required("fists", it.fists, "The band of bare hands.", figure);
    f.required("lowest_class", it.lowest_class, "The band of a class 1 weapon.", figure);
    f.required("best_class", it.best_class, "The band of the best class.", figure);
    f.required("classes", it.classes, "How many weapon classes there are.", {1, 100});
    f.required("level_pull", it.level_pull,
               "The percent of the way that a roll moves to the top, by level (D2).", percent);
    f.required("luck_pull", it.luck_pull, "The percent of the remaining way, by Luck.", percent);
    f.required("bow_bonus", it.bow_bonus, "Percent more for a bow (D3).", {0, 1000});
    f.required("strength", it.strength, "One damage for each full step of Strength (D4).");
    f.required("two_handed_bonus", it.two_handed_bonus,
               "Percent more for a two-handed weapon (D5).", {0, 1000});
    f.required("off_hand_share", it.off_hand_share,
               "The percent of a blow that the off hand deals.", {0, 1000});
    f.required("off_hand_chance", it.off_hand_chance,
               "The chance that a second weapon swings in a round.", percent);
    f.required("ability_stat", it.ability_stat,
               "One percent more for an ability, for each step of its stat.");
}

void describe(Fields& f, rules::CriticalRules& it) {
    f.type("critical rules", "Criticals (part C).");
    f.required("base", it.base, "The chance before bonuses, in percent.", percent);
    f.required("agility", it.agility, "One point for each full step of Agility.");
    f.required("ability_spread", it.ability_spread,
               "How far either side of its figure an ability rolls, in percent (C4).", percent);
    f.required("heal_bonus", it.heal_bonus, "Percent more for a critical heal (C6).", {0, 1000});
}

void describe(Fields& f, rules::BlockRules& it) {
    f.type("block rules", "Shield blocks (G1 and K3). Figures are in percent.");
    f.required("model", it.model, "Whether a block stops the whole swing or a part.");
    f.required("cap", it.cap, "The greatest chance.", percent);
    f.optional("floor", it.floor, "The least chance with a shield.", percent);
    f.optional("stops", it.stops, "What a partial block stops.", percent);
    f.optional("passive_cover", it.passive_cover, "What an unguarded shield stops on the left.",
               percent);
    f.optional("cost", it.cost, "The EP for a partial block, in swings' worth.", multiplier);
    f.check(it.floor <= it.cap, "floor", "the floor cannot be above the cap");
}

void describe(Fields& f, rules::DefenceRules& it) {
    f.type("defence rules", "The level gap (G2), and Agility's part in avoidance (G3).");
    f.required("per_level", it.per_level,
               "Percent less damage for each level that the defender is higher.", percent);
    f.required("level_cap", it.level_cap, "The most that the gap takes off.", percent);
    f.required("avoid_agility", it.avoid_agility,
               "One point of avoidance for each full step of Agility.");
}

void describe(Fields& f, rules::ArmourRules& it) {
    f.type("armour rules", "Armour (G5).");
    f.required("worn_per_percent", it.worn_per_percent,
               "The worn points that stop 1%, by the attacker's level.", divisor);
    f.required("flat_per_percent", it.flat_per_percent, "The other points that stop 1%.", divisor);
    f.required("constitution", it.constitution, "The steps of Constitution that give points.");
    f.required("points_per_constitution", it.points_per_constitution, "The points for each step.",
               figure);
    f.required("cap", it.cap, "The most that armour stops, in percent.", percent);
}

void describe(Fields& f, rules::EnduranceRules& it) {
    f.type("endurance rules", "What swings cost, and what a round gives back (E1, W1).");
    f.required("swing", it.swing, "The EP for a swing.", {0, 1000});
    f.required("veteran_swing", it.veteran_swing, "The EP for a swing, from `veteran_level`.",
               {0, 1000});
    f.required("veteran_level", it.veteran_level, "The level at which the price rises.", any_level);
    f.required("recovery", it.recovery, "The EP restored in phase 8, in swings' worth.",
               multiplier);
}

void describe(Fields& f, rules::AdrenalineRules& it) {
    f.type("adrenaline rules", "Adrenaline (phase 4 and K4).");
    f.required("most", it.most, "The size of the meter.", {1, figure.most});
    f.required("per_round", it.per_round, "What a class that has adrenaline gains each round.",
               figure);
    f.optional("per_swing", it.per_swing, "What anyone gains for a swing.", figure);
    f.optional("per_block", it.per_block, "What anyone gains for a block.", figure);
    f.optional("haste", it.haste, "Extra swings a round, with a full meter.", {0, 10});
    f.required("pause_seconds", it.pause, "How long it holds before it drains.", a_while);
    f.required("drain_per_second", it.drain_per_second, "How fast it then drains.", figure);
    f.optional("drains_in_fight", it.drains_in_fight,
               "Whether a pause drains it during a fight too.");
}

void describe(Fields& f, rules::AimModifier& it) {
    f.type("aim modifier", "What a direction does to a swing.");
    f.optional("damage", it.damage, "Flat damage.", {-1000, 1000});
    f.optional("hit", it.hit, "Points of hit chance.", {-100, 100});
}

void describe(Fields& f, rules::AimRules& it) {
    f.type("aim rules", "Directions (M3 and K2).");
    f.required("modifiers", it.modifiers, "The trade that each direction makes.");
    f.required("random", it.random, "What an unaimed swing picks from.");
    f.optional("random_is_modified", it.random_is_modified,
               "Whether an unaimed swing takes the modifiers too.");
    f.check(!it.random.empty(), "random", "an unaimed swing needs at least one direction");
}

void describe(Fields& f, rules::ChargeRules& it) {
    f.type("charge rules", "What a charged blow multiplies (M4).");
    f.required("damage", it.damage, "Its damage.", multiplier);
    f.required("proc_chance", it.proc_chance, "The chance of its weapon's effects.", multiplier);
    f.required("ep", it.ep, "Its cost.", multiplier);
}

void describe(Fields& f, rules::GuardRules& it) {
    f.type("guard rules", "Guards and wounded arms (M5, M6).");
    f.required("block_cost", it.block_cost, "The EP for a guarded block, in swings' worth.",
               multiplier);
    f.required("holding_cost", it.holding_cost,
               "The recovery lost each round to a held guard, in swings' worth.", multiplier);
    f.required("npc_patience", it.npc_patience,
               "An NPC blocked this many times running aims at an open zone.", {1, 1000});
    f.required("wounded_arm_loses", it.wounded_arm_loses,
               "A wounded arm loses one swing in this many.", {1, 1000});
}

void describe(Fields& f, rules::TelegraphRules& it) {
    f.type("telegraph rules", "Wind-ups and poise (M8, M9).");
    f.required("novice_level", it.novice_level,
               "NPCs below this level wind up for at least `novice_rounds`.", any_level);
    f.required("novice_rounds", it.novice_rounds, "Their shortest wind-up.", {1, 3});
    f.required("open_seconds", it.open, "How long an NPC is open after its blow hits no one.",
               some_time);
    f.required("perfect_window_seconds", it.perfect_window,
               "How late a step must be for a perfect dodge.", a_while);
    f.required("perfect_open", it.perfect_open, "What a perfect dodge multiplies the open time by.",
               multiplier);
    f.required("poise_spell", it.poise_spell, "Multiplies a spell's damage, to fill poise.",
               multiplier);
    f.required("poise_fist", it.poise_fist, "The same for a fist.", multiplier);
    f.required("poise_skill", it.poise_skill, "The same for a skill.", multiplier);
    f.required("poise_two_handed", it.poise_two_handed, "A further factor for two-handed melee.",
               multiplier);
}

void describe(Fields& f, Rules& rule_set) {
    entry_fields(f, rule_set, "The figures of combat, which an area chooses as a whole.");
    f.required("hit", rule_set.figures.hit, "Landing a swing.");
    f.required("damage", rule_set.figures.damage, "The damage of a swing.");
    f.required("critical", rule_set.figures.critical, "Criticals.");
    f.required("block", rule_set.figures.block, "Shield blocks.");
    f.required("defence", rule_set.figures.defence, "The level gap and avoidance.");
    f.required("armour", rule_set.figures.armour, "Armour.");
    f.required("endurance", rule_set.figures.endurance, "Endurance.");
    f.required("adrenaline", rule_set.figures.adrenaline, "Adrenaline.");
    f.required("aim", rule_set.figures.aim, "Directions.");
    f.required("charge", rule_set.figures.charge, "Charged blows.");
    f.required("guard", rule_set.figures.guard, "Guards.");
    f.required("telegraph", rule_set.figures.telegraph, "Wind-ups and poise.");
}

} // namespace ninefold::content
