#pragma once

#include "ninefold/accounts/log.hpp"

#include <spdlog/fwd.h>

#include <filesystem>
#include <memory>

namespace spdlog::details {
class thread_pool;
}

namespace ninefold::app {

/// Writes to stdout from a thread of its own, so a stalled terminal cannot hold up a round.
/// Control characters are removed, so one entry is always one line.
class ConsoleLog final : public accounts::Log {
public:
    /// Unless `file` is empty, entries go there too, and it rotates.
    explicit ConsoleLog(const std::filesystem::path& file);
    ~ConsoleLog() override;

    void info(std::string_view line) override;
    void warn(std::string_view line) override;
    void error(std::string_view line) override;

private:
    std::shared_ptr<spdlog::details::thread_pool> thread_;
    std::shared_ptr<spdlog::logger> logger_;
};

} // namespace ninefold::app
