#include "restarter.hpp"

#include "server_platform.hpp"

#include "ninefold/content/load.hpp"
#include "ninefold/core/child_process.hpp"
#include "ninefold/store/database.hpp"
#include "ninefold/text/words.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include <csignal>
#include <cstring>

namespace ninefold::app {
namespace {

constexpr unsigned longest_trial_seconds = 120;

std::string verdict_on(int status, const std::string& output) {
    constexpr std::size_t longest_told = 600;
    if (status == 0 && output.ends_with(trial_passed)) {
        return "";
    }
    std::string said(text::trimmed(std::string_view{output}.substr(0, longest_told)));
    std::ranges::replace(said, '\n', ' ');
    if (WIFSIGNALED(status)) {
        return fmt::format("the new program was ended by a signal ({}). {}",
                           ::strsignal(WTERMSIG(status)), said);
    }
    return said.empty() ? fmt::format("the new program ended with status {}, and did not say that "
                                      "it could take over",
                                      WEXITSTATUS(status))
                        : "the new program says: " + said;
}

std::shared_ptr<const content::Catalogue> load_or_refuse(const std::filesystem::path& data) {
    const content::Loaded loaded = content::load(data);
    if (!loaded.catalogue) {
        const auto first =
            std::ranges::min_element(loaded.diagnostics.listed, {}, &content::Diagnostic::severity);
        throw std::runtime_error(fmt::format("`ninefold check` finds {}, such as {}",
                                             content::tally(loaded.diagnostics),
                                             content::headline(*first)));
    }
    return loaded.catalogue;
}

/// What a game that is only being read needs around it.
struct Nowhere final : accounts::Storage, accounts::Log, game::Platform {
    void submit(Asked /*asked*/, AnyReply /*reply*/) override {}
    void info(std::string_view /*line*/) override {}
    void warn(std::string_view /*line*/) override {}
    void error(std::string_view /*line*/) override {}
    void in_background(Job /*work*/, Job /*then*/) override {}
    content::Loaded read_data(std::shared_ptr<Symbols> /*symbols*/) override { return {}; }
    void apply(const content::ServerSettings& /*settings*/) override {}
    void renew_certificate(const content::ServerSettings& /*settings*/) override {}
    void stop() override {}
    void replace_program() override {}
};

} // namespace

int try_taking_over(const ServeOptions& options, const Inheritance& inheritance) {
    game::Snapshot snapshot(inheritance.bytes);
    const auto on_disk = content::holds_only(options.data, *snapshot.catalogue->source)
                             ? snapshot.catalogue
                             : load_or_refuse(options.data);
    if (const auto& tls = on_disk->server.tls) {
        static_cast<void>(
            net::load_certificate(options.data / tls->certificate, options.data / tls->key));
    }
    const store::Database saves(options.state, store::Database::IfMissing::fail);

    rules::SeededDice dice(0);
    Nowhere nowhere;
    const game::Game game(snapshot, dice, nowhere, nowhere, nowhere);
    fmt::print("{}", trial_passed);
    return success;
}

void Restarter::begin() {
    if (stage_ == Stage::idle) {
        log_.info("trying the program on disk, for a restart");
        stage_ = Stage::wanted;
    }
}

void Restarter::keep_up() {
    if (stage_ == Stage::wanted && !game_.is_reading_data()) {
        start_trial();
    } else if (stage_ == Stage::freezing && game_.saver().is_failing()) {
        give_up("saves are failing");
    } else if (stage_ == Stage::freezing && game_.is_quiet()) {
        stage_ = Stage::ready;
        server_.pause();
    }
}

void Restarter::start_trial() {
    stage_ = Stage::on_trial;
    tried_ = program_.identity();
    try {
        const auto output = std::make_shared<UnnamedFile>();
        const pid_t child = fork_child({output->file()}, [&] {
            for (const int standard : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
                ::dup2(output->file(), standard);
            }
            ::alarm(longest_trial_seconds);
            [[maybe_unused]] const int niceness = ::nice(10);
            try {
                const UnnamedFile snapshot;
                ArchiveWriter archive;
                game_.write_snapshot(archive);
                write_all(snapshot.file(), archive.take());
                program_.run(snapshot, {}, true);
            } catch (const std::system_error& fault) {
                write_all(STDERR_FILENO, fault.what());
                throw;
            }
        });
        waiter_ = std::jthread([this, child, output](const std::stop_token& stop) {
            siginfo_t ended{};
            {
                const std::stop_callback cut_short(stop, [child] { ::kill(child, SIGKILL); });
                ::waitid(P_PID, static_cast<id_t>(child), &ended, WEXITED | WNOWAIT);
            }
            const int status = wait_for(child);
            server_.post([this, fault = verdict_on(status, output->read())] { end_trial(fault); });
        });
    } catch (const std::system_error& fault) {
        give_up(fault.what());
    }
}

void Restarter::end_trial(const std::string& fault) {
    if (stage_ != Stage::on_trial) {
        return;
    }
    if (!fault.empty()) {
        return give_up(fault);
    }
    server_.hold_newcomers([this] {
        if (stage_ == Stage::on_trial) {
            stage_ = Stage::freezing;
            game_.freeze();
        }
    });
}

void Restarter::replace_process(const std::function<void()>& just_before) {
    // The last reads may have set off more work, such as a save for a link that dropped.
    if (!game_.is_quiet()) {
        stage_ = Stage::freezing;
        return server_.unpause();
    }
    try {
        if (program_.identity() != tried_) {
            throw std::runtime_error("the program on disk changed while it was being tried");
        }
        const UnnamedFile snapshot;
        ArchiveWriter archive;
        game_.write_snapshot(archive);
        const std::vector<int> kept = server_.hand_over(archive);
        write_all(snapshot.file(), archive.take());
        log_.info("handing over to the program on disk");
        just_before();
        program_.run(snapshot, kept, false);
    } catch (const std::runtime_error& fault) {
        give_up(fault.what());
    }
}

void Restarter::give_up(const std::string& fault) {
    if (std::exchange(stage_, Stage::idle) != Stage::on_trial) {
        server_.carry_on(game_.world().now);
        game_.set_date(system_date());
    }
    game_.restart_ended(fault);
    server_.post([] {}); // So that there is a turn to deliver the news in.
}

} // namespace ninefold::app
