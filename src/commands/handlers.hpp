#pragma once

#include "table.hpp"

namespace ninefold::commands {

// account.cpp
Handler do_save, do_quit, do_password, do_bug, do_typo, do_idea, do_complain, do_delete;

// moving.cpp
Handler do_north, do_east, do_south, do_west, do_up, do_down, do_enter;
Handler do_northeast, do_northwest, do_southeast, do_southwest, do_recall, do_sneak, do_hide;
Handler do_stand, do_sit, do_rest, do_sleep, do_dress, do_undress;

// speedwalk.cpp
Handler do_run;

// looking.cpp
Handler do_look, do_read, do_exits, do_who, do_consider, do_scan, do_where, do_areas, do_map;
Handler do_time, do_credits;

// character.cpp
Handler do_score, do_inventory, do_equipment, do_affects, do_skills, do_explain, do_style, do_train;
Handler do_talents, do_worth;

// items.cpp
Handler do_get, do_loot, do_drop, do_give, do_split, do_compare, do_keep, do_sacrifice;

// doors_and_containers.cpp
Handler do_open, do_close, do_lock, do_unlock, do_pick, do_search, do_put;

// questing.cpp
Handler do_talk, do_quests, do_skip, do_bounty;
// rematches.cpp
Handler do_rematch, do_rankings;
// orders.cpp
Handler do_order;

// gear.cpp
Handler do_wear, do_wield, do_offhand, do_remove;

// using_items.cpp
Handler do_quaff, do_bandage, do_eat, do_zap, do_recite, do_use, do_light, do_douse, do_fill;

// fighting.cpp
Handler do_attack, do_flee, do_stop, do_ready, do_sheathe, do_target, do_aim, do_swing, do_charge;
Handler do_guard, do_step, do_dodge, do_switch, do_tactics, do_review;

// abilities.cpp
Handler do_cast;

// shopping.cpp
Handler do_list, do_buy, do_sell, do_value, do_repair, do_sharpen, do_spike, do_rune, do_hire;

// groups.cpp
Handler do_rescue, do_follow, do_party, do_team, do_assist, do_mount, do_dismount, do_ride,
    do_dismiss;

// speech.cpp
Handler do_say, do_emote, do_tell, do_reply, do_gtell, do_socials, do_afk, do_ignore, do_title;
Handler do_whisper, do_shout, do_report;

// channels.cpp
Handler do_gossip, do_channels, do_history;

// post.cpp
Handler do_mail, do_parcel, do_board, do_news;

// dealing.cpp
Handler do_trade, do_bank, do_deposit, do_withdraw;

// people.cpp
Handler do_finger, do_describe, do_friend, do_duel, do_pvp;

// options.cpp
Handler do_numbers, do_bell, do_hints, do_autoloot, do_autosplit, do_wimpy, do_prompt, do_config;
Handler do_brief, do_nofollow;

// display.cpp
Handler do_colour, do_width, do_height, do_screenreader, do_combat;

// aliases.cpp
Handler do_alias, do_unalias;

// help.cpp
Handler do_help, do_commands;

} // namespace ninefold::commands
