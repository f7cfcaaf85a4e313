#include "field_lists.hpp"

#include "ninefold/text/words.hpp"

namespace ninefold::content {

void describe(Fields& f, rules::TimingRules& it) {
    f.type("timing", "How long things take.");
    f.built_in("round_seconds", it.round, "A round (R1).", {0.1, 60});
    f.built_in("grudge_seconds", it.grudge,
               "How long apart two enemies must be to forget each other (L2).", some_time);
    f.built_in("dress_seconds", it.dress, "Dressing or undressing.", a_while);
    f.built_in("recall_seconds", it.recall, "Recalling.", a_while);
    f.built_in("hide_seconds", it.hide, "Hiding.", a_while);
    f.built_in("corpse_seconds", it.corpse, "How long an NPC's corpse lasts.", some_time);
    f.built_in("litter_seconds", it.litter, "How long a dropped item lasts.", some_time);
    f.optional("idle_seconds", it.idle,
               "The wait before an NPC near a player first wanders or does something idle.",
               {1, a_while.most});
    f.optional("longest_idle_seconds", it.longest_idle,
               "That wait doubles each time, up to this, while the room has a player.",
               {1, a_while.most});
    f.built_in("pace_seconds", it.pace,
               "The wait between the moves of an NPC that roams, patrols or scavenges.",
               {1, a_while.most});
}

void describe(Fields& f, rules::ClockRules& it) {
    f.type("clock", "The game's own day, of 24 hours. It stands still while the server is down.");
    f.built_in("hour_seconds", it.hour, "How long an hour lasts.", {1, 86'400});
    f.built_in("starts", it.starts, "The hour at which a new game begins.", any_hour);
    f.built_in("dawn", it.dawn, "The hour at which the day begins.", any_hour);
    f.built_in("dusk", it.dusk,
               "The hour at which the night begins. With the same as `dawn`, none comes.",
               any_hour);
}

void describe(Fields& f, rules::PickingRules& it) {
    f.type("picking rules", "Picking a lock that has a `pick_level`.");
    f.built_in("seconds", it.takes, "How long one try takes.", a_while);
    f.built_in("chance", it.chance, "The chance, by the picker's level less the lock's.", percent);
}

void describe(Fields& f, rules::StatRules& it) {
    f.type("stat rules", "The seven stats.");
    f.built_in("base", it.base, "What each starts at.", {0, 1000});
    f.built_in("cap", it.cap, "The most that each can be.", {1, 1000});
    f.built_in("health", it.health, "One percent more health for each step of Constitution.");
    f.built_in("sp", it.sp, "One percent more SP for each step of the class's SP stat.");
    f.built_in("cooldown", it.cooldown,
               "One percent off ability cooldowns for each step of Speed.");
    f.check(it.base <= it.cap, "base", "the base cannot be above the cap");
}

void describe(Fields& f, rules::RecoveryRules& it) {
    f.type("recovery rules",
           "Vitals (W1). Rates out of combat are the percent of each maximum regained a second.");
    f.built_in("max_ep", it.max_ep, "Maximum EP, by level.", {1, figure.most});
    f.built_in("standing", it.standing, "The rate while standing.", percent);
    f.built_in("sitting", it.sitting, "The rate while sitting.", percent);
    f.built_in("resting", it.resting, "The rate while resting.", percent);
    f.built_in("sleeping", it.sleeping, "The rate while asleep.", percent);
    f.built_in("sp_in_fight", it.sp_in_fight,
               "The percent of maximum SP regained in each round of a fight.", percent);
}

void describe(Fields& f, rules::ProgressRules& it) {
    f.type("progress rules", "Levels, style ranks and skills (W3, S1, K1).");
    f.built_in("max_level", it.max_level, "The highest level for players.", player_level);
    f.built_in("to_next_level", it.to_next_level,
               "The experience that it takes to leave each level.", {1, Range::vast});
    f.built_in("level_gap", it.level_gap,
               "The percent of a kill's experience, by the victim's level less the killer's.",
               {0, 10000});
    f.built_in("party_bonus", it.party_bonus,
               "Percent added to a kill's experience for each sharer after the first.", {0, 1000});
    f.built_in("stat_points", it.stat_points, "The points to train that each level gives.",
               {0, 100});
    f.built_in("ranks", it.ranks, "The highest rank in a style.", {1, 100});
    f.built_in("practice_for_rank", it.practice_for_rank,
               "The rounds of use that it takes to reach each rank.", not_negative);
    f.built_in("dummy_rank", it.dummy_rank,
               "The highest rank that opponents who give no reward can teach.", {1, 100});
    f.built_in("skill_gain", it.skill_gain,
               "What one swing adds to weapon skill or Dodging, by the present skill.", {0, 1000});
    f.built_in("max_skill", it.max_skill, "The most that a skill can be.", {0, 1000});
    f.optional("quest_lead", it.quest_lead, "How many levels below its own a quest is offered.",
               any_level);
    f.optional("hints_until_level", it.hints_until_level,
               "From this level, fights say what to type only after `hints on` (M8).", any_level);
    f.built_in("all_styles_open", it.all_styles_open,
               "Opens every style to every class from level 1 (S2).");
    f.optional("talent_price", it.talent_price,
               "What it costs to trade one talent for another, by level.", not_negative);
    f.optional("bounty_span", it.bounty_span,
               "How many levels above its own a bounty is still offered.", any_level);
}

void describe(Fields& f, rules::DeathRules& it) {
    f.type("death rules", "What dying costs a player (W4).");
    f.built_in("free_up_to_level", it.free_up_to_level, "Up to this level it costs nothing.",
               any_level);
    f.built_in("experience_lost", it.experience_lost,
               "The percent of the current level's experience lost.", percent);
    f.built_in("condition_lost", it.condition_lost, "The points of condition that worn gear loses.",
               percent);
    f.built_in("corpse_owned_seconds", it.corpse_owned,
               "How long only its owner may loot a corpse.", a_while);
    f.built_in("corpse_seconds", it.corpse, "How long a player's corpse lasts in all.", some_time);
    f.built_in("wakes_with", it.wakes_with, "The percent of each vital that a player wakes with.",
               {1, 100});
}

void describe(Fields& f, rules::NpcRules& it) {
    f.type("NPC rules", "An NPC's figures by level, before its tier scales them (W7).");
    f.built_in("health", it.health, "Its health.", {1, figure.most});
    f.built_in("damage_low", it.damage_low, "The bottom of its damage band.", figure);
    f.built_in("damage_high", it.damage_high, "The top of its damage band.", figure);
    f.built_in("experience", it.experience, "The experience that it gives an equal.", figure);
    f.built_in("coins", it.coins, "The coins that it carries.", figure);
    f.built_in("weapon_skill", it.weapon_skill, "Its weapon skill (K1).", {0, 1000});
    f.built_in("dodging", it.dodging, "Its Dodging (K1).", {0, 1000});
    const auto in_order = [&](rules::Curve::Point point) {
        return it.damage_low.at(point.x) <= it.damage_high.at(point.x);
    };
    f.check(std::ranges::all_of(it.damage_low.points, in_order) &&
                std::ranges::all_of(it.damage_high.points, in_order),
            "damage_low", "\"damage_low\" rises above \"damage_high\"");
}

void describe(Fields& f, rules::GearRules& it) {
    f.type("gear rules", "Wear and merchants' work (W5).");
    f.built_in("weapon_wear", it.weapon_wear,
               "The points of condition that a weapon loses when it hits.", percent);
    f.built_in("armour_wear", it.armour_wear, "The points that a worn piece loses when it is hit.",
               percent);
    f.built_in("resale", it.resale, "What a merchant pays, in percent of an item's value.",
               percent);
    f.built_in("repair", it.repair, "The price of a full repair, in percent of an item's value.",
               {0, 1000});
    f.built_in("attire_discount", it.attire_discount,
               "Percent off for a customer in social attire.", percent);
    f.built_in("edge_damage", it.edge_damage,
               "The damage that a sharpened edge adds, by the item's level.", figure);
    f.built_in("spike_damage", it.spike_damage, "The damage of shield spikes, by the item's level.",
               figure);
    f.built_in("edge_hits", it.edge_hits, "The hits that an edge lasts.", {1, figure.most});
    f.built_in("sharpen_price", it.sharpen_price, "The price of an edge, by the item's level.",
               not_negative);
    f.built_in("spike_price", it.spike_price, "The price of spikes, by the item's level.",
               not_negative);
    f.built_in("runes_per_item", it.runes_per_item, "The runes that one item can hold.", {0, 100});
    f.built_in("carried_items", it.carried_items, "The items that a player can carry.", {1, 10000});
    f.optional("ground_items", it.ground_items,
               "The items that can be left in one room, counting those in its containers.",
               {1, 10000});
    f.optional("rings", it.rings, "How many rings a player can wear.", {1, 2});
    f.built_in("sacrifice_coins", it.sacrifice_coins, "What `sacrifice` pays for an NPC's corpse.",
               figure);
    f.check(it.resale + it.attire_discount <= 100, "resale",
            "\"resale\" and \"attire_discount\" add up to over 100, so buying and selling back "
            "would make coins");
}

void describe(Fields& f, rules::AllyRules& it) {
    f.type("ally rules", "Parties and followers (W6).");
    f.built_in("party_size", it.party_size, "The most players in a party.", {1, 1000});
    f.built_in("pets", it.pets, "The most pets that a player can have.", {0, 100});
    f.built_in("minions", it.minions, "The most minions.", {0, 100});
    f.optional("npc_minions", it.npc_minions, "The most minions that an NPC can have.", {0, 100});
    f.built_in("heroes", it.heroes, "The most heroes.", {0, 100});
    f.built_in("companions", it.companions, "The most companions.", {0, 100});
    f.built_in("tame_chance", it.tame_chance,
               "The chance to tame, by the beast's level less the tamer's.", percent);
    f.built_in("step_ep", it.step_ep, "The EP that a step costs on foot.", {0, 1000});
}

void describe(Fields& f, rules::TriggerLimits& it) {
    f.type("trigger limits", "A chain of triggers that passes one of these is stopped.");
    f.optional("depth", it.depth, "How many triggers or routines may set one another off in a row.",
               {1, 50});
    f.optional("actions", it.actions,
               "How many actions one trigger, with all that it sets off, may take.", {1, 100'000});
    f.optional("room_npcs", it.room_npcs, "How many NPCs triggers may bring a room up to.",
               {0, 1000});
    f.optional("waiting", it.waiting, "How many lists of actions may be in a `wait` at once.",
               {1, figure.most});
}

void describe(Fields& f, rules::Growth& it) {
    f.type("growth", "What an NPC's figures are multiplied by. One that is left out stays at 1.");
    f.optional("health", it.health, "Its health, and so its poise.", {0.001, 1000});
    f.optional("damage", it.damage, "Its swings and abilities.", multiplier);
}

void describe(Fields& f, rules::RematchRules& it) {
    f.type("rematch rules", "Fighting an NPC again, at the party's level and in rising grades.");
    f.optional("grades", it.grades, "The highest grade.", {1, 1000});
    f.optional("growth", it.growth, "How the NPC and its minions grow, by grade.");
    f.optional("reward", it.reward, "Multiplies its experience and coins, by grade.", multiplier);
    f.optional("price", it.price, "What calling one costs, by the level that it is fought at.",
               not_negative);
    f.optional("places", it.places, "How many places each NPC's ranking has.", {1, 100});
}

void describe(Fields& f, RuleEffects& it) {
    f.type("rule effects", "The effects that the rules themselves apply.");
    f.built_in("open", it.open, "On an NPC whose telegraphed blow hit no one (M8).");
    f.built_in("staggered", it.staggered, "On an NPC whose poise is full (M9).");
    f.built_in("steadied", it.steadied,
               "On whoever comes out of a stun, knockdown or petrify (W8).");
    f.built_in("hidden", it.hidden, "On someone who hides.");
    f.built_in("sneaking", it.sneaking, "On someone who sneaks.");
    f.optional("revived", it.revived, "On a player who has just died.");
}

void describe(Fields& f, GameSettings& game) {
    f.type("game", "What is the same in every area. Exactly one file has this.");
    f.required("name", Label{game.name}, "The game's name.");
    f.required("start_room", game.start_room, "Where a new character appears.");
    f.optional("greeting", Lines{game.greeting},
               "What a new connection reads first, line by line.");
    f.optional("words", game.words, "What the game calls its currency, its stats and its vitals.");
    for (const std::string& word : game.words.values) {
        f.check(word.find_first_of("{}|:\n") == std::string::npos && text::trimmed(word) == word,
                "words",
                "a word has no braces, bars, colons or line ends, and no space at either end");
    }
    f.optional("disabled_commands", Keywords{game.disabled_commands},
               "The commands and socials that it does without. Each other name for one stays "
               "unless it is listed too.");
    f.optional("first_quest", game.first_quest,
               "The guided start, which every new character is on.");
    f.optional(
        "skip_first_quest", game.skip_first_quest,
        "New characters count as having finished it, as suits a game that now starts elsewhere.");
    f.built_in("default_rules", game.default_rules, "The rule set of an area that names none.");
    f.built_in("default_style", game.default_style, "A new character's style.");
    f.built_in("default_tier", game.default_tier, "The tier of an NPC that names none.");
    f.optional("default_race", game.default_race, "The simulator's neutral race.");
    f.optional("starting_coins", game.starting_coins, "A new character's coins.", not_negative);
    f.built_in("fist_verb", game.fist_verb, "What bare hands do.");
    f.built_in("fist_damage_type", game.fist_damage_type, "The type of their damage.");
    f.built_in("spike_damage_type", game.spike_damage_type, "The type of shield spikes' damage.");
    f.built_in("effects", game.effects, "The effects that the rules apply.");
    f.built_in("timing", game.figures.timing, "How long things take.");
    f.built_in("clock", game.figures.clock, "Day and night.");
    f.built_in("picking", game.figures.picking, "Picking locks.");
    f.built_in("stats", game.figures.stats, "The stats.");
    f.built_in("recovery", game.figures.recovery, "Vitals.");
    f.built_in("progress", game.figures.progress, "Levels, ranks and skills.");
    f.built_in("death", game.figures.death, "The price of death.");
    f.built_in("npcs", game.figures.npcs, "NPCs by level.");
    f.built_in("gear", game.figures.gear, "Wear and merchants' work.");
    f.built_in("allies", game.figures.allies, "Parties and followers.");
    f.optional("pvp", game.pvp, "Fights between players; by default, they are open.");
    f.built_in("channels", game.channels, "The chat channels.");
    f.built_in("boards", game.boards, "The notice boards.");
    f.check(has_distinct_names(game.channels), "channels", "two channels have the same name");
    f.check(has_distinct_names(game.boards), "boards", "two boards have the same name");
    f.optional("triggers", game.figures.triggers, "The limits on triggers.");
    f.optional("rematches", game.figures.rematches, "Rematches and their rankings.");
}

} // namespace ninefold::content
