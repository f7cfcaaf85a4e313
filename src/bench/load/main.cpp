// Puts the same load on Ninefold and on a bare server, and compares them. scripts/bench runs it.

#include "bare_server.hpp"
#include "report.hpp"

#include <fmt/core.h>
#include <sys/resource.h>

#include <algorithm>
#include <cstdio>

namespace ninefold::bench {
namespace {

int run(const std::vector<std::string>& words) {
    rlimit files{};
    ::getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    ::setrlimit(RLIMIT_NOFILE, &files);

    if (words.size() == mix.size() + 2 && words[0] == "bare") {
        AnswerSizes sizes{};
        std::transform(words.begin() + 2, words.end(), sizes.begin(),
                       [](const std::string& size) { return std::stoul(size); });
        serve_bare(sizes, std::stod(words[1]));
        return 0;
    }
    if (words.size() != 4 && (words.size() != 5 || words[4] != "--one-core")) {
        fmt::print(stderr,
                   "usage: ninefold_bench_load PROGRAM DATA PLAYERS SECONDS [--one-core]\n");
        return 2;
    }
    const Setup setup{words[0], words[1], std::chrono::seconds{std::stoi(words[3])},
                      words.size() == 5 ? WorkerCore::beside_the_game
                                        : WorkerCore::beside_the_load};
    const int players = std::stoi(words[2]);
    const Trial tenth = try_ninefold(setup, players / 10, Extent::usual_load);
    const Trial full = try_ninefold(setup, players, Extent::everything);
    const Period bare = try_bare(setup, players, full.war.seen.answers, 0).peace;
    const Answers& in_peace = full.peace.seen.answers;
    const Trial sociable = try_bare(setup, players, in_peace, in_peace.writes_per_command() - 1);
    return report(full, tenth, bare, sociable) ? 0 : 1;
}

} // namespace
} // namespace ninefold::bench

int main(int argc, char** argv) {
    try {
        return ninefold::bench::run({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        std::fprintf(stderr, "error: %s\n", error.what());
        return 1;
    }
}
