#include "ninefold/harness/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <stdexcept>
#include <utility>

namespace ninefold::harness {

pid_t Program::launch(std::vector<std::string> words, posix_spawn_file_actions_t& files,
                      short flags) {
    std::vector<char*> argv(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) {
        argv[i] = words[i].data();
    }
    posix_spawnattr_t attributes{};
    ::posix_spawnattr_init(&attributes);
    ::posix_spawnattr_setflags(&attributes, flags);
    pid_t id = 0;
    const int error = ::posix_spawnp(&id, argv[0], &files, &attributes, argv.data(), environ);
    ::posix_spawnattr_destroy(&attributes);
    ::posix_spawn_file_actions_destroy(&files);
    if (error != 0) {
        throw std::runtime_error("cannot run " + words[0]);
    }
    return id;
}

Program::Child Program::spawn(std::vector<std::string> words,
                              const std::vector<std::string>& arguments) {
    words.insert(words.end(), arguments.begin(), arguments.end());
    std::array<int, 2> pipe{};
    if (::pipe2(pipe.data(), O_CLOEXEC) != 0) {
        throw std::runtime_error("cannot make a pipe");
    }
    const Stream writing_end(pipe[1]);
    posix_spawn_file_actions_t files{};
    ::posix_spawn_file_actions_init(&files);
    ::posix_spawn_file_actions_adddup2(&files, pipe[1], STDOUT_FILENO);
    ::posix_spawn_file_actions_adddup2(&files, pipe[1], STDERR_FILENO);
    return {launch(std::move(words), files), pipe[0]};
}

Program::Child Console::open(const std::vector<std::string>& words) {
    const winsize size{.ws_row = 12, .ws_col = 60};
    std::array<char, 64> name{};
    const int keyboard = ::posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    if (::unlockpt(keyboard) != 0 || ::ptsname_r(keyboard, name.data(), name.size()) != 0 ||
        ::ioctl(keyboard, TIOCSWINSZ, &size) != 0) {
        throw std::runtime_error("cannot make a terminal");
    }
    posix_spawn_file_actions_t files{};
    ::posix_spawn_file_actions_init(&files);
    ::posix_spawn_file_actions_addopen(&files, STDIN_FILENO, name.data(), O_RDWR, 0);
    ::posix_spawn_file_actions_adddup2(&files, STDIN_FILENO, STDOUT_FILENO);
    ::posix_spawn_file_actions_adddup2(&files, STDIN_FILENO, STDERR_FILENO);
    return {launch(words, files, POSIX_SPAWN_SETSID), keyboard};
}

void Console::types(const std::string& line) {
    const std::string keys = line + '\r';
    if (::write(file(), keys.data(), keys.size()) != std::ssize(keys)) {
        throw std::runtime_error("cannot type " + line);
    }
}

Program::~Program() {
    if (id_ != 0) {
        signal(SIGKILL);
        ::waitpid(id_, nullptr, 0);
    }
}

int Program::port() {
    until("listening on 127.0.0.1:");
    return std::stoi(until("\n"));
}

void Program::signal(int number) const {
    // To `kill`, an id of 0 would mean the whole process group.
    if (id_ != 0) {
        ::kill(id_, number);
    }
}

int Program::exit_status() {
    if (id_ == 0) {
        throw std::logic_error("its status has been taken already");
    }
    int status = 0;
    ::waitpid(std::exchange(id_, 0), &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

} // namespace ninefold::harness
