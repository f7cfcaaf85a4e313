#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace ninefold::testing {

/// The sum of what a stopped server's state folder holds, read without the game's own code.
class StateAudit {
public:
    /// Reads a copy, which leaves the recovery from a crash to the next server.
    explicit StateAudit(const std::filesystem::path& state);

    /// SQLite's verdict on the file.
    std::string integrity;
    /// Every coin, plus the price of everything that the fair's pedlar sold.
    std::int64_t wealth = 0;
    /// The ids of items and corpses that are in two places, or that will be given out again.
    std::vector<std::int64_t> doubled;
    std::map<std::string, std::string> titles;

private:
    void count_holder(const nlohmann::json& record);
    void count_item(const nlohmann::json& item);
    void count_id(std::int64_t id);

    std::int64_t next_id_ = 0;
    std::set<std::int64_t> ids_;
};

} // namespace ninefold::testing
