#pragma once

#include "ports.hpp"

#include "ninefold/core/workers.hpp"
#include "ninefold/game/platform.hpp"
#include "ninefold/net/server.hpp"
#include "ninefold/store/backup_schedule.hpp"

#include <filesystem>

namespace ninefold::app {

[[nodiscard]] net::Limits limits_from(const content::ServerSettings& settings);

/// The real process, as the game sees it.
class ServerPlatform final : public game::Platform {
public:
    ServerPlatform(net::Server& server, Ports& ports, store::BackupSchedule& backups,
                   std::filesystem::path data)
        : server_(server), ports_(ports), backups_(backups), data_(std::move(data)) {}

    void on_stop(Job action) { stop_ = std::move(action); }
    void on_restart(Job action) { restart_ = std::move(action); }
    /// Waits for the job under way, which may be reading the game's data.
    void finish_background() { background_.stop(); }

    void in_background(Job work, Job then) override;
    content::Loaded read_data(std::shared_ptr<Symbols> symbols) override;
    bool still_holds(const content::DataFiles& source) override;
    void apply(const content::ServerSettings& settings) override;
    void renew_certificate(const content::ServerSettings& settings) override {
        ports_.renew(settings);
    }
    void stop() override { server_.post(stop_); }
    void replace_program() override { server_.post(restart_); }

private:
    net::Server& server_;
    Ports& ports_;
    store::BackupSchedule& backups_;
    std::filesystem::path data_;
    Job stop_;
    Job restart_;
    Workers background_{1};
};

} // namespace ninefold::app
