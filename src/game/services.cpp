#include "ninefold/game/services.hpp"

#include "ninefold/world/staff.hpp"

namespace ninefold::game {

void Services::tell_staff(MessageKey key, const text::Values& values) const {
    for (const world::Character* member : staff_in(world)) {
        screens.page(*member).say(key, values);
    }
}

void Services::await_outcome(const world::Character& asker,
                             std::vector<world::CharacterHandle>& askers) const {
    if (is_console(world, asker)) {
        sessions.suspend(asker);
        askers.push_back(asker.handle);
    }
}

void Services::give_outcome(std::vector<world::CharacterHandle>& askers, bool refused) const {
    for (const world::CharacterHandle asker : std::exchange(askers, {})) {
        if (view::Screen* screen = screens.find(asker)) {
            screen->missed = refused;
        }
        sessions.resume(asker);
    }
}

} // namespace ninefold::game
