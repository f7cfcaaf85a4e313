#include "console_log.hpp"
#include "game_service.hpp"
#include "server_platform.hpp"
#include "subcommands.hpp"

#include "ninefold/store/folder_watch.hpp"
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

/// Each player takes a file descriptor, and the usual soft limit is 1,024.
/// Gives how many connections there is then room for.
std::size_t raise_file_limit() {
    // For the database, the log, reading the data, and telling newcomers that the server is full.
    constexpr rlim_t reserved = 64;
    rlimit files{};
    ::getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    ::setrlimit(RLIMIT_NOFILE, &files);
    return files.rlim_max - std::min(reserved, files.rlim_max / 2);
}

/// Moving the heap's end waits for any thread that is mapping memory, as each password hash does.
/// So it moves seldom, in large steps, which cost nothing until they are used.
void steady_the_heap() {
    constexpr int step = 32 << 20;
    ::mallopt(M_TOP_PAD, step);
    ::mallopt(M_MMAP_THRESHOLD, step);
    ::mallopt(M_TRIM_THRESHOLD, 2 * step);
}

/// SIGHUP would kill the process whenever the loop is not there to handle it, so it is blocked
/// until then. One that comes meanwhile waits. Threads inherit the block from the one that starts
/// them.
void block_sighup(bool blocked) {
    sigset_t signals{};
    ::sigemptyset(&signals);
    ::sigaddset(&signals, SIGHUP);
    ::pthread_sigmask(blocked ? SIG_BLOCK : SIG_UNBLOCK, &signals, nullptr);
}

} // namespace

int serve(const ServeOptions& options) {
    block_sighup(true);
    // A closed log pipe or a limit on file size is a failed write, and must not end the game.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    // The watch starts before the data is read, so that an edit during start-up is not missed.
    std::optional<store::FolderWatch> watch;
    if (options.watch) {
        watch.emplace(options.data, [] { ::kill(::getpid(), SIGHUP); });
    }
    auto catalogue = load_or_report(options.data);
    if (!catalogue) {
        return failure;
    }
    const std::size_t most_connections = raise_file_limit();
    steady_the_heap();
    ::umask(S_IRWXG | S_IRWXO); // The database holds password hashes.

    ConsoleLog log(options.log);
    net::Server server(limits_from(catalogue->server));
    store::Store store(options.state, log, [&](Job job) { server.post(std::move(job)); });
    const std::uint64_t seed = options.seed ? *options.seed : std::random_device{}();
    rules::SeededDice dice(seed);
    Ports ports(server, options, log);
    ServerPlatform platform(server, ports, options.data);
    game::Game game(std::move(catalogue), dice, store, store.load_world(), log, platform);
    game.sessions().limit_to(most_connections);
    store.on_outside_write([&] { game.refresh_rights(); });

    int status = failure;
    const auto save_and_stop = [&] {
        server.stop_listening();
        game.shut_down([&](bool saved) {
            status = saved ? success : failure;
            server.stop();
        });
    };
    server.on_signal(SIGINT, save_and_stop);
    server.on_signal(SIGTERM, save_and_stop);
    platform.on_stop(save_and_stop);
    server.on_signal(SIGHUP, [&] { game.reload(); });

    log.info(fmt::format("data in {}, state in {}, seed {}", options.data.string(),
                         options.state.string(), seed));
    ports.open(game.world().content().server);
    GameService service(game, {std::time(nullptr), ports}, log);
    block_sighup(false);
    server.run(service);
    block_sighup(true);
    platform.finish_background();
    return status;
}

} // namespace ninefold::app
