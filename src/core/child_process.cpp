#include "ninefold/core/child_process.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <system_error>

namespace ninefold {
namespace {

void close_all_but(std::vector<int>& kept) {
    std::ranges::sort(kept);
    int first = 0;
    for (const int file : kept) {
        if (first < file) {
            ::close_range(static_cast<unsigned>(first), static_cast<unsigned>(file - 1), 0);
        }
        first = file + 1;
    }
    ::closefrom(first);
}

pid_t fork_to(const std::function<void()>& work) {
    const pid_t child = ::fork();
    if (child < 0) {
        throw std::system_error(errno, std::generic_category(), "cannot start a process");
    }
    if (child == 0) {
        // No destructor may run here: what they would close and flush is the parent's.
        try {
            work();
        } catch (const std::exception&) {
            ::_exit(1);
        }
        ::_exit(0);
    }
    return child;
}

} // namespace

pid_t fork_child(std::vector<int> kept, const std::function<void()>& work) {
    return fork_to([&] {
        for (const int signal : {SIGHUP, SIGINT, SIGTERM, SIGUSR2}) {
            std::signal(signal, SIG_IGN);
        }
        close_all_but(kept);
        work();
    });
}

int wait_for(pid_t child) {
    int status = 0;
    while (::waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    return status;
}

void run_detached(const std::vector<int>& kept, const std::function<void()>& work) {
    if (wait_for(fork_child(kept, [&] { fork_to(work); })) != 0) {
        throw std::system_error(EAGAIN, std::generic_category(), "cannot start a process");
    }
}

} // namespace ninefold
