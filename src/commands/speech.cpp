#include "speech.hpp"

#include "arguments.hpp"
#include "handlers.hpp"
#include "targets.hpp"

#include "ninefold/combat/script.hpp"
#include "ninefold/text/player_text.hpp"
#include "ninefold/text/words.hpp"
#include "ninefold/view/fight_status.hpp"
#include "ninefold/world/placement.hpp"
#include "ninefold/world/staff.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ninefold::commands {

using world::Channel;
using world::Character;

namespace {

constexpr std::size_t most_ignored = 50;
constexpr std::size_t longest_title = 60;

bool check_speech(const Context& context, const text::PlayerText& said) {
    return has_words(context, said.view(), "command.say_what"_msg) && check_unmuted(context);
}

/// Says the words on a channel. It returns false if there were none, or the player is muted.
bool speak(const Context& context, Channel channel, std::string_view words,
           world::CharacterHandle listener = {}) {
    const text::PlayerText said{words};
    if (!check_speech(context, said)) {
        return false;
    }
    context.world.emit(context.actor,
                       world::Said{context.actor.handle, channel, said.view(), listener});
    return true;
}

void tell_player(const Context& context, Character& other, std::string_view words) {
    // The name is given even if its bearer hides, or the answer would show that it does.
    const auto say_of_other = [&](MessageKey key) {
        context.world.send(
            {.key = key, .actor = context.actor.handle, .target = other.handle, .personal = true});
    };
    if (!other.player || &other == &context.actor) {
        context.say("speech.tell_a_player"_msg);
    } else if (other.player->link_dead || ignores(other, context.actor)) {
        say_of_other("speech.not_listening"_msg);
    } else if (speak(context, Channel::Tell, words, other.handle)) {
        other.player->persona.reply_to = context.actor.name;
        constexpr std::size_t most_kept = 2400;
        const std::string kept =
            fmt::format("{} {} to {}: {}", time_of(context.world.date()), context.actor.name,
                        other.name, text::PlayerText{words}.view());
        for (Character* party : {&context.edit_actor(), &other}) {
            text::keep_last_lines(party->player->persona.tells, kept, most_kept);
        }
        if (other.player->persona.away) {
            say_of_other("speech.is_away"_msg);
        }
    }
}

/// Starts ignoring a player, or stops. `name` is spelled as its bearer's is.
void toggle_ignoring(const Context& context, const std::string& name) {
    std::vector<std::string>& ignored = context.edit_actor().player->persona.ignoring;
    if (std::erase(ignored, name) > 0) {
        context.say("speech.unignored"_msg, {.name = name});
    } else if (name == context.actor.name || !is_player_name(context.world, name)) {
        context.say("speech.ignore_whom"_msg, {.name = name});
    } else if (ignored.size() >= most_ignored) {
        context.say("speech.ignoring_too_many"_msg, {.amount = most_ignored});
    } else {
        ignored.push_back(name);
        context.say("speech.ignored"_msg, {.name = name});
    }
}

} // namespace

bool check_unmuted(const Context& context) {
    const bool muted = is_muted(context.world, context.actor);
    if (muted) {
        const Date until = context.actor.player->persona.muted_until;
        context.say(until == 0 ? "speech.muted"_msg : "speech.muted_until"_msg,
                    {.text = to_the_minute(until)});
    }
    return !muted;
}

void do_say(const Context& context, std::string_view words) {
    if (const text::PlayerText said{words}; check_speech(context, said)) {
        combat::say_aloud(context.world, context.actor, said.view());
    }
}

void do_emote(const Context& context, std::string_view words) {
    if (has_words(context, text::PlayerText{words}.view(), "speech.emote_what"_msg)) {
        speak(context, Channel::Emote, words);
    }
}

void do_tell(const Context& context, std::string_view words) {
    const auto [name, rest] = text::first_word(words);
    if (!has_words(context, rest, "speech.tell_what"_msg)) {
        return;
    }
    if (Character* other = find_player(context, name)) {
        tell_player(context, *other, rest);
    }
}

