#include "ninefold/core/child_process.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <system_error>

// glibc holds its allocator's locks across a fork, so that the child never finds one held by a
// thread that it lacks. g++ 12's ASan does not, so its locks are held here. Only its static library
// lets them be reached.
#if defined(__SANITIZE_ADDRESS__) && !defined(__clang__) && __GNUC__ < 13
#include <pthread.h>

namespace __lsan {
void LockAllocator();
void UnlockAllocator();
} // namespace __lsan

namespace __sanitizer {
void StackDepotLockAll();
void StackDepotUnlockAll();
} // namespace __sanitizer

[[gnu::constructor]] static void make_asan_safe_to_fork() {
    using namespace __lsan;
    using namespace __sanitizer;
    ::pthread_atfork(LockAllocator, UnlockAllocator, UnlockAllocator);
    ::pthread_atfork(StackDepotLockAll, StackDepotUnlockAll, StackDepotUnlockAll);
}
#endif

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
