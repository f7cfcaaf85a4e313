#pragma once

#include <sys/types.h>

#include <functional>
#include <vector>

namespace ninefold {

/// Does `work` in a copy of this process, which has only the calling thread, keeps only the `kept`
/// files open, and ignores the signals that are meant for the server. Its exit status is 1 if the
/// work throws. Throws `std::system_error`.
pid_t fork_child(std::vector<int> kept, const std::function<void()>& work);

/// Gives the status that `waitpid` does.
int wait_for(pid_t child);

/// As `fork_child`, for one that no one will wait for.
void run_detached(const std::vector<int>& kept, const std::function<void()>& work);

} // namespace ninefold
