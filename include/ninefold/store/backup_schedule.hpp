#pragma once

#include "ninefold/accounts/log.hpp"
#include "ninefold/content/server_settings.hpp"

#include <condition_variable>
#include <filesystem>
#include <mutex>
#include <thread>

namespace ninefold::store {

/// Takes backups of a state folder on a thread of its own, and keeps the last few. It goes by the
/// names of those that are there, so a restart neither skips one nor adds one.
class BackupSchedule {
public:
    BackupSchedule(std::filesystem::path state, accounts::Log& log)
        : state_(std::move(state)), log_(log) {}

    /// With none, no more are taken.
    void follow(const std::optional<content::BackupSettings>& settings);

private:
    /// Gives how long to wait before looking again.
    Duration back_up_if_due(const content::BackupSettings& settings);

    std::filesystem::path state_;
    accounts::Log& log_;
    std::optional<content::BackupSettings> settings_;
    std::jthread thread_;
};

} // namespace ninefold::store
