// What players know of one another, and agree to.

#include "arguments.hpp"
#include "handlers.hpp"
#include "speech.hpp"
#include "targets.hpp"

#include "ninefold/combat/pvp.hpp"
#include "ninefold/play/friends.hpp"
#include "ninefold/text/words.hpp"
#include "ninefold/view/society.hpp"
#include "ninefold/world/staff.hpp"

namespace ninefold::commands {

void do_finger(const Context& context, std::string_view words) {
    if (deletion_of(context.world, words)) {
        context.say("admin.no_such_character"_msg, {.text = words});
    } else if (const world::Character* other = words.empty() || names_self(words)
                                                   ? &context.actor
                                                   : reach_character(context, words)) {
        view::show_finger(context.page(), *other);
    }
}

void do_describe(const Context& context, std::string_view words) {
    constexpr std::size_t longest_description = 500;
    if (has_words(context, words, "finger.describe_how"_msg) &&
        is_within(context, words, longest_description) && check_unmuted(context)) {
        context.edit_actor().player->persona.description =
            text::same_word(words, "none") ? "" : text::PlayerText{words}.view();
        view::show_finger(context.page(), context.actor);
    }
}

void do_friend(const Context& context, std::string_view words) {
    words.empty() ? view::show_friends(context.page())
                  : play::toggle_friend(context.world, context.edit_actor(), text::as_name(words));
}

void do_duel(const Context& context, std::string_view words) {
    if (has_words(context, words, "duel.whom"_msg) && check_unmuted(context)) {
        if (world::Character* other = find_character(context, words)) {
            combat::duel(context.world, context.edit_actor(), *other);
        }
    }
}

void do_pvp(const Context& context, std::string_view words) {
    if (words.empty()) {
        view::show_pvp_rule(context.page());
    } else if (const auto position =
                   read_choice(context, words, spelled("on", "off"), "command.choose"_msg)) {
        combat::set_consent(context.world, context.edit_actor(), *position == 0);
    }
}

} // namespace ninefold::commands
