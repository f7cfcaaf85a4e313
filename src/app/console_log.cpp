#include "console_log.hpp"

#include "ninefold/text/player_text.hpp"

#include <spdlog/async.h>
#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <stdio_ext.h>

#include <future>
#include <thread>

namespace ninefold::app {
namespace {

constexpr std::size_t most_waiting_entries = 4096;
constexpr std::size_t largest_log_file = std::size_t{10} * 1024 * 1024;
constexpr std::size_t old_log_files = 5;
constexpr std::chrono::seconds longest_wait_at_exit{2};

} // namespace

/// One place that the log goes to, with the thread that writes there.
class ConsoleLog::Destination {
public:
    explicit Destination(spdlog::sink_ptr sink)
        : thread_(std::make_shared<spdlog::details::thread_pool>(most_waiting_entries, 1)),
          logger_(std::make_shared<spdlog::async_logger>(
              "ninefold", std::move(sink), thread_,
              spdlog::async_overflow_policy::overrun_oldest)) {
        logger_->set_pattern("%Y-%m-%d %T %^%l%$: %v");
        logger_->flush_on(spdlog::level::info);
    }

    /// Destroying spdlog's thread waits until its queue is written, which may be never. So that
    /// is done on another thread, which the process can leave behind.
    ~Destination() {
        std::packaged_task<void()> finish(
            [thread = std::move(thread_)]() mutable { thread.reset(); });
        const std::future<void> finished = finish.get_future();
        std::thread(std::move(finish)).detach();
        finished.wait_for(longest_wait_at_exit);
    }

    void write(spdlog::level::level_enum level, std::string_view line) {
        logger_->log(level, line);
    }

    // Each flush follows the entries before it, so once one is taken they have been written.
    void drain() const {
        if (thread_->queue_size() > most_waiting_entries / 2) {
            return; // No one is reading it.
        }
        logger_->flush();
        for (int tries = 0; tries < 100 && thread_->queue_size() > 0; ++tries) {
            std::this_thread::sleep_for(std::chrono::milliseconds{1});
        }
    }

private:
    std::shared_ptr<spdlog::details::thread_pool> thread_;
    std::shared_ptr<spdlog::logger> logger_;
};

ConsoleLog::ConsoleLog(const std::filesystem::path& file) {
    // The C library flushes stdout at exit. With no buffer and no lock, that cannot wait behind a
    // write that is blocked. Only the log's own thread uses stdout.
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    ::__fsetlocking(stdout, FSETLOCKING_BYCALLER);
    destinations_.emplace_back(std::make_shared<spdlog::sinks::stdout_color_sink_st>());
    if (!file.empty()) {
        destinations_.emplace_back(std::make_shared<spdlog::sinks::rotating_file_sink_st>(
            file.string(), largest_log_file, old_log_files));
    }
}

ConsoleLog::~ConsoleLog() = default;

void ConsoleLog::drain() const {
    for (const Destination& destination : destinations_) {
        destination.drain();
    }
}

void ConsoleLog::write(spdlog::level::level_enum level, std::string_view line) {
    const text::PlayerText safe(line);
    for (Destination& destination : destinations_) {
        destination.write(level, safe.view());
    }
}

} // namespace ninefold::app
