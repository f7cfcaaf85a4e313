#pragma once

#include "ninefold/content/catalogue.hpp"

#include <memory>
#include <string_view>

namespace ninefold::fuzz {

/// Two players start in `room`, and `choice` picks their classes, their levels and the dice. Each
/// line is typed by Ann, or by Bob if it starts with a space, and an empty one lets a round pass.
void play_lines(const std::shared_ptr<const content::Catalogue>& catalogue, std::size_t choice,
                Id<content::RoomPlan> room, std::string_view lines);

} // namespace ninefold::fuzz
