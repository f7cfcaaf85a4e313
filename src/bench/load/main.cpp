// Puts the same load on Ninefold and on a bare server, and compares them. scripts/bench runs it.

#include "bare_server.hpp"
#include "report.hpp"

#include "ninefold/core/archive_reader.hpp"

#include <fmt/core.h>
#include <sys/resource.h>

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <sstream>

namespace ninefold::bench {
namespace {

int run(std::vector<std::string> words) {
    rlimit files{};
    ::getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    ::setrlimit(RLIMIT_NOFILE, &files);

    if (words.size() == 2 && words[0] == "bare") {
        std::ostringstream bytes;
        bytes << std::ifstream(words[1] + "/samples").rdbuf();
        const std::string written = bytes.str();
        serve_bare(ArchiveReader(written).take<Samples>(), words[1]);
        return 0;
    }
    const auto has = [&](std::string_view option) { return std::erase(words, option) > 0; };
    const bool is_quick = has("--no-upsets");
    Setup setup{.workers =
                    has("--one-core") ? WorkerCore::beside_the_game : WorkerCore::beside_the_load,
                .load = has("--plain") ? Load::plain : Load::real,
                .records = has("--record")};
    if (constexpr std::string_view only = "--upset=";
        !words.empty() && words.back().starts_with(only)) {
        setup.upset = words.back().substr(only.size());
        words.pop_back();
    }
    if (words.size() != 4) {
        fmt::print(stderr, "usage: ninefold_bench_load PROGRAM DATA PLAYERS SECONDS [--plain] "
                           "[--record] [--no-upsets] [--one-core] [--upset=WORD]\n");
        return 2;
    }
    setup.program = words[0];
    setup.data = words[1];
    setup.length = std::chrono::seconds{std::stoi(words[3])};
    const int players = std::stoi(words[2]);
    const Trial ours =
        try_ninefold(setup, players, is_quick ? Extent::usual_load : Extent::everything);
    return report(ours, try_bare(setup, players, ours), setup.load) ? 0 : 1;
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
