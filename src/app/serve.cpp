#include "console_log.hpp"
#include "folder_watch.hpp"
#include "game_service.hpp"
#include "restarter.hpp"
#include "server_platform.hpp"
#include "subcommands.hpp"

#include "ninefold/record/recorder.hpp"
#include "ninefold/store/store.hpp"

#include <fmt/core.h>
#include <malloc.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <random>

namespace ninefold::app {
namespace {

struct Capacity {
    std::size_t sessions;
    /// These include newcomers who are being told that the server is full.
    std::size_t connections;
};

/// Each connection takes a file descriptor, and the usual soft limit is 1,024.
Capacity raise_file_limit() {
    // Half is for turning newcomers away, and half for the database, the log and the data.
    constexpr rlim_t most_reserved = 64;
    rlimit files{};
    ::getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    ::setrlimit(RLIMIT_NOFILE, &files);
    const rlim_t reserved = std::min(most_reserved, files.rlim_max / 2);
    return {.sessions = files.rlim_max - reserved, .connections = files.rlim_max - (reserved / 2)};
}

/// Moving the heap's end waits for any thread that is mapping memory, as each password hash does.
/// So it moves seldom, in large steps, which cost nothing until they are used.
void steady_the_heap() {
    constexpr int step = 32 << 20;
    ::mallopt(M_TOP_PAD, step);
    ::mallopt(M_MMAP_THRESHOLD, step);
    ::mallopt(M_TRIM_THRESHOLD, 2 * step);
}

/// These would kill the process whenever the loop is not there to handle them, so they are blocked
/// until then, and through a restart. One that comes meanwhile waits. Threads inherit the block
/// from the one that starts them.
void block_signals(bool blocked) {
    sigset_t signals{};
    ::sigemptyset(&signals);
    for (const int signal : {SIGHUP, SIGINT, SIGTERM, SIGUSR2}) {
        ::sigaddset(&signals, signal);
    }
    ::pthread_sigmask(blocked ? SIG_BLOCK : SIG_UNBLOCK, &signals, nullptr);
}

/// A server, from its start or its restart to its end.
class Serving {
public:
    Serving(const ServeOptions& options, Program& program, const content::ServerSettings& settings)
        : options_(options), program_(program), log_(options.log), server_(limits_from(settings)),
          store_(
              options.state, log_, [this](Job job) { server_.post(std::move(job)); },
              program.inheritance ? store::Inspection::format_only : store::Inspection::whole),
          backups_(options.state, log_), ports_(server_, options, log_),
          platform_(server_, ports_, backups_, options.data) {}

    ~Serving() { platform_.finish_background(); }

    void begin(std::shared_ptr<const content::Catalogue> catalogue) {
        const std::uint64_t seed = options_.seed ? *options_.seed : std::random_device{}();
        dice_ = rules::SeededDice(seed);
        game_.emplace(std::move(catalogue), dice_, store_, store_.load_world(), log_, platform_);
        wire_up();
        log_.info(fmt::format("data in {}, state in {}, seed {}", options_.data.string(),
                              options_.state.string(), seed));
        ports_.open(game_->world().content().server, false);
        game_->advance({});
        game_->set_date(system_date());
        service_->end_turn(Load::idle);
        server_.carry_on({});
    }

    void resume(game::Snapshot& snapshot, const std::string& fault) {
        game_.emplace(snapshot, dice_, store_, log_, platform_);
        wire_up();
        server_.take_over(snapshot.archive, *service_);
        ports_.open(game_->world().content().server, true);
        game_->set_date(system_date());
        service_->after_turn();
        server_.carry_on(game_->world().now);
        game_->restart_ended(fault);
    }

    int run() {
        program_.settle_in();
        backups_.follow(game_->world().content().server.backups);
        while (true) {
            block_signals(false);
            server_.run(*service_);
            block_signals(true);
            if (!restarter_->is_ready()) {
                return status_;
            }
            restarter_->replace_process([this] {
                if (recorder_) {
                    recorder_->drain();
                }
                log_.drain();
            });
        }
    }

private:
    void wire_up() {
        game::Game& game = *game_;
        const Capacity capacity = raise_file_limit();
        game.sessions().limit_to(capacity.sessions);
        server_.limit_connections(capacity.connections);
        restarter_.emplace(program_, server_, game, log_);
        if (!options_.record.empty()) {
            recorder_.emplace(options_.record, options_.version, game, log_);
        }
        const std::time_t started =
            std::time(nullptr) - (game.world().now.time_since_epoch() / std::chrono::seconds{1});
        service_.emplace(game, ListingFacts{started, ports_}, log_).after_turn = [this] {
            restarter_->keep_up();
            return recorder_ ? recorder_->keep_up() : never;
        };

        const auto stop = [this] { save_and_stop(); };
        const auto restart = [this] { restarter_->begin(); };
        store_.on_outside_write([&game] { game.refresh_rights(); });
        platform_.on_stop(stop);
        platform_.on_restart(restart);
        server_.on_signal(SIGINT, stop);
        server_.on_signal(SIGTERM, stop);
        server_.on_signal(SIGUSR2, restart);
        server_.on_signal(SIGHUP, [&game] { game.reload(); });
    }

    void save_and_stop() {
        restarter_->abandon();
        server_.unpause();
        server_.stop_listening();
        game_->shut_down([this](bool saved) {
            status_ = saved ? success : failure;
            server_.stop();
        });
    }

    const ServeOptions& options_;
    Program& program_;
    ConsoleLog log_;
    net::Server server_;
    store::Store store_;
    store::BackupSchedule backups_;
    Ports ports_;
    ServerPlatform platform_;
    rules::SeededDice dice_{0};
    std::optional<game::Game> game_;
    std::optional<Restarter> restarter_;
    std::optional<record::Recorder> recorder_;
    std::optional<GameService> service_;
    int status_ = failure;
};

/// If anything goes wrong, the old program is run again before any connection can be closed.
void take_over(std::optional<Serving>& serving, const ServeOptions& options, Program& program) {
    try {
        game::Snapshot snapshot(program.inheritance->bytes);
        serving.emplace(options, program, snapshot.catalogue->server)
            .resume(snapshot, program.inheritance->fault);
    } catch (const std::exception& fault) {
        program.give_back(fmt::format("the new program failed after its trial: {}", fault.what()));
        throw;
    }
}

} // namespace

int serve(const ServeOptions& options) {
    block_signals(true);
    Program program(options.arguments);
    if (program.inheritance && program.inheritance->is_trial) {
        return try_taking_over(options, *program.inheritance);
    }

    // A closed log pipe or a limit on file size is a failed write, and must not end the game.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    steady_the_heap();
    ::umask(S_IRWXG | S_IRWXO); // The database holds password hashes.

    // The watch starts before the data is read, so that an edit during start-up is not missed.
    std::optional<FolderWatch> watch;
    if (options.watch) {
        watch.emplace(options.data, [] { ::kill(::getpid(), SIGHUP); });
    }

    std::optional<Serving> serving;
    if (program.inheritance) {
        take_over(serving, options, program);
    } else if (const auto catalogue = load_or_report(options.data)) {
        serving.emplace(options, program, catalogue->server).begin(catalogue);
    }
    return serving ? serving->run() : failure;
}

} // namespace ninefold::app
