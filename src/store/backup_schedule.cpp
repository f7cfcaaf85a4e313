#include "ninefold/store/backup_schedule.hpp"

#include "state_files.hpp"

#include "ninefold/core/date.hpp"
#include "ninefold/store/database.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace ninefold::store {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view backup_prefix = "ninefold-";

/// Only folders that are named as the schedule names them are ever counted, or removed.
std::map<Date, fs::path> backups_in(const fs::path& folder) {
    std::map<Date, fs::path> found;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        const std::string name = entry.path().filename();
        if (const auto date = name.starts_with(backup_prefix)
                                  ? date_from(name.substr(backup_prefix.size()))
                                  : std::nullopt) {
            found[*date] = entry.path();
        }
    }
    return found;
}

} // namespace

void BackupSchedule::follow(const std::optional<content::BackupSettings>& settings) {
    if (std::exchange(settings_, settings) == settings) {
        return;
    }
    // The last thread may be in the middle of a copy, so the new one waits for it, and the caller
    // does not.
    thread_.request_stop();
    thread_ = std::jthread(
        [this, settings, last = std::move(thread_)](const std::stop_token& stop) mutable {
            last = {};
            std::mutex mutex;
            std::unique_lock lock(mutex);
            std::condition_variable_any alarm;
            while (settings && !stop.stop_requested()) {
                alarm.wait_for(lock, stop, back_up_if_due(*settings), [] { return false; });
            }
        });
}

Duration BackupSchedule::back_up_if_due(const content::BackupSettings& settings) {
    const fs::path folder = state_ / settings.folder;
    try {
        create_private_folder(folder);
        std::map<Date, fs::path> backups = backups_in(folder);
        const Date now = system_date() / 1000 * 1000;
        if (const Duration left{
                backups.empty() ? 0 : backups.rbegin()->first + settings.every.count() - now};
            left > Duration{} && left <= settings.every) {
            return left;
        }

        const fs::path partial = folder / "ninefold.part";
        const std::string stamp = to_the_millisecond(now);
        fs::remove_all(partial);
        Database(state_, Database::IfMissing::fail).copy_to(partial);
        fs::rename(partial, backups[now] = folder / fmt::format("{}{}", backup_prefix,
                                                                stamp.substr(0, stamp.find('.'))));
        log_.info("backed up to " + backups[now].string());
        for (; std::ssize(backups) > settings.keep; backups.erase(backups.begin())) {
            fs::remove_all(backups.begin()->second);
        }
        return settings.every;
    } catch (const std::runtime_error& fault) {
        log_.error(fmt::format("cannot take a backup: {}", fault.what()));
        return std::min<Duration>(settings.every, std::chrono::minutes{10});
    }
}

} // namespace ninefold::store
