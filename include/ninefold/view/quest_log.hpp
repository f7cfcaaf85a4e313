#pragma once

#include "ninefold/view/page.hpp"

#include <span>

namespace ninefold::view {

/// The reader's quests and what each needs next, then where to find more.
void show_quests(const Page& page);

/// What a quest needs next, in a sentence.
[[nodiscard]] std::string next_for(const Page& page, const content::Quest& quest,
                                   const world::QuestProgress& progress);

/// Numbered, with what each pays.
void show_bounties(const Page& page, std::span<const content::Quest* const> bounties);

} // namespace ninefold::view
