#pragma once

#include "subcommands.hpp"

#include "ninefold/core/unnamed_file.hpp"

#include <sys/stat.h>

namespace ninefold::app {

// How one program runs the next. It has the same command line, and finds in its environment the
// number of a file that holds the game's snapshot, and after that the connections.

/// What a program finds if it was started by a restart.
struct Inheritance {
    std::string bytes;
    /// It is only to say whether it could take over.
    bool is_trial = false;
    /// Set when this is the old program again, because the new one failed after all.
    std::string fault;
};

/// What a trial prints, and nothing else, if all is well.
inline constexpr std::string_view trial_passed = "ready to take over\n";

/// The program as it is on disk, which may not be the one that is running.
class Program {
public:
    /// Takes what a restart has left in the environment, so it must come before any other thread.
    explicit Program(char** arguments);

    std::optional<Inheritance> inheritance;

    /// Tells one file at the program's path from another.
    [[nodiscard]] std::string identity() const;

    /// Replaces this process, leaving open only the standard files and `kept`. Throws
    /// `std::system_error` if it can't.
    [[noreturn]] void run(const UnnamedFile& snapshot, std::vector<int> kept, bool as_trial) const;

    /// Goes back to the program that this one has just replaced. It returns if there is none.
    void give_back(const std::string& fault);

    /// There will be no going back.
    void settle_in();

private:
    char** arguments_;
    std::string path_;
    std::optional<UnnamedFile> inherited_;
    /// The old program's own file, which may no longer be on disk.
    std::optional<UnnamedFile> previous_;
    std::vector<std::string> previous_arguments_;
};

} // namespace ninefold::app
