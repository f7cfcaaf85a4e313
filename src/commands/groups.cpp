#include "arguments.hpp"
#include "handlers.hpp"
#include "speech.hpp"
#include "targets.hpp"

#include "ninefold/combat/attack.hpp"
#include "ninefold/play/party.hpp"
#include "ninefold/play/retinue.hpp"
#include "ninefold/play/team.hpp"
#include "ninefold/text/words.hpp"
#include "ninefold/view/sheet.hpp"
#include "ninefold/world/allegiance.hpp"

namespace ninefold::commands {

using content::Bond;
using world::Character;

namespace {

using Approach = void(world::World&, Character&, Character&);

/// Does something to the player that the words name, wherever it is.
void approach_player(const Context& context, std::string_view words, Approach& approach) {
    if (has_words(context, words, "party.whom"_msg)) {
        if (Character* other = find_player(context, words)) {
            approach(context.world, context.edit_actor(), *other);
        }
    }
}

void show_team(const Context& context) {
    if (context.actor.player->team_id == 0) {
        context.say("team.none"_msg);
        return;
    }
    std::vector<std::string_view> names;
    for (const world::CharacterHandle member : play::teammates(context.world, context.actor)) {
        names.emplace_back(context.world.characters.peek(member).name);
    }
    context.say("team.roll"_msg, {.name = context.actor.player->team, .list = text::listed(names)});
}

/// Finds the NPC that the words name. With no words it is the player's own mount or hero.
Character* find_bound(const Context& context, std::string_view words, Bond bond) {
    if (!words.empty()) {
        return find_retainer(context, words);
    }
    Character* own = context.world.edit(play::retainer_here(context.world, context.actor, bond));
    if (!own) {
        context.say("retinue.has_none"_msg, {.name = name_of(bond)});
    }
    return own;
}

const Character* find_ally_in_fight(const Context& context, const Character& helper) {
    for (const Character* other : characters_in_sight(context)) {
        if (other != &helper && other->fight.engaged && are_allies(context.world, helper, *other)) {
            return other;
        }
    }
    context.say("party.assist_whom"_msg);
    return nullptr;
}

} // namespace

void do_follow(const Context& context, std::string_view words) {
    if (!has_words(context, words, "party.follow_whom"_msg)) {
        return;
    }
    if (Character* leader = find_character(context, words)) {
        play::follow(context.world, context.edit_actor(), *leader);
    }
}

void do_party(const Context& context, std::string_view words) {
    const auto [verb, rest] = text::first_word(words);
    if (words.empty()) {
        view::show_party(context.page());
    } else if (text::same_word(verb, "leave")) {
        play::go_alone(context.world, context.edit_actor());
    } else if (text::same_word(verb, "join")) {
        approach_player(context, rest, play::follow);
    } else if (text::same_word(verb, "remove")) {
        approach_player(context, rest, play::expel);
    } else {
        approach_player(context, text::same_word(verb, "invite") ? rest : words,
                        play::invite_to_party);
    }
}

void do_team(const Context& context, std::string_view words) {
    if (!claim_survey(context)) {
        return;
    }
    const auto [verb, rest] = text::first_word(words);
    if (words.empty()) {
        show_team(context);
    } else if (text::same_word(verb, "found") || text::same_word(verb, "create")) {
        // A team's name is shown to others, so it is as much speech as a title is.
        if (check_unmuted(context)) {
            play::found_team(context.world, context.edit_actor(), rest);
        }
    } else if (text::same_word(verb, "invite")) {
        if (check_unmuted(context)) {
            approach_player(context, rest, play::invite_to_team);
        }
    } else if (text::same_word(verb, "join")) {
        play::join_team(context.world, context.edit_actor(), rest);
    } else if (text::same_word(verb, "leave")) {
        play::leave_team(context.world, context.edit_actor());
    } else {
        context.say("team.usage"_msg);
    }
}

void do_assist(const Context& context, std::string_view words) {
    Character& helper = context.world.edit(play::fighter_for(context.world, context.actor));
    if (const Character* ally =
            words.empty() ? find_ally_in_fight(context, helper) : find_character(context, words)) {
        play::assist(context.world, helper, *ally);
    }
}

void do_mount(const Context& context, std::string_view words) {
    if (Character* steed = find_bound(context, words, Bond::Mount)) {
        play::mount(context.world, context.edit_actor(), *steed);
    }
}

void do_dismount(const Context& context, std::string_view /*words*/) {
    play::dismount(context.world, context.edit_actor());
}

void do_ride(const Context& context, std::string_view words) {
    if (Character* hero = find_bound(context, words, Bond::Hero)) {
        play::ride(context.world, context.edit_actor(), *hero);
    }
}

void do_dismiss(const Context& context, std::string_view words) {
    if (!has_words(context, words, "retinue.dismiss_whom"_msg)) {
        return;
    }
    if (Character* retainer = find_retainer(context, words)) {
        play::dismiss(context.world, context.edit_actor(), *retainer);
    }
}

void do_rescue(const Context& context, std::string_view words) {
    Character& rescuer = context.world.edit(play::fighter_for(context.world, context.actor));
    if (const Character* ally =
            words.empty() ? find_ally_in_fight(context, rescuer) : find_character(context, words)) {
        combat::order_rescue(context.world, rescuer, *ally);
    }
}

} // namespace ninefold::commands
