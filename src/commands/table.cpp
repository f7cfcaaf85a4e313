#include "table.hpp"

#include "handlers.hpp"

#include "ninefold/text/words.hpp"

#include <algorithm>
#include <array>

namespace ninefold::commands {

namespace {

using enum Gate;

// The order follows Diku and ROM, so that their abbreviations work. A number is the fewest letters
// that stand for the command, where a shorter form would be an easy slip.
constexpr auto table = std::to_array<Command>({
    {"north", do_north},
    {"east", do_east},
    {"south", do_south},
    {"west", do_west},
    {"up", do_up},
    {"down", do_down},
    {"look", do_look, Awake},
    {"kill", do_attack},
    {"attack", do_attack},
    {"cast", do_cast, Awake},
    {"get", do_get, Free},
    {"inventory", do_inventory},
    {"flee", do_flee, Able},
    {"help", do_help},
    {"rest", do_rest, Able},
    {"stand", do_stand, Able},
    {"sit", do_sit, Able},
    {"sleep", do_sleep, Able},
    {"wake", do_stand, Able},
    {"say", do_say, Awake},
    {"tell", do_tell},
    {"score", do_score},
    {"scan", do_scan, Awake},
    {"buy", do_buy, Free},
    {"wield", do_wield, Free},
    {"wear", do_wear, Free},
    {"remove", do_remove, Free},
    {"drop", do_drop, Free},
    {"give", do_give, Free},
    {"take", do_get, Free, 2},
    {"loot", do_loot, Free},
    {"put", do_put, Free},
    {"open", do_open, Free},
    {"close", do_close, Free},
    {"unlock", do_unlock, Free},
    {"lock", do_lock, Free},
    {"exits", do_exits, Awake},
    {"examine", do_look, Awake},
    {"equipment", do_equipment},
    {"affects", do_affects},
    {"consider", do_consider, Awake},
    {"commands", do_commands},
    {"compare", do_compare, Awake},
    {"who", do_who},
    {"where", do_where, Awake},
    {"map", do_map, Awake},
    {"reply", do_reply},
    {"hit", do_attack},
    {"waste", do_attack},
    {"gank", do_attack},
    {"assist", do_assist},
    {"follow", do_follow},
    {"group", do_party},
    {"gossip", do_gossip},
    {"gtell", do_gtell},
    {"emote", do_emote, Awake},
    {"rescue", do_rescue, Awake},
    {"party", do_party, Any, 3},
    {"team", do_team, Any, 3},
    {"recall", do_recall, Awake},
    {"quaff", do_quaff, Free},
    {"drink", do_quaff, Free},
    {"bandage", do_bandage, Free},
    {"use", do_use, Awake},
    {"skills", do_skills},
    {"spells", do_skills},
    {"abilities", do_skills},
    {"train", do_train, Any, 2},
    {"stop", do_stop},
    {"style", do_style, Awake},
    {"explain", do_explain},
    {"ready", do_ready, Awake},
    {"sheathe", do_sheathe, Awake},
    {"target", do_target, Awake, 3},
    {"tactics", do_tactics, Awake, 3},
    {"aim", do_aim, Awake},
    {"swing", do_swing, Awake},
    {"switch", do_switch, Awake},
    {"charge", do_charge, Awake},
    {"guard", do_guard, Awake},
    {"step", do_step, Awake},
    {"dodge", do_dodge, Awake},
    {"offhand", do_offhand, Free, 2},
    {"hold", do_offhand, Free},
    {"sneak", do_sneak, Able},
    {"hide", do_hide, Awake},
    {"dress", do_dress, Awake},
    {"undress", do_undress, Awake, 3},
    {"mount", do_mount, Free, 2},
    {"dismount", do_dismount, Awake},
    {"ride", do_ride, Awake},
    {"dismiss", do_dismiss, Awake, 7},
    {"list", do_list, Awake},
    {"sell", do_sell, Free},
    {"value", do_value, Awake},
    {"repair", do_repair, Free, 4},
    {"sharpen", do_sharpen, Free},
    {"spike", do_spike, Free, 4},
    {"rune", do_rune, Free},
    {"hire", do_hire, Free},
    {"talk", do_talk, Awake, 3},
    {"quests", do_quests},
    {"search", do_search, Free},
    {"skip", do_skip, Any, 4},
    {"numbers", do_numbers},
    {"colour", do_colour},
    {"color", do_colour},
    {"bell", do_bell},
    {"areas", do_areas},
    {"worth", do_worth},
    {"split", do_split, Free},
    {"socials", do_socials},
    {"afk", do_afk},
    {"ignore", do_ignore},
    {"title", do_title},
    {"wimpy", do_wimpy},
    {"prompt", do_prompt},
    {"config", do_config},
    {"width", do_width, Any, 3},
    {"height", do_height, Any, 3},
    {"screenreader", do_screenreader, Any, 3},
    {"combat", do_combat, Any, 4},
    {"autoloot", do_autoloot},
    {"autosplit", do_autosplit},
    {"alias", do_alias},
    {"unalias", do_unalias},
    {"bug", do_bug, Any, 3},
    {"typo", do_typo, Any, 4},
    {"idea", do_idea, Any, 4},
    {"hints", do_hints, Any, 3},
    {"password", do_password, Any, 4},
    // These two are here so that they are not taken as short for `ready` and `rune`.
    {"read", do_read, Awake, 4},
    {"run", do_run, Awake, 3},
    {"order", do_order, Awake, 4},
    {"talents", do_talents, Any, 4},
    {"bounty", do_bounty, Awake, 5},
    {"rematch", do_rematch, Able, 4},
    {"rankings", do_rankings, Any, 4},
    {"save", do_save},
    {"quit", do_quit, Any, 4},

    // These give way to a game's own abilities and socials. A new command belongs here.
    {"northeast", do_northeast, Any, 6, true},
    {"northwest", do_northwest, Any, 6, true},
    {"southeast", do_southeast, Any, 6, true},
    {"southwest", do_southwest, Any, 6, true},
    {"ne", do_northeast, Any, 2, true},
    {"nw", do_northwest, Any, 2, true},
    {"enter", do_enter, Any, 2, true},
    {"time", do_time, Any, 3, true},
    {"eat", do_eat, Free, 3, true},
    {"pick", do_pick, Free, 3, true},
    {"brief", do_brief, Any, 3, true},
    {"sacrifice", do_sacrifice, Free, 3, true},
    {"keep", do_keep, Any, 3, true},
    {"report", do_report, Awake, 4, true},
    {"whisper", do_whisper, Awake, 3, true},
    {"shout", do_shout, Awake, 3, true},
    {"nofollow", do_nofollow, Any, 3, true},
    {"light", do_light, Free, 3, true},
    {"douse", do_douse, Free, 3, true},
    {"fill", do_fill, Free, 3, true},
    {"zap", do_zap, Free, 2, true},
    {"recite", do_recite, Free, 4, true},
    {"credits", do_credits, Any, 4, true},
    {"review", do_review, Any, 4, true},
    {"channels", do_channels, Any, 4, true},
    {"history", do_history, Any, 3, true},
    {"mail", do_mail, Any, 3, true},
    {"parcel", do_parcel, Free, 4, true},
    {"board", do_board, Awake, 3, true},
    {"news", do_news, Any, 4, true},
    {"finger", do_finger, Any, 3, true},
    {"describe", do_describe, Any, 4, true},
    {"friend", do_friend, Any, 3, true},
    {"friends", do_friend, Any, 7, true},
    {"trade", do_trade, Free, 4, true},
    {"bank", do_bank, Awake, 4, true},
    {"balance", do_bank, Awake, 3, true},
    {"deposit", do_deposit, Free, 3, true},
    {"withdraw", do_withdraw, Free, 4, true},
    {"duel", do_duel, Awake, 3, true},
    {"pvp", do_pvp, Any, 3, true},
    {"complain", do_complain, Any, 5, true},
    {"delete", do_delete, Any, 6, true},

});

} // namespace

std::span<const Command> command_table() {
    return table;
}

const Command* find_command(const Context& context, std::string_view typed) {
    const Command* abbreviated = nullptr;
    for (const Command& command : table) {
        if (!text::abbreviates(typed, command.name) ||
            !context.world.content().game.offers(command.name)) {
            continue;
        }
        if (typed.size() == command.name.size()) {
            return &command;
        }
        abbreviated = !abbreviated && typed.size() >= command.shortest ? &command : abbreviated;
    }
    return abbreviated;
}

std::vector<std::string_view> command_names(const content::GameSettings& game) {
    std::vector<std::string_view> names(table.size());
    std::ranges::transform(table, names.begin(), &Command::name);
    std::erase_if(names, [&](std::string_view name) { return !game.offers(name); });
    return names;
}

} // namespace ninefold::commands
