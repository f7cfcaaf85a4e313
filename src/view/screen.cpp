#include "ninefold/view/screen.hpp"

#include "ninefold/view/status.hpp"

#include <utility>

namespace ninefold::view {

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
    screen->out.terminal.colour = player.player->preferences.colour;
    mark_waiting(*screen);
    return {world_, player, screen->out};
}

void Screens::note_input(world::CharacterHandle player) {
    if (Screen* screen = find(player)) {
        screen->at_prompt = false;
        mark_waiting(*screen);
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
    Delivery delivery{.lines = screen->at_prompt ? "\r\n" : ""};
    screen->out.drain_into(delivery.lines);
    if (const world::Character* reader = world_.characters.find(player)) {
        delivery.prompt = prompt(world_, *reader);
    }
    screen->at_prompt = !delivery.prompt.empty();
    return delivery;
}

void Screens::mark_waiting(Screen& screen) {
    if (!std::exchange(screen.waiting, true)) {
        waiting_.push_back(screen.reader);
    }
}

} // namespace ninefold::view
