#include "meter.hpp"

#include <fmt/core.h>
#include <sched.h>
#include <unistd.h>

#include <ctime>
#include <fstream>
#include <stdexcept>

namespace ninefold::bench {
namespace {

std::vector<int> usable_cores() {
    cpu_set_t allowed{};
    ::sched_getaffinity(0, sizeof allowed, &allowed);
    std::vector<int> cores;
    for (int core = 0; core < CPU_SETSIZE; ++core) {
        if (CPU_ISSET(core, &allowed)) {
            cores.push_back(core);
        }
    }
    if (cores.size() < 2) {
        throw std::runtime_error("it takes two cores: one for the server, and one for the load");
    }
    return cores;
}

constexpr std::size_t game_core = 0;
constexpr std::size_t load_core = 1;
constexpr pid_t this_thread = 0;

void move_to_cores(pid_t thread, std::initializer_list<std::size_t> which) {
    static const std::vector<int> cores = usable_cores();
    cpu_set_t chosen{};
    for (const std::size_t core : which) {
        CPU_SET(cores.at(core), &chosen);
    }
    ::sched_setaffinity(thread, sizeof chosen, &chosen);
}

/// A child and its threads keep the core that its parent was on.
harness::Program start_on(std::size_t core, const std::string& program,
                          const std::vector<std::string>& arguments) {
    move_to_cores(this_thread, {core});
    return harness::Program(arguments, {program});
}

} // namespace

MeteredServer::MeteredServer(const std::string& program, const std::vector<std::string>& arguments,
                             WorkerCore workers)
    : program_(start_on(workers == WorkerCore::beside_the_game ? game_core : load_core, program,
                        arguments)),
      port_(port_after("listening on")) {
    move_to_cores(program_.id(), {game_core});
    move_to_cores(this_thread, {load_core});
}

double MeteredServer::figure_in_proc(std::string_view file, int position) const {
    std::ifstream figures(fmt::format("/proc/{}/{}", program_.id(), file));
    double figure = 0;
    for (int read = 0; read <= position; ++read) {
        if (!(figures >> figure)) {
            throw std::runtime_error(fmt::format("cannot read the server's {}", file));
        }
    }
    return figure;
}

double MeteredServer::resident_kib() const {
    return figure_in_proc("statm", 1) * static_cast<double>(::sysconf(_SC_PAGESIZE)) / 1024;
}

double MeteredServer::main_thread_cpu() const {
    return figure_in_proc("schedstat", 0) / 1e3;
}

double MeteredServer::whole_process_cpu() const {
    clockid_t clock = 0;
    timespec used{};
    ::clock_getcpuclockid(program_.id(), &clock);
    ::clock_gettime(clock, &used);
    return static_cast<double>(used.tv_sec) * 1e6 + static_cast<double>(used.tv_nsec) / 1e3;
}

int MeteredServer::port_after(std::string_view words) {
    while (log_.find(words) == std::string::npos) {
        log_ += program_.until("\n");
    }
    return std::stoi(log_.substr(log_.rfind(':', log_.find('\n', log_.find(words))) + 1));
}

void MeteredServer::unpin() const {
    move_to_cores(program_.id(), {game_core, load_core});
}

} // namespace ninefold::bench
