#include "ninefold/game/fault_reporter.hpp"

#include "ninefold/text/words.hpp"

#include <fmt/format.h>

namespace ninefold::game {
void FaultReporter::report(const Activity& activity, std::string_view cause) {
    const world::Character* typist =
        std::as_const(services_.world).characters.find(activity.character);
    if (typist && !activity.line.empty()) {
        services_.screens.page(*typist).say("session.command_failed"_msg);
    }

    std::erase_if(reported_, [&](const auto& fault) {
        return fault.second + std::chrono::minutes{1} <= services_.world.now;
    });
    const text::PlayerText description{describe(activity, cause)};
    if (reported_.emplace(description.view(), services_.world.now).second) {
        tell_staff(description.view());
    }
}

void FaultReporter::tell_staff(std::string_view fault) {
    const text::PlayerText description{fault};
    const Journal* journal = services_.errands.journal();
    services_.log.error(std::string(description.view()) + (journal ? "; " + journal->place() : ""));
    services_.tell_staff("session.fault"_msg, {.text = description});
}

std::string FaultReporter::describe(const Activity& activity, std::string_view cause) const {
    std::string description = fmt::format("fault in {}", activity.name);
    if (!activity.line.empty()) {
        description += fmt::format(" \"{}\"", accounts::without_secrets(activity.line));
    }
    Id<content::RoomPlan> room = activity.room;
    if (const world::Character* character =
            std::as_const(services_.world).characters.find(activity.character)) {
        description += " for " + character->name;
        room = room ? room : character->room;
    }
    if (room) {
        description += fmt::format(" at {}", services_.world.content().spelling(room));
    }
    std::vector<std::string_view> players;
    for (const world::CharacterHandle handle : std::as_const(services_.world).room(room).fighters) {
        if (const world::Character& fighter = std::as_const(services_.world).characters[handle];
            fighter.player && !activity.character) {
            players.emplace_back(fighter.name);
        }
    }
    if (!players.empty()) {
        description += fmt::format(" with {} fighting", text::listed(players));
    }
    return fmt::format("{}: {}", description, cause);
}

} // namespace ninefold::game