void do_whisper(const Context& context, std::string_view words) {
    const auto [name, rest] = text::first_word(words);
    const Character* other = has_words(context, rest, "speech.whisper_what"_msg)
                                 ? find_character(context, name)
                                 : nullptr;
    if (other && (other == &context.actor || other->posture == world::Posture::Sleeping ||
                  ignores(*other, context.actor))) {
        context.world.tell(context.actor,
                           other == &context.actor ? "speech.whisper_self"_msg
                                                   : "speech.not_listening"_msg,
                           other->handle);
    } else if (other) {
        speak(context, Channel::Whisper, rest, other->handle);
    }
}

void do_shout(const Context& context, std::string_view words) {
    if (check_speech(context, text::PlayerText{words}) && claim_survey(context) &&
        claim_chat(context)) {
        speak(context, Channel::Shout, words);
    }
}

void do_report(const Context& context, std::string_view /*words*/) {
    speak(context, Channel::Say, view::vitals_report(context.page()));
}

void do_reply(const Context& context, std::string_view words) {
    const std::string name = context.actor.player->persona.reply_to;
    if (!has_words(context, name, "speech.no_reply"_msg)) {
        return;
    }
    if (const Character* other = world::player_named(context.world, name)) {
        tell_player(context, context.world.edit(*other), words);
    } else {
        context.say("command.not_playing"_msg, {.name = name});
    }
}

void do_gtell(const Context& context, std::string_view words) {
    if (context.actor.party) {
        speak(context, Channel::Party, words);
    } else {
        context.say("speech.no_party"_msg);
    }
}

const content::Social* find_social(const Context& context, std::string_view typed) {
    constexpr std::size_t shortest_social = 3;
    const content::Social* abbreviated = nullptr;
    for (const content::Social& social : context.world.content().socials) {
        if (!context.world.content().game.offers(social.name)) {
            continue;
        }
        if (text::same_word(typed, social.name)) {
            return &social;
        }
        if (!abbreviated && typed.size() >= shortest_social &&
            text::abbreviates(typed, social.name)) {
            abbreviated = &social;
        }
    }
    return abbreviated;
}

void perform_social(const Context& context, const content::Social& social, std::string_view words) {
    if (context.actor.posture == world::Posture::Sleeping) {
        context.say("command.asleep"_msg);
        return;
    }
    const Character* target = words.empty() ? nullptr : find_character(context, words);
    if ((target || words.empty()) && check_unmuted(context) &&
        !context.world.attempt(context.actor, {.cue = content::Cue::Social, .social = social.id})
             .refused) {
        context.world.emit(
            context.actor,
            world::SocialPerformed{context.actor.handle,
                                   target ? target->handle : world::CharacterHandle{}, social.id});
    }
}

void do_socials(const Context& context, std::string_view /*words*/) {
    std::vector<std::string_view> names;
    for (const content::Social& social : context.world.content().socials) {
        if (context.world.content().game.offers(social.name)) {
            names.emplace_back(social.name);
        }
    }
    context.say("speech.socials"_msg, {.list = text::listed(names)});
}

void do_afk(const Context& context, std::string_view /*words*/) {
    bool& away = context.edit_actor().player->persona.away;
    away = !away;
    context.say(away ? "speech.away"_msg : "speech.back"_msg);
}

void do_ignore(const Context& context, std::string_view words) {
    const world::Persona& persona = context.actor.player->persona;
    const std::string name = text::as_name(words);
    if (name.empty()) {
        context.say(persona.ignoring.empty() ? "speech.ignoring_no_one"_msg : "speech.ignoring"_msg,
                    {.list = text::listed(persona.ignoring)});
    } else if (persona.ignores(name) || is_player_name(context.world, name)) {
        toggle_ignoring(context, name);
    } else if (const Character* other = find_character(context, words)) {
        toggle_ignoring(context, other->name);
    }
}

void do_title(const Context& context, std::string_view words) {
    const text::PlayerText title{words};
    if (title.view().size() > longest_title) {
        context.say("command.too_long"_msg, {.amount = longest_title});
    } else if (check_unmuted(context)) {
        context.edit_actor().player->persona.title = title.view();
        context.say(title.empty() ? "speech.no_title"_msg : "speech.title"_msg,
                    {.name = context.actor.name, .text = title});
    }
}

} // namespace ninefold::commands
