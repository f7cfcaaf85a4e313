#pragma once

#include "ninefold/accounts/log.hpp"

#include <spdlog/common.h>

#include <filesystem>
#include <list>

namespace ninefold::app {

/// Writes the log to stdout, and to a file if one is named. Each has its own thread and queue, so
/// one that is blocked holds up neither the game nor the other.
/// Control characters are removed, so one entry is always one line.
class ConsoleLog final : public accounts::Log {
public:
    /// Unless `file` is empty, entries go there too, and it rotates.
    explicit ConsoleLog(const std::filesystem::path& file);
    ~ConsoleLog() override;

    /// Gives what has been logged a moment to be written, for a process that is about to be
    /// replaced.
    void drain() const;

    void info(std::string_view line) override { write(spdlog::level::info, line); }
    void warn(std::string_view line) override { write(spdlog::level::warn, line); }
    void error(std::string_view line) override { write(spdlog::level::err, line); }

private:
    class Destination;

    void write(spdlog::level::level_enum level, std::string_view line);

    std::list<Destination> destinations_;
};

} // namespace ninefold::app
