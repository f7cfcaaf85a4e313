#pragma once

#include "ninefold/accounts/records.hpp"

#include <concepts>

// The save format. Each list serves both the writer and the reader, which are `Field` here:
// `field(key, value)`, or `field(key, value, least)` for a number with a floor.
// A field added to these lists must be `field.optional`, so that older records still load; or
// `field.mark`, which is the same for a switch that starts off.

namespace ninefold::accounts {

/// `T`, or `const T` when it is being written.
template <class Given, class T>
concept A = std::same_as<const Given, const T>;

void list_fields(auto& field, A<world::VariableValue> auto& held) {
    field("id", held.variable);
    field("value", held.value, -content::Variable::most);
}

void list_fields(auto& field, A<world::ResourceLevel> auto& level) {
    field("id", level.kind);
    field("points", level.points, 0);
}

void list_fields(auto& field, A<world::Item> auto& item) {
    field("uid", item.uid);
    field("kind", item.kind);
    field("condition", item.condition, 0);
    field.optional("edge", item.edge);
    field.mark("spiked", item.spiked);
    field.optional("runes", item.runes);
    field.optional("contents", item.contents);
    field.optional("latch", item.latch);
    field.optional("variables", item.variables);
    field.optional("spent", item.spent);
    field.mark("kept", item.kept);
    field.mark("doused", item.doused);
}

void list_fields(auto& field, A<world::Vitals> auto& vitals) {
    field("health", vitals.health, 0);
    field("sp", vitals.sp, 0);
    field("ep", vitals.ep, 0);
    field.optional("adrenaline", vitals.adrenaline);
}

void list_fields(auto& field, A<world::ActiveEffect> auto& effect) {
    field("kind", effect.kind);
    field("level", effect.power.level, 0);
    field("rank", effect.power.rank, 0);
    field("stacks", effect.stacks, 1);
    field("ms_left", effect.ends);
    field("ms_to_tick", effect.next_tick);
    field.optional("pool", effect.pool);
    field.optional("from_sparring", effect.from_sparring);
}

template <class ActiveCooldown>
    requires A<ActiveCooldown, world::ActiveCooldown<content::Ability>> ||
             A<ActiveCooldown, world::ActiveCooldown<content::Cooldown>>
void list_fields(auto& field, ActiveCooldown& cooling) {
    field("kind", cooling.kind);
    field("ms_left", cooling.ready);
}

void list_fields(auto& field, A<world::Mastery> auto& mastery) {
    field("style", mastery.style);
    field("practice", mastery.practice, 0);
}

void list_fields(auto& field, A<world::BestGrade> auto& best) {
    field("npc", best.npc);
    field("grade", best.grade, 1);
}

void list_fields(auto& field, A<world::Placing> auto& placing) {
    field("grade", placing.grade, 1);
    field("rounds", placing.rounds, 1);
    field("level", placing.level, 0);
    field("names", placing.names);
}

void list_fields(auto& field, A<world::QuestProgress> auto& progress) {
    field("quest", progress.quest);
    field("step", progress.step, 0);
    field("count", progress.count, 0);
}

void list_fields(auto& field, A<world::Preferences> auto& preferences) {
    field("numbers", preferences.numbers);
    field("colour", preferences.colour);
    field("bell", preferences.bell);
    field.optional("gossip", preferences.gossip);
    field.optional("xp_gauge", preferences.xp_gauge);
    field.optional("autoloot", preferences.autoloot);
    field.optional("autosplit", preferences.autosplit);
    field.optional("wimpy", preferences.wimpy);
    field.optional("prompt", preferences.prompt);
    field.optional("detail", preferences.detail);
    field.optional("palette", preferences.palette);
    field.optional("width", preferences.width);
    field.optional("height", preferences.height);
    field.optional("screen_reader", preferences.screen_reader);
    field.optional("hints", preferences.hints);
    field.mark("brief", preferences.brief);
    field.mark("no_follow", preferences.no_follow);
    field.optional("channels_off", preferences.channels_off);
    field.mark("pvp", preferences.pvp);
}

void list_fields(auto& field, A<world::Alias> auto& alias) {
    field("name", alias.name);
    field("meaning", alias.meaning);
}

void list_fields(auto& field, A<Follower> auto& follower) {
    field("kind", follower.kind);
    field("bond", follower.bond);
    field("level", follower.level, 0);
    field("vitals", follower.vitals);
    field("effects", follower.effects);
    field("cooldowns", follower.cooldowns);
    field("ms_left", follower.leaves);
    field.optional("mounted", follower.mounted);
    field.optional("ridden", follower.ridden);
    field.optional("at_heel", follower.at_heel);
}

void list_fields(auto& field, A<Litter> auto& litter) {
    field("item", litter.item);
    field("ms_left", litter.decays);
    field.optional("inside", litter.inside);
}

void list_fields(auto& field, A<world::Letter> auto& letter) {
    field("uid", letter.uid);
    field("from", letter.from);
    field("sent", letter.sent);
    field("text", letter.text);
    field.optional("items", letter.items);
    field.optional("coins", letter.coins);
    field.mark("read", letter.read);
}

void list_fields(auto& field, A<world::Exclusion> auto& exclusion) {
    field("name", exclusion.name);
    field.optional("reason", exclusion.reason);
    field.optional("until", exclusion.until);
}

void list_fields(auto& field, A<world::Admission> auto& admission) {
    field("lock", admission.lock);
    field("bans", admission.bans);
    field("deletions", admission.deletions);
}

/// Its role is left out on purpose: no record can make an admin.
void list_player_fields(auto& field, auto& character, auto& retinue, auto& vitals,
                        auto& resources) {
    auto& player = *character.player;
    field("race", player.race);
    field("class", player.character_class);
    field("level", character.level, 1);
    field("experience", player.experience, 0);
    field("stat_points", player.stat_points, 0);
    field("stats", character.base_stats);
    field("vitals", vitals);
    field("room", character.room);
    field("sanctuary", player.sanctuary);

    field("coins", character.coins, 0);
    field("inventory", character.inventory);
    field("equipment", character.equipment);
    field.optional("shelved", player.shelved);

    field("style", player.style);
    field("masteries", player.masteries);
    field("weapon_skill", player.weapon_skill, 0);
    field("dodging", player.dodging, 0);
    field("effects", character.effects);
    field("cooldowns", character.ability_cooldowns);
    field("proc_cooldowns", character.proc_cooldowns);
    field.optional("upkeep_owed", character.fight.upkeep_owed);
    field.optional("felled_in_sparring", character.fight.felled_in_sparring);

    field("posture", character.posture);
    field.optional("dressed", character.dressed);
    field.optional("manual_swings", character.stance.manual);
    field.optional("left_hand_leads", character.stance.left_hand_leads);
    field.optional("team", player.team);
    field.optional("team_id", player.team_id);
    field.optional("retinue", retinue);
    field.optional("quests", player.quests);
    field.optional("finished_quests", player.finished_quests);
    field("preferences", player.preferences);
    field.optional("title", player.persona.title);
    field.optional("ignoring", player.persona.ignoring);
    field.optional("muted", player.persona.muted);
    field.optional("aliases", player.aliases);
    field.optional("variables", character.variables);
    field.optional("resources", resources);
    field.optional("talents", player.talents);
    field.optional("best_grades", player.best_grades);
    field.optional("muted_until", player.persona.muted_until);
    field.optional("description", player.persona.description);
    field.optional("friends", player.persona.friends);
    field.optional("last_seen", player.persona.last_seen);
    field.optional("banked_coins", player.banked_coins);
    field.optional("vault", player.vault);
    field.optional("news_read", player.news_read);
}

void list_player_fields(auto& field, auto& character, auto& retinue) {
    list_player_fields(field, character, retinue, character.vitals, character.resources);
}

void list_corpse_fields(auto& field, auto& saved) {
    field("uid", saved.corpse.uid);
    field("of", saved.corpse.of);
    field("room", saved.room);
    field("ms_owned", saved.corpse.owned_until);
    field("ms_left", saved.corpse.decays);
    field("coins", saved.corpse.coins, 0);
    field("items", saved.corpse.items);
}

} // namespace ninefold::accounts
