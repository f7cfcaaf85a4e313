#pragma once

#include "ninefold/view/page.hpp"

namespace ninefold::view {

/// Each choice that the reader's class has, and what the reader has made of it.
void show_talents(const Page& page);

/// For each NPC that can be called to a rematch: the reader's best grade, and who leads.
void show_ranking_leaders(const Page& page);
void show_ranking(const Page& page, const content::NpcKind& npc);

} // namespace ninefold::view
