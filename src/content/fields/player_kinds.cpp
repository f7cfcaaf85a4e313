#include "field_lists.hpp"

#include "ninefold/core/sort_by.hpp"

#include <set>

namespace ninefold::content {
namespace {

void lesson_fields(Fields& f, std::vector<Lesson>& lessons) {
    f.optional("abilities", keyed(lessons, &Lesson::ability, &Lesson::level),
               "The level at which each ability is learnt.", player_level);
    sort_by(lessons, &Lesson::level);
}

} // namespace

void describe(Fields& f, Race& race) {
    entry_fields(f, race, "A race that players can choose.");
    trait_fields(f, race.traits);
    lesson_fields(f, race.abilities);
}

void describe(Fields& f, Avoidance& avoidance) {
    rules::AvoidanceRules& figures = avoidance.figures;
    entry_fields(f, avoidance, "A way to take less from a swing, such as a parry (G3).");
    f.optional("from_level", figures.from_level, "The least level at which it works.", any_level);
    f.required("chance", figures.chance, "Its chance by level, in percent.", percent);
    f.required("reduction", figures.reduction, "The percent that it stops, by level.", percent);
    f.optional("strength_bonus", figures.strength_bonus, "Points more stopped, by Strength.",
               percent);
    f.optional("strength_from_level", figures.strength_from_level,
               "The least level at which Strength counts.", any_level);
    f.optional("ep", figures.ep, "The EP that it costs each time.", figure);
    f.required("message", avoidance.message,
               "Its line. The defender is {actor}, and the attacker {target}.");
}

void describe(Fields& f, rules::CriticalTuning& tuning) {
    f.type("critical tuning", "How a class departs from the usual criticals (C3).");
    f.optional("agility_share", tuning.agility_share, "The percent of Agility's points that count.",
               {0, 1000});
    f.optional("weapon_ceiling", tuning.weapon_ceiling,
               "What a weapon critical deals, in percent of the most it could.", {0, 1000});
    f.optional("at_least_the_roll", tuning.at_least_the_roll,
               "Whether a weapon critical keeps the blow as rolled, when that was the greater.");
}

void describe(Fields& f, KitHands& hands) {
    Id<GearLine> main{hands.main};
    Id<GearLine> off{hands.off};
    f.type("kit hands", "What the simulator hands a class: the best grade of each line.");
    f.optional("main", main, "For the main hand.");
    f.optional("off", off, "For the off hand.");
    hands = {main.symbol, off.symbol};
}

void describe(Fields& f, Talent& talent) {
    entry_fields(f, talent, "Something that a player of a class can choose to have.");
    trait_fields(f, talent.traits);
}

void describe(Fields& f, TalentChoice& choice) {
    f.type("talent choice", "From this level, a player can have one of these talents.");
    f.required("level", choice.level, "The level at which it opens.", player_level);
    f.required("one_of", choice.one_of, "The talents to choose from.");
    f.check(choice.one_of.size() >= 2, "one_of", "a choice needs at least two talents");
}

void describe(Fields& f, Class& character_class) {
    Class& it = character_class;
    entry_fields(f, it, "A class that players can choose (W2).");
    f.required("health", it.health, "Maximum health by level, before stats.", {1, figure.most});
    f.optional("sp", it.sp, "Maximum spell points by level, before stats.", figure);
    f.optional("sp_stat", it.sp_stat, "The stat that raises its spell points.");
    f.optional("adrenaline", it.adrenaline, "Whether it gains adrenaline in phase 4.");
    f.optional("resources", it.resources, "What it builds up and spends, besides SP and EP.");
    f.optional("armour", it.armour, "The categories that it may wear.");
    f.optional("avoidances", it.avoidances, "Its avoidances, tried in this order.");
    f.optional("critical", it.critical, "Its critical tuning.");
    trait_fields(f, it.traits);
    lesson_fields(f, it.abilities);
    f.optional("talents", it.talents, "The choices that its players make as they rise.");
    sort_by(it.talents, &TalentChoice::level);
    std::set<Id<Talent>> offered;
    for (const TalentChoice& choice : it.talents) {
        for (const Id<Talent> talent : choice.one_of) {
            f.check(!talent || offered.insert(talent).second, "talents",
                    "a class can offer a talent only once");
        }
    }
    f.optional("starts_with", it.starts_with,
               "A new character's gear, worn or wielded if it can be.");
    f.optional("training", it.training, "The simulator spends stat points round this list.");
    f.optional("kit", it.kit, "What it holds in the simulator.");
    f.optional("playbooks", it.playbooks, "Shared plays, which come before its own.");
    f.optional("plays", it.plays, "What the simulator's skilled player types.");
}

void describe(Fields& f, Resource& resource) {
    entry_fields(f, resource, "Something that a class builds up and spends, such as heat.");
    f.optional("most", resource.most, "The most that anyone can have.", {1, figure.most});
    f.optional("starts", resource.starts, "What a new character has, and one who has just died.",
               figure);
    f.optional("per_round", resource.per_round, "Gained in each round's phase 4, or lost.",
               signed_figure);
    f.optional("per_second", resource.per_second, "Gained each second out of a fight, or lost.",
               signed_figure);
    f.check(resource.starts <= resource.most, "starts", R"("starts" cannot be more than "most")");
}

void describe(Fields& f, Style& style) {
    entry_fields(f, style, "A fighting style (part S). Its amounts can grow with rank.");
    f.optional("unlocks", keyed(style.unlocks, &Unlock::character_class, &Unlock::level),
               "The level at which each class gains it. By default it is open to all.",
               player_level);
    f.optional("needs", style.needs, "What its user must hold.");
    f.optional("upkeep", style.upkeep, "EP for each attacking round, at the highest level (E2).",
               {0, 1000});
    f.optional("trained_by_casting", style.trained_by_casting,
               "Whether paid casts practise it too.");
    trait_fields(f, style.traits);
}

void describe(Fields& f, Social& social) {
    entry_fields(f, social, "A gesture that players type by its name.");
    f.required("alone", social.alone, "Its line. The player is {actor}.");
    f.required("at", social.at, "Its line when it is aimed at a {target}.");
}

void describe(Fields& f, HelpTopic& topic) {
    entry_fields(f, topic,
                 "A page of `help`. Its name is the title, and its description the text.");
    f.optional("keywords", Keywords{topic.keywords}, "Other words that find it.");
}

} // namespace ninefold::content
