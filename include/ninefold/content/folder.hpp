#pragma once

#include "ninefold/content/report.hpp"

namespace ninefold::content {

/// Every data file under `folder`, sorted, so that loading never depends on the file system.
std::vector<std::filesystem::path> list_data_files(const std::filesystem::path& folder,
                                                   Report& report);

} // namespace ninefold::content
