#include "arguments.hpp"
#include "handlers.hpp"
#include "targets.hpp"

#include "ninefold/play/bounties.hpp"
#include "ninefold/play/quests.hpp"
#include "ninefold/text/words.hpp"
#include "ninefold/view/quest_log.hpp"

#include <algorithm>

namespace ninefold::commands {

namespace {

/// Whom `talk` means by itself: an NPC who has a quest to give or take back, or else the first who
/// has anything to say.
const world::Character* likeliest_speaker(const Context& context) {
    const world::Character* chatty = nullptr;
    for (const world::Character* other : characters_in_sight(context)) {
        if (play::has_business_with(context.world, context.actor, *other)) {
            return other;
        }
        if (!chatty && !other->player && !context.world.kind_of(*other)->says.empty()) {
            chatty = other;
        }
    }
    if (!chatty) {
        context.say("talk.whom"_msg);
    }
    return chatty;
}

} // namespace

void do_talk(const Context& context, std::string_view words) {
    const auto [first, rest] = text::first_word(words);
    const std::string_view whom = text::same_word(first, "to") && !rest.empty() ? rest : words;
    if (const auto* npc =
            whom.empty() ? likeliest_speaker(context) : find_character(context, whom)) {
        play::talk(context.world, context.edit_actor(), *npc);
    }
}

void do_quests(const Context& context, std::string_view words) {
    if (words.empty()) {
        view::show_quests(context.page());
    } else if (read_choice(context, words, spelled("skip"), "quest.usage"_msg)) {
        do_skip(context, {});
    }
}

void do_bounty(const Context& context, std::string_view words) {
    if (text::same_word(words, "drop")) {
        play::drop_bounty(context.world, context.edit_actor());
        return;
    }
    const auto offers = play::ask_for_bounties(context.world, context.edit_actor());
    std::vector<std::string_view> names(offers.size());
    std::ranges::transform(offers, names.begin(), [](const content::Quest* quest) {
        return std::string_view{quest->name};
    });
    const auto number = static_cast<std::size_t>(positive_number(words).value_or(0));
    if (const auto index = number > 0 ? std::optional{number - 1} : choice_in(words, names);
        !words.empty() && index && *index < offers.size()) {
        play::take_bounty(context.world, context.edit_actor(), *offers[*index]);
    } else if (!offers.empty()) {
        view::show_bounties(context.page(), offers);
    }
}

void do_skip(const Context& context, std::string_view /*words*/) {
    play::skip_guided_start(context.world, context.edit_actor());
}

} // namespace ninefold::commands
