#include "console_log.hpp"

#include "ninefold/text/player_text.hpp"

#include <spdlog/async.h>
#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/sinks/stdout_color_sinks.h>

namespace ninefold::app {
namespace {

constexpr std::size_t most_waiting_entries = 4096;
constexpr std::size_t largest_log_file = std::size_t{10} * 1024 * 1024;
constexpr std::size_t old_log_files = 5;

} // namespace

ConsoleLog::ConsoleLog(const std::filesystem::path& file)
    : thread_(std::make_shared<spdlog::details::thread_pool>(most_waiting_entries, 1)),
      logger_(std::make_shared<spdlog::async_logger>(
          "ninefold", std::make_shared<spdlog::sinks::stdout_color_sink_mt>(), thread_,
          spdlog::async_overflow_policy::overrun_oldest)) {
    if (!file.empty()) {
        logger_->sinks().push_back(std::make_shared<spdlog::sinks::rotating_file_sink_mt>(
            file.string(), largest_log_file, old_log_files));
        logger_->flush_on(spdlog::level::info);
    }
    logger_->set_pattern("%Y-%m-%d %T %^%l%$: %v");
}

// The thread writes what is left and ends before the logger goes.
ConsoleLog::~ConsoleLog() {
    thread_.reset();
}

void ConsoleLog::info(std::string_view line) {
    logger_->log(spdlog::level::info, text::PlayerText(line).view());
}

void ConsoleLog::warn(std::string_view line) {
    logger_->log(spdlog::level::warn, text::PlayerText(line).view());
}

void ConsoleLog::error(std::string_view line) {
    logger_->log(spdlog::level::err, text::PlayerText(line).view());
}

} // namespace ninefold::app
