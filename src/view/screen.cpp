#include "ninefold/view/screen.hpp"

#include "ninefold/view/fight_status.hpp"

#include <utility>

namespace ninefold::view {

text::Terminal terminal_for(const text::Terminal& client, const world::Preferences& preferences) {
    text::Terminal terminal = client;
    terminal.colour = preferences.colour && (client.colour || preferences.palette);
    terminal.palette = preferences.palette.value_or(client.palette);
    terminal.screen_reader = preferences.screen_reader.value_or(client.screen_reader);
    if (preferences.width) {
        terminal.width = static_cast<std::size_t>(*preferences.width);
    } else if (terminal.screen_reader) {
        terminal.width = 0; // A voice pauses at every break.
    }
    if (preferences.height) {
        terminal.height = static_cast<std::size_t>(*preferences.height);
    }
    return terminal;
}

Screen& Screens::open(const world::Character& player) {
    if (player.handle.index >= screens_.size()) {
        screens_.resize(player.handle.index + 1);
    }
    close(player.handle);
    std::unique_ptr<Screen>& screen = screens_[player.handle.index];
    screen = std::make_unique<Screen>();
    screen->reader = player.handle;
    return *screen;
}

void Screens::close(world::CharacterHandle player) {
    if (find(player)) {
        subscribe(player, {});
        screens_[player.index].reset();
        std::erase(waiting_, player);
    }
}

Screen* Screens::find(world::CharacterHandle player) const {
    Screen* screen = player.index < screens_.size() ? screens_[player.index].get() : nullptr;
    return screen && screen->reader == player ? screen : nullptr;
}

Page Screens::page(const world::Character& player) {
    Screen* screen = find(player.handle);
    if (!screen) {
        unread_ = {};
        return {world_, player, unread_};
    }
    screen->out.terminal = terminal_for(screen->client, player.player->preferences);
    mark_waiting(*screen);
    return {world_, player, screen->out};
}

void Screens::note_input(world::CharacterHandle player) {
    if (Screen* screen = find(player)) {
        screen->at_prompt = false;
        screen->typed = true;
        mark_waiting(*screen);
    }
}

void Screens::refresh_some(int most) {
    for (int done = 0; done < most && is_refreshing(); ++done) {
        if (const auto& screen = screens_[--places_to_refresh_]; screen && screen->feed) {
            screen->feed->note_reload();
            mark_waiting(*screen);
        }
    }
}

std::vector<world::CharacterHandle> Screens::take_waiting() {
    return std::exchange(waiting_, {});
}

Delivery Screens::take(world::CharacterHandle player) {
    Screen* screen = find(player);
    if (!screen) {
        return {};
    }
    if (std::exchange(screen->waiting, false)) {
        std::erase(waiting_, player);
    }
    if (screen->at_prompt && screen->out.empty()) {
        return {};
    }
    Delivery delivery{.lines = screen->out.take()};
    if (screen->at_prompt) {
        delivery.lines.insert(0, "\r\n");
    }
    // While a fight goes on, its summary stands in for the prompt, or a round would take two lines.
    const bool typed = std::exchange(screen->typed, false);
    const bool only_summary = std::exchange(screen->summed_up, false) && !typed;
    const world::Character* reader = world_.characters.find(player);
    if (reader && !(only_summary && reader->fight.engaged)) {
        delivery.prompt = prompt(world_, *reader);
        if (!terminal_for(screen->client, reader->player->preferences).screen_reader) {
            screen->last_prompt.clear();
        } else if (std::exchange(screen->last_prompt, delivery.prompt) == delivery.prompt) {
            delivery.prompt.clear();
        }
    }
    screen->at_prompt = !delivery.prompt.empty();
    return delivery;
}

void Screens::subscribe(world::CharacterHandle player, Topics topics) {
    Screen* screen = find(player);
    if (!screen) {
        return;
    }
    if (!topics.empty()) {
        if (!screen->feed) {
            screen->feed = std::make_unique<GmcpFeed>();
            ++feeds_;
        }
        screen->feed->subscribe(topics);
    } else if (screen->feed) {
        screen->feed.reset();
        --feeds_;
    }
}

void Screens::relay_chat(const world::Character& listener, std::string_view channel,
                         const text::Person& talker, const text::Template& line,
                         const text::Values& values) {
    if (const Screen* screen = find(listener.handle); screen && screen->wants(Topic::Chat)) {
        screen->feed->queue(
            chat_message(page(listener).out.terminal, channel, talker, line, values));
    }
}

std::vector<std::string> Screens::take_feed(world::CharacterHandle player) {
    Screen* screen = find(player);
    const world::Character* reader =
        screen && screen->feed ? world_.characters.find(player) : nullptr;
    return reader ? screen->feed->take({world_, *reader, screen->out}) : std::vector<std::string>{};
}

// A screen holds memory only while it waits, so one small block serves player after player.
void Screens::mark_waiting(Screen& screen) {
    constexpr std::size_t usual_delivery = 1000;
    if (screen.feed) {
        screen.feed->is_stale = true;
    }
    if (!std::exchange(screen.waiting, true)) {
        screen.out.reserve(usual_delivery);
        waiting_.push_back(screen.reader);
    }
}

} // namespace ninefold::view
