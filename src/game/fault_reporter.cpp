#include "ninefold/game/fault_reporter.hpp"

#include "ninefold/text/words.hpp"

#include <fmt/format.h>

namespace ninefold::game {
namespace {

/// Someone may type a password after `password`, though the command asks for it separately.
std::string_view without_secrets(std::string_view line) {
    const std::string_view word = text::first_word(line).word;
    return text::abbreviates(word, "password") ? word : line;
}

} // namespace

void FaultReporter::report(const Activity& activity, std::string_view cause) {
    const world::Character* typist = world_.characters.find(activity.character);
    if (typist && !activity.line.empty()) {
        screens_.page(*typist).say("session.command_failed"_msg);
    }

    std::erase_if(reported_, [&](const auto& fault) {
        return fault.second + std::chrono::minutes{1} <= world_.now;
    });
    const text::PlayerText description{describe(activity, cause)};
    if (reported_.emplace(description.view(), world_.now).second) {
        tell_staff(description.view());
    }
}

void FaultReporter::tell_staff(std::string_view fault) {
    const text::PlayerText description{fault};
    log_.error(description.view());
    for (const auto& [name, handle] : world_.roster) {
        if (const world::Character& player = world_.characters[handle]; player.player->admin) {
            screens_.page(player).say("session.fault"_msg, {.text = description});
        }
    }
}

std::string FaultReporter::describe(const Activity& activity, std::string_view cause) const {
    std::string description = fmt::format("fault in {}", activity.name);
    if (!activity.line.empty()) {
        description += fmt::format(" \"{}\"", without_secrets(activity.line));
    }
    Id<content::RoomPlan> room = activity.room;
    if (const world::Character* character = world_.characters.find(activity.character)) {
        description += " for " + character->name;
        room = room ? room : character->room;
    }
    if (room) {
        description += fmt::format(" at {}", world_.content().spelling(room));
    }
    std::vector<std::string_view> players;
    for (const world::CharacterHandle handle : world_.room(room).fighters) {
        if (const world::Character& fighter = world_.characters[handle];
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
