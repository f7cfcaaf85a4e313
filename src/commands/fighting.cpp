#include "arguments.hpp"
#include "handlers.hpp"
#include "targets.hpp"

#include "ninefold/combat/attack.hpp"
#include "ninefold/combat/footwork.hpp"
#include "ninefold/combat/manoeuvres.hpp"
#include "ninefold/play/movement.hpp"
#include "ninefold/play/retinue.hpp"
#include "ninefold/play/timed_actions.hpp"
#include "ninefold/text/words.hpp"
#include "ninefold/view/fight_status.hpp"

namespace ninefold::commands {

using rules::Aim;
using world::Character;

namespace {

/// Whom the commands in this file direct: the player, or the hero that it rides (W6).
Character& fighter(const Context& context) {
    return context.world.edit(play::fighter_for(context.world, context.actor));
}

/// Reads one of an enum's values, or the word in `none`, which gives an empty inner optional. For
/// anything else it says `complaint`, and the outer optional is empty.
template <class E>
std::optional<std::optional<E>> read_named_or(const Context& context, std::string_view typed,
                                              std::string_view none, MessageKey complaint) {
    std::vector<std::string_view> choices{names_of<E>.begin(), names_of<E>.end()};
    choices.push_back(none);
    const auto index = read_choice(context, typed, choices, complaint);
    if (!index) {
        return std::nullopt;
    }
    return value_named<E>(choices[*index]);
}

} // namespace

void do_attack(const Context& context, std::string_view words) {
    if (words.empty()) {
        combat::attack_by_priority(context.world, fighter(context));
    } else if (Character* target = find_opponent(context, words)) {
        combat::attack(context.world, fighter(context), *target);
    }
}

void do_flee(const Context& context, std::string_view /*words*/) {
    Character& runner = context.edit_actor();
    if (runner.posture != world::Posture::Standing) {
        context.world.tell(runner, "posture.stand_first"_msg);
    } else if (!context.world.room_of(runner).fighters.empty() &&
               play::travel_refusal(context.world, runner)) {
        combat::order_flight(context.world, runner);
    } else if (!context.world.refused(combat::flight_refusal(runner))) {
        play::flee(context.world, runner);
    }
}

void do_stop(const Context& context, std::string_view /*words*/) {
    if (context.actor.busy) {
        play::abandon_timed_action(context.world, context.edit_actor());
        return;
    }
    if (Character& hero = fighter(context); &hero != &context.actor && hero.fight.engaged) {
        combat::stop(context.world, hero);
        if (!context.actor.fight.engaged) {
            return;
        }
    }
    combat::stop(context.world, context.edit_actor());
}

void do_target(const Context& context, std::string_view words) {
    if (text::same_word(words, "none")) {
        combat::lock_target(context.world, fighter(context), nullptr);
    } else if (has_words(context, words, "command.target_whom"_msg)) {
        if (Character* target = find_opponent(context, words)) {
            combat::lock_target(context.world, fighter(context), target);
        }
    }
}

void do_aim(const Context& context, std::string_view words) {
    if (const auto aim = read_named_or<Aim>(context, words, "random", "command.which_aim"_msg)) {
        combat::aim(context.world, fighter(context), *aim);
    }
}

void do_swing(const Context& context, std::string_view words) {
    constexpr auto modes = spelled("manual", "auto");
    if (words.empty()) {
        combat::swing(context.world, fighter(context));
    } else if (const auto mode = read_choice(context, words, modes, "command.which_swing"_msg)) {
        combat::set_manual_swings(context.world, fighter(context), *mode == 0);
    }
}

void do_charge(const Context& context, std::string_view words) {
    if (words.empty()) {
        combat::charge(context.world, fighter(context), std::nullopt);
    } else if (const auto aim = read_named<Aim>(context, words, "command.which_charge"_msg)) {
        combat::charge(context.world, fighter(context), aim);
    }
}

void do_guard(const Context& context, std::string_view words) {
    if (const auto zone =
            read_named_or<rules::Zone>(context, words, "off", "command.which_zone"_msg)) {
        combat::guard(context.world, fighter(context), *zone);
    }
}

void do_step(const Context& context, std::string_view words) {
    const std::string_view typed = text::same_word(words, "center") ? "centre" : words;
    if (const auto spot = read_named<rules::Spot>(context, typed, "command.which_spot"_msg)) {
        combat::step(context.world, fighter(context), *spot, context.typed_at);
    }
}

void do_ready(const Context& context, std::string_view /*words*/) {
    combat::ready(context.world, fighter(context));
}

void do_sheathe(const Context& context, std::string_view /*words*/) {
    combat::sheathe(context.world, fighter(context));
}

void do_dodge(const Context& context, std::string_view /*words*/) {
    combat::dodge(context.world, fighter(context));
}

void do_switch(const Context& context, std::string_view /*words*/) {
    combat::switch_hands(context.world, fighter(context));
}

void do_tactics(const Context& context, std::string_view /*words*/) {
    view::show_tactics(context.page());
}

void do_review(const Context& context, std::string_view /*words*/) {
    if (const view::Screen* screen = context.screens.find(context.actor.handle)) {
        view::show_review(context.page(), screen->last_fight);
    }
}

} // namespace ninefold::commands
