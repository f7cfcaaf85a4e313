#pragma once

#include "ninefold/harness/stream.hpp"

#include <spawn.h>
#include <sys/types.h>

#include <string>
#include <vector>

namespace ninefold::harness {

/// A program that is running, with its stdout and stderr as one stream.
class Program : public Stream {
public:
    /// Runs `command`, which is a program and its first arguments, with `arguments` added to it.
    Program(const std::vector<std::string>& arguments, const std::vector<std::string>& command)
        : Program(spawn(command, arguments)) {}
    ~Program();

    /// Waits for a server to start, and gives its port.
    int port();
    [[nodiscard]] pid_t id() const { return id_; }
    void signal(int number) const;
    /// Waits for the program to end. If a signal ended it, this gives minus the signal's number.
    int exit_status();

protected:
    struct Child {
        pid_t id;
        int output;
    };

    explicit Program(Child child) : Stream(child.output), id_(child.id) {}
    /// Starts the command line in `words` with the redirections in `files`, which it then destroys.
    static pid_t launch(std::vector<std::string> words, posix_spawn_file_actions_t& files,
                        short flags = 0);

private:
    [[nodiscard]] static Child spawn(std::vector<std::string> words,
                                     const std::vector<std::string>& arguments);

    pid_t id_;
};

/// Another program on a terminal of its own, 60 columns by 12 lines, as a player would run it.
class Console : public Program {
public:
    explicit Console(const std::vector<std::string>& words) : Program(open(words)) {}

    /// Types the line, and presses Enter.
    void types(const std::string& line);

private:
    [[nodiscard]] static Child open(const std::vector<std::string>& words);
};

} // namespace ninefold::harness
