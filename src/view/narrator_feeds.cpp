// The narrator's other audience: clients with GMCP.

#include "ninefold/view/narrator.hpp"

namespace ninefold::view {

void Narrator::feed_clients(const world::Event& event) {
    const auto* notice = std::get_if<world::Notice>(&event.what);
    if (notice && (notice->key == "ai.says"_msg || notice->key == "talk.says"_msg)) {
        relay_speech(event, *notice);
        return;
    }
    for (const world::CharacterHandle handle : world_.room(event.room).occupants) {
        const Screen* screen = screens_.find(handle);
        const world::Character& reader = world_.characters[handle];
        if (screen && screen->feed && reader.posture != world::Posture::Sleeping) {
            screen->feed->report(screens_.page(reader), event);
        }
    }
}

// An NPC shouts to the room as the notice's actor, and talks to one player as its target.
void Narrator::relay_speech(const world::Event& event, const world::Notice& notice) {
    const text::Template* line = world_.content().message(notice.key);
    const bool aloud = notice.to == world::Audience::Room;
    for (const world::CharacterHandle handle : world_.room(event.room).occupants) {
        const world::Character& reader = world_.characters[handle];
        const Screen* screen = screens_.find(handle);
        const bool hears =
            aloud ? reader.posture != world::Posture::Sleeping : handle == notice.actor;
        if (line && hears && screen && screen->feed) {
            text::Values values = screens_.page(reader).about(
                world_.characters[notice.actor], world_.characters.find(notice.target));
            values.text = notice.text;
            screens_.relay_chat(reader, "say", aloud ? values.actor : values.target, *line, values);
        }
    }
}

} // namespace ninefold::view
