#pragma once

#include <filesystem>
#include <string>

namespace ninefold::bench {

/// The lines that log in the player with this number.
std::string login_of(int player);

/// Writes `data/`, which is the shipped data and a ring of rooms with an opponent in each, and
/// `state/`, which has the players, four to a room.
void build_town(const std::filesystem::path& folder, const std::filesystem::path& shipped_data,
                int players);

} // namespace ninefold::bench
