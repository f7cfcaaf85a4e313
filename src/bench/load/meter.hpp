#pragma once

#include "ninefold/harness/process.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace ninefold::bench {

/// Where a server's other threads run. Its main thread and the load each have a core.
enum class WorkerCore : std::uint8_t { beside_the_load, beside_the_game };

/// A server in a process of its own, and what the kernel says that it has used.
/// The thread that starts it moves to the load's core, and stays there.
class MeteredServer {
public:
    MeteredServer(const std::string& program, const std::vector<std::string>& arguments,
                  WorkerCore workers);

    [[nodiscard]] int port() const { return port_; }

    /// The port at the end of the line of its log that has these words.
    [[nodiscard]] int port_after(std::string_view words);
    /// Lets its main thread, and so whatever that starts, use both cores.
    void unpin() const;

    [[nodiscard]] double resident_kib() const;
    // Both in microseconds.
    [[nodiscard]] double main_thread_cpu() const;
    [[nodiscard]] double whole_process_cpu() const;

private:
    [[nodiscard]] double figure_in_proc(std::string_view file, int position) const;

    harness::Program program_;
    std::string log_;
    int port_;
};

} // namespace ninefold::bench
