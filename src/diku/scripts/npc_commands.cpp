#include "../write/prose.hpp"
#include "run.hpp"

#include "ninefold/text/words.hpp"

namespace ninefold::diku {

// What an NPC's script does by the commands that players have.

void Run::npc_command(const std::string& word, std::string_view rest, Json& actions) {
    const auto [first, after] = text::first_word(rest);
    const auto* direction =
        std::ranges::find_if(values_of<content::Direction>, [&](content::Direction way) {
            return word == ninefold::name_of(way) || word == content::short_names[way];
        });
    const Json& gesture = setting_->conversion.mapped("gestures", word);
    if (word == "say" || word == "emote" || word == "em") {
        if (!rest.empty()) {
            actions.push_back(
                action(word == "say" ? "say" : "emote", keyed("text", message(rest, false))));
        }
    } else if (word == "tell" || word == "whisper") {
        need_target(first);
        actions.push_back(
            action("message", keyed("text", (word == "tell" ? "{actor} tells you, \""
                                                            : "{actor} whispers to you, \"") +
                                                message(after, true) + '"')));
    } else if (word == "shout") {
        actions.push_back(
            action("message",
                   {{"text", "{actor} shouts, \"" + message(rest, true) + '"'}, {"to", "area"}}));
    } else if (!gesture.is_null()) {
        if (!rest.empty()) {
            need_target(rest);
        }
        differs("a social has this game's words");
        actions.push_back(
            action("message",
                   {{"text", "{actor} " + gesture[rest.empty() ? 0 : 1].get<std::string>() + '.'},
                    {"to", "room"}}));
    } else if (word == "kill" || word == "mkill" || word == "hit") {
        need_target(rest);
        actions.push_back(action("attack"));
    } else if (word == "follow" || word == "fol" || word == "mfollow") {
        const bool stops = rest == "self" || rest == "me";
        if (!stops) {
            need_target(rest);
        }
        actions.push_back(stops ? action("follow", keyed("stop", true)) : action("follow"));
    } else if (direction != values_of<content::Direction>.end()) {
        actions.push_back(action("walk", keyed("direction", ninefold::name_of(*direction))));
    } else if (word == "give" || word == "drop") {
        part_with(word, rest, actions);
    } else {
        throw Untranslatable{"a command with no match here", word};
    }
}

/// Only what it has just loaded, or was just given, is certain to be in its hands.
void Run::part_with(const std::string& word, std::string_view rest, Json& actions) {
    const auto [name, to] = text::first_word(rest);
    const auto answers = [wanted = text::lowered(name)](const Item* item) {
        return item && std::ranges::any_of(words_in(item->keywords), [&](const std::string& own) {
                   return text::abbreviates(wanted, own);
               });
    };
    // Scripts drop what they have given, in case the player's hands were full. `give` does so too.
    if (word == "drop" && answers(parted_with_) && std::ranges::none_of(held_, answers)) {
        return;
    }
    const bool has_gift = setting_->event == "receive" && verdict_given_ && returned_true_ &&
                          is_whole_number(particular("item"));
    const Item* gift =
        has_gift ? find(setting_->conversion.world.items, leading_number(particular("item")))
                 : nullptr;
    if (word == "give") {
        need_target(to);
    }
    if (const auto loaded = std::ranges::find_if(held_, answers); loaded != held_.end()) {
        parted_with_ = *loaded;
        held_.erase(loaded);
    } else if (answers(gift)) {
        parted_with_ = gift;
        actions.push_back(action("take", {{"item", item_id(particular("item"))}, {"on", "self"}}));
    } else {
        throw Untranslatable{"parting with something that it may not have"};
    }
    actions.push_back(action(word == "give" ? "give" : "spawn",
                             keyed("item", item_id(std::to_string(parted_with_->vnum)))));
    changed_ = true;
}

void Run::keep_what_was_loaded(Json& actions) {
    for (const Item* item : std::exchange(held_, {})) {
        const std::string id = item_id(std::to_string(item->vnum));
        if (setting_->event == "death") {
            differs("what is loaded at a death lies beside the corpse");
            actions.push_back(action("spawn", keyed("item", id)));
        } else {
            actions.push_back(action("give", {{"item", id}, {"on", "self"}}));
        }
    }
}

} // namespace ninefold::diku
