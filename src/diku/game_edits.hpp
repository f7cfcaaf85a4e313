#pragma once

#include "ninefold/content/catalogue.hpp"

#include <filesystem>
#include <map>

namespace ninefold::diku {

/// The text of files, by their paths within the data folder.
using FileTexts = std::map<std::filesystem::path, std::string>;

// Each makes the one change in the game's own file, and leaves its layout and comments alone.

void add_exit(FileTexts& edited, const std::filesystem::path& data, const content::RoomPlan& room,
              std::string_view local_id, content::Direction direction, std::string_view to);
void set_start_room(FileTexts& edited, const std::filesystem::path& data, std::string_view room);

/// Every file that might be data, by its path within the folder.
[[nodiscard]] std::vector<std::filesystem::path> json_files_in(const std::filesystem::path& data);

} // namespace ninefold::diku
