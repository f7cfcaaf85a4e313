#include "speech.hpp"

#include "arguments.hpp"
#include "handlers.hpp"
#include "targets.hpp"

#include "ninefold/text/player_text.hpp"
#include "ninefold/text/words.hpp"

#include <algorithm>

namespace ninefold::commands {

using world::Character;

namespace {

constexpr std::size_t most_ignored = 50;
constexpr std::size_t longest_title = 60;

using Listeners = std::vector<const Character*>;

bool ignores(const Character& listener, const Character& speaker) {
    return listener.player->persona.ignores(speaker.name);
}

bool may_speak(const Context& context) {
    if (context.actor.player->persona.muted) {
        context.say("speech.muted"_msg);
    }
    return !context.actor.player->persona.muted;
}

bool may_say(const Context& context, const text::PlayerText& said) {
    return has_words(context, said.view(), "command.say_what"_msg) && may_speak(context);
}

Listeners awake_here(const Context& context) {
    Listeners listeners;
    for (const world::CharacterHandle handle : context.world.room_of(context.actor).occupants) {
        const Character& other = context.world.characters[handle];
        if (other.player && other.posture != world::Posture::Sleeping) {
            listeners.push_back(&other);
        }
    }
    return listeners;
}

/// Everything that one player says to others comes through here, but for gossip.
void deliver(const Context& context, const Listeners& listeners, std::string_view channel,
             const text::Template& line, std::string_view words,
             const Character* target = nullptr) {
    for (const Character* listener : listeners) {
        if (!ignores(*listener, context.actor)) {
            const view::Page page = context.screens.page(*listener);
            text::Values values = page.about(context.actor, target);
            values.text = words;
            line.write(page.out, values);
            page.out.end_line();
            context.screens.relay_chat(*listener, channel, values.actor, line, values);
        }
    }
}

bool speak(const Context& context, const Listeners& listeners, std::string_view channel,
           MessageKey key, std::string_view words, const Character* target = nullptr) {
    const text::PlayerText said{words};
    if (!may_say(context, said)) {
        return false;
    }
    deliver(context, listeners, channel, *context.world.content().message(key), said.view(),
            target);
    return true;
}

void tell_player(const Context& context, std::string_view name, std::string_view words) {
    Character* other = find_player(context, name);
    if (!other) {
        return;
    }
    const text::Values whom = context.page().about(context.actor, other);
    if (!other->player || other == &context.actor) {
        context.say("speech.tell_a_player"_msg);
    } else if (other->player->link_dead || ignores(*other, context.actor)) {
        context.say("speech.not_listening"_msg, whom);
    } else if (speak(context, {&context.actor, other}, "tell", "speech.tells"_msg, words, other)) {
        other->player->persona.reply_to = context.actor.name;
        if (other->player->persona.away) {
            context.say("speech.is_away"_msg, whom);
        }
    }
}

} // namespace

void do_say(const Context& context, std::string_view words) {
    speak(context, awake_here(context), "say", "command.says"_msg, words);
}

void do_emote(const Context& context, std::string_view words) {
    const text::PlayerText action_list{words};
    if (has_words(context, action_list.view(), "speech.emote_what"_msg)) {
        speak(context, awake_here(context), "emote", "speech.emotes"_msg,
              context.actor.name + " " + std::string(action_list.view()));
    }
}

void do_tell(const Context& context, std::string_view words) {
    const auto [name, rest] = text::first_word(words);
    if (has_words(context, rest, "speech.tell_what"_msg)) {
        tell_player(context, name, rest);
    }
}

void do_reply(const Context& context, std::string_view words) {
    const std::string name = context.actor.player->persona.reply_to;
    if (has_words(context, name, "speech.no_reply"_msg)) {
        tell_player(context, name, words);
    }
}

void do_gossip(const Context& context, std::string_view words) {
    const text::PlayerText said{words};
    if (may_say(context, said) && !context.gossip.add(context.actor, said.view())) {
        context.say("speech.too_much_gossip"_msg);
    }
}

void do_gtell(const Context& context, std::string_view words) {
    const world::Party* party = context.world.parties.find(context.actor.party);
    if (!party) {
        context.say("speech.no_party"_msg);
        return;
    }
    Listeners listeners;
    for (const world::CharacterHandle handle : party->members) {
        if (const Character& member = context.world.characters[handle]; member.player) {
            listeners.push_back(&member);
        }
    }
    speak(context, listeners, "party", "speech.tells_party"_msg, words);
}

const content::Social* find_social(const Context& context, std::string_view typed) {
    constexpr std::size_t shortest_social = 3;
    const content::Social* abbreviated = nullptr;
    for (const content::Social& social : context.world.content().socials) {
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
    if ((target || words.empty()) && may_speak(context)) {
        deliver(context, awake_here(context), "emote", target ? social.at : social.alone, {},
                target);
    }
}

void do_socials(const Context& context, std::string_view /*words*/) {
    std::vector<std::string_view> names;
    for (const content::Social& social : context.world.content().socials) {
        names.emplace_back(social.name);
    }
    context.say("speech.socials"_msg, {.list = text::listed(names)});
}

void do_afk(const Context& context, std::string_view /*words*/) {
    bool& away = context.actor.player->persona.away;
    away = !away;
    context.say(away ? "speech.away"_msg : "speech.back"_msg);
}

void do_ignore(const Context& context, std::string_view words) {
    std::vector<std::string>& ignored = context.actor.player->persona.ignoring;
    const std::string name = text::capitalised(text::lowered(words));
    if (name.empty()) {
        context.say(ignored.empty() ? "speech.ignoring_no_one"_msg : "speech.ignoring"_msg,
                    {.list = text::listed(ignored)});
    } else if (std::erase(ignored, name) > 0) {
        context.say("speech.unignored"_msg, {.name = name});
    } else if (ignored.size() >= most_ignored) {
        context.say("speech.ignoring_too_many"_msg, {.amount = most_ignored});
    } else if (const Character* other = find_player(context, words)) {
        const bool possible =
            other->player && other != &context.actor && !ignores(context.actor, *other);
        if (possible) {
            ignored.push_back(other->name);
        }
        context.say(possible ? "speech.ignored"_msg : "speech.ignore_whom"_msg,
                    {.name = other->name});
    }
    context.world.mark_changed(context.actor);
}

void do_title(const Context& context, std::string_view words) {
    const text::PlayerText title{words};
    if (title.view().size() > longest_title) {
        context.say("command.too_long"_msg, {.amount = longest_title});
    } else if (may_speak(context)) {
        context.actor.player->persona.title = title.view();
        context.world.mark_changed(context.actor);
        context.say(title.empty() ? "speech.no_title"_msg : "speech.title"_msg,
                    {.name = context.actor.name, .text = title});
    }
}

} // namespace ninefold::commands
