#include "arguments.hpp"
#include "handlers.hpp"
#include "speech.hpp"

#include "ninefold/text/words.hpp"
#include "ninefold/view/channel_queue.hpp"
#include "ninefold/world/events/speech.hpp"

namespace ninefold::commands {
namespace {

bool repeats_itself(const Context& context, const content::ChatChannel& channel,
                    std::string_view words) {
    constexpr std::chrono::minutes held_for{1};
    return std::ranges::any_of(
        context.gossip.history(channel.name), [&](const view::ChannelQueue::Line& said) {
            return said.name == context.actor.name && context.world.now < said.said + held_for &&
                   text::same_word(said.words, words);
        });
}

void tune(const Context& context, const content::ChatChannel& channel, bool on) {
    world::Preferences& set = context.edit_actor().player->preferences;
    std::erase(set.channels_off, channel.name);
    if (channel.name == "gossip") {
        set.gossip = on;
    } else if (!on) {
        set.channels_off.push_back(channel.name);
    }
    context.say(on ? "channel.on"_msg : "channel.off"_msg, {.name = channel.name});
}

} // namespace

bool claim_chat(const Context& context) {
    world::World& world = context.world;
    const content::ServerSettings& settings = world.content().server;
    const Rate rate{settings.chat_per_minute, std::chrono::minutes{1}, settings.chat_burst};
    Throttle& throttle = world.community.chat.of(context.actor.name, world.now);
    const bool allowed = throttle.allow(world.now, rate);
    if (!allowed) {
        context.say("channel.too_fast"_msg, {.amount = std::chrono::ceil<std::chrono::seconds>(
                                                           throttle.next_allowed(rate) - world.now)
                                                           .count()});
    }
    return allowed;
}

const content::ChatChannel* find_channel(const Context& context, std::string_view typed) {
    constexpr std::size_t shortest = 3;
    const content::Catalogue& data = context.world.content();
    const content::ChatChannel* found = view::channel_called(data, text::lowered(typed));
    for (const content::ChatChannel& channel : data.game.channels) {
        if (!found && typed.size() >= shortest && text::abbreviates(typed, channel.name)) {
            found = view::channel_called(data, channel.name);
        }
    }
    return found;
}

void speak_on(const Context& context, const content::ChatChannel& channel, std::string_view words) {
    const text::PlayerText said{words};
    if (!has_words(context, said.view(), "command.say_what"_msg) || !check_unmuted(context)) {
        return;
    }
    if (repeats_itself(context, channel, said.view())) {
        context.say("channel.repeat"_msg);
    } else if (!context.gossip.has_room_for(context.actor)) {
        context.say("speech.too_much_gossip"_msg);
    } else if (claim_chat(context)) {
        context.world.emit(context.actor, world::Said{.speaker = context.actor.handle,
                                                      .channel = world::Channel::Public,
                                                      .words = said.view(),
                                                      .on = &channel});
    }
}

void do_gossip(const Context& context, std::string_view words) {
    if (const content::ChatChannel* channel =
            view::channel_called(context.world.content(), "gossip")) {
        speak_on(context, *channel, words);
    } else {
        context.say("channel.unknown"_msg);
    }
}

void do_channels(const Context& context, std::string_view words) {
    const auto [name, setting] = text::first_word(words);
    const view::Page page = context.page();
    if (words.empty()) {
        page.say("channel.heading"_msg);
        for (const content::ChatChannel& channel : page.content.game.channels) {
            if (page.content.game.offers(channel.name)) {
                page.row(channel.name,
                         (view::listens_to(context.actor, channel.name) ? "on. " : "off. ") +
                             channel.description);
            }
        }
    } else if (const content::ChatChannel* channel = find_channel(context, name); !channel) {
        page.say("channel.unknown"_msg);
    } else if (setting.empty()) {
        tune(context, *channel, !view::listens_to(context.actor, channel->name));
    } else if (const auto position =
                   read_choice(context, setting, spelled("on", "off"), "command.choose"_msg)) {
        tune(context, *channel, *position == 0);
    }
}

void do_history(const Context& context, std::string_view words) {
    const view::Page page = context.page();
    if (words.empty() || text::abbreviates(words, "tells")) {
        const std::string& tells = context.actor.player->persona.tells;
        page.say(tells.empty() ? "history.none"_msg : "history.heading"_msg, {.name = "tell"});
        page.out.write(tells);
    } else if (const content::ChatChannel* channel = find_channel(context, words)) {
        context.gossip.show_history(page, *channel);
    } else {
        page.say("channel.unknown"_msg);
    }
}

} // namespace ninefold::commands
