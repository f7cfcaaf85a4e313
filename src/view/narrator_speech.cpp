#include "ninefold/text/words.hpp"
#include "ninefold/view/narrator.hpp"

#include <fmt/format.h>

// Who hears what is said, and in what words. Each line also goes to clients as GMCP chat.

namespace ninefold::view {
namespace {

using world::Channel;
using world::Character;
using world::CharacterHandle;

std::vector<CharacterHandle> awake_with(const world::World& world, const Character& speaker) {
    std::vector<CharacterHandle> listeners = world.room_of(speaker).players;
    std::erase_if(listeners, [&](CharacterHandle handle) {
        return world.characters[handle].posture == world::Posture::Sleeping;
    });
    return listeners;
}

std::vector<CharacterHandle> awake_in_area(const world::World& world, const Character& speaker) {
    std::vector<CharacterHandle> listeners;
    for (const Id<content::RoomPlan> room : world.area_of(speaker.room).rooms) {
        std::ranges::copy_if(
            world.room(room).players, std::back_inserter(listeners), [&](CharacterHandle handle) {
                return world.characters[handle].posture != world::Posture::Sleeping;
            });
    }
    return listeners;
}

struct ChatLine {
    Channel channel = Channel::Say;
    const text::Template& line;
    const Character& speaker;
    const Character* target = nullptr;
    std::string_view words;
};

void deliver(const world::World& world, Screens& screens, const ChatLine& chat,
             std::span<const CharacterHandle> listeners) {
    // A tell can come from anywhere, so "someone" in place of a name would give a hider away.
    Names names;
    if (chat.channel == Channel::Tell || chat.channel == Channel::Shout) {
        names.reveal(&chat.speaker);
        names.reveal(chat.target);
    }
    for (const CharacterHandle handle : listeners) {
        const Character& listener = world.characters[handle];
        if (listener.player && !ignores(listener, chat.speaker)) {
            const Page page = screens.page(listener).calling(names);
            text::Values values = page.about(chat.speaker, chat.target);
            values.text = chat.words;
            chat.line.write(page.out, values);
            page.out.end_line();
            screens.relay_chat(listener, name_of(chat.channel), values.actor, chat.line, values);
            if (Screen* screen = screens.find(handle); screen && chat.speaker.player &&
                                                       &listener != &chat.speaker &&
                                                       !chat.words.empty()) {
                constexpr std::size_t most_heard = 900;
                text::keep_last_lines(screen->heard,
                                      fmt::format("{} ({}): {}", chat.speaker.name,
                                                  name_of(chat.channel), chat.words),
                                      most_heard);
            }
        }
    }
}

/// It reaches everyone, even those who ignore the admin.
void announce(const world::World& world, Screens& screens, const Character& admin,
              std::string_view words) {
    const text::Values values{.name = admin.name, .text = words};
    const MessageKey key = "admin.announcement"_msg;
    for (const auto& [name, handle] : world.roster) {
        const Character& player = world.characters[handle];
        screens.page(player).say(key, values);
        screens.relay_chat(player, name_of(Channel::Announce), {admin.name},
                           *world.content().message(key), values);
    }
}

} // namespace

void Narrator::tell_speech(const world::Event& event, const world::Said& said) {
    const Character& speaker = world_.characters[said.speaker];
    if (!speaker.player && (said.shouted || said.listener)) {
        tell_npc_speech(event, said);
        return;
    }
    const auto tell = [&](MessageKey key, std::string_view words,
                          std::span<const CharacterHandle> listeners) {
        deliver(world_, screens_,
                {said.channel, *world_.content().message(key), speaker,
                 world_.characters.find(said.listener), words},
                listeners);
    };
    switch (said.channel) {
    case Channel::Say: tell("command.says"_msg, said.words, awake_with(world_, speaker)); break;
    case Channel::Emote:
        tell("speech.emotes"_msg, text::capitalised(speaker.name) + " " + std::string(said.words),
             awake_with(world_, speaker));
        break;
    case Channel::Tell:
        tell("speech.tells"_msg, said.words, std::array{said.speaker, said.listener});
        break;
    case Channel::Whisper: {
        std::vector<CharacterHandle> others = awake_with(world_, speaker);
        std::erase_if(others, [&](CharacterHandle one) {
            return one == said.speaker || one == said.listener;
        });
        tell("speech.whispers"_msg, said.words, std::array{said.speaker, said.listener});
        tell("speech.is_seen_whispering"_msg, {}, others);
        break;
    }
    case Channel::Shout:
        tell("speech.shouts"_msg, said.words, awake_in_area(world_, speaker));
        break;
    case Channel::Party:
        tell("speech.tells_party"_msg, said.words, world_.parties[speaker.party].members);
        break;
    case Channel::Public: gossip_.add(speaker, said.on->name, said.words); break;
    case Channel::Announce: announce(world_, screens_, speaker, said.words); break;
    }
}

void Narrator::tell_npc_speech(const world::Event& event, const world::Said& said) {
    const Character& npc = world_.characters[said.speaker];
    // An NPC is the actor of what it says to the room, and the target of what it says to one
    // player.
    const world::Message message = said.listener ? world::Message{.key = "talk.says"_msg,
                                                                  .actor = said.listener,
                                                                  .target = said.speaker,
                                                                  .values = {.text = said.words}}
                                                 : world::Message{.key = "ai.says"_msg,
                                                                  .to = world::Audience::Room,
                                                                  .actor = said.speaker,
                                                                  .values = {.text = said.words}};
    pass_on(event, message);
    for (const CharacterHandle handle :
         said.listener ? std::vector{said.listener} : awake_with(world_, npc)) {
        if (const Screen* screen = screens_.find(handle); screen && screen->feed) {
            const Character& listener = world_.characters[handle];
            const Page page = screens_.page(listener);
            text::Values values = page.about(world_.characters[message.actor],
                                             world_.characters.find(message.target));
            values.text = said.words;
            screens_.relay_chat(listener, name_of(Channel::Say), page.person(npc),
                                *world_.content().message(message.key), values);
        }
    }
}

void Narrator::tell_social(const world::SocialPerformed& gesture) {
    const content::Social& social = world_.content().socials[gesture.social];
    const Character& actor = world_.characters[gesture.actor];
    const Character* target = world_.characters.find(gesture.target);
    deliver(world_, screens_, {Channel::Emote, target ? social.at : social.alone, actor, target},
            awake_with(world_, actor));
}

} // namespace ninefold::view
