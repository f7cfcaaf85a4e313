#pragma once

#include "ninefold/content/catalogue.hpp"
#include "ninefold/content/society.hpp"
#include "ninefold/world/fight.hpp"

namespace ninefold::world {

enum class Channel { Say, Emote, Tell, Party, Public, Announce, Whisper, Shout };

/// As GMCP names them.
constexpr auto enum_names(Channel /*tag*/) {
    return spelled("say", "emote", "tell", "party", "gossip", "announce", "whisper", "shout");
}

/// A player or an NPC spoke.
struct Said {
    CharacterHandle speaker;
    Channel channel = Channel::Say;
    /// Only ever text: it is never parsed as markup.
    std::string_view words;
    /// Whom a tell or a whisper is for, or the one player that an NPC is answering.
    CharacterHandle listener;
    /// As an NPC does in its tactics.
    bool shouted = false;
    /// Which of the game's channels, for `Channel::Public`.
    const content::ChatChannel* on = nullptr;
};

struct SocialPerformed {
    CharacterHandle actor;
    /// May be empty.
    CharacterHandle target;
    Id<content::Social> social;
};

} // namespace ninefold::world
