#include "ninefold/harness/process.hpp"

#include <arpa/inet.h>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <stdexcept>
#include <utility>

namespace ninefold::harness {
namespace {

/// A read gives up after this long. Even on a busy machine, only a program that has hung is so
/// slow.
constexpr int patience_ms = 60'000;

} // namespace

Stream::~Stream() {
    ::close(file_);
}

bool Stream::read_more() {
    pollfd wanted{.fd = file_, .events = POLLIN};
    if (::poll(&wanted, 1, patience_ms) != 1) {
        throw std::runtime_error("nothing more came after:\n" + unread_);
    }
    std::array<char, 4096> bytes{};
    const auto count = ::read(file_, bytes.data(), bytes.size());
    if (count > 0) {
        unread_.append(bytes.data(), static_cast<std::size_t>(count));
    }
    return count > 0;
}

std::string Stream::until(std::string_view text) {
    while (unread_.find(text) == std::string::npos) {
        if (!read_more()) {
            throw std::runtime_error("closed before \"" + std::string(text) + "\":\n" + unread_);
        }
    }
    std::string taken = unread_.substr(0, unread_.find(text) + text.size());
    unread_.erase(0, taken.size());
    return taken;
}

std::string Stream::until_closed() {
    while (read_more()) {
    }
    return std::exchange(unread_, {});
}

Client::Client(int port) : Stream(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    const sockaddr_in server{.sin_family = AF_INET,
                             .sin_port = htons(static_cast<std::uint16_t>(port)),
                             .sin_addr = {htonl(INADDR_LOOPBACK)}};
    if (::connect(file(), reinterpret_cast<const sockaddr*>(&server), sizeof server) != 0) {
        throw std::runtime_error("cannot connect");
    }
}

bool Client::sends(std::string_view bytes) {
    return ::send(file(), bytes.data(), bytes.size(), MSG_NOSIGNAL) == std::ssize(bytes);
}

bool Client::floods(std::string_view bytes, std::size_t most) {
    const timeval stall{.tv_usec = 300'000};
    ::setsockopt(file(), SOL_SOCKET, SO_SNDTIMEO, &stall, sizeof stall);
    for (std::size_t sent = 0; sent < most; sent += bytes.size()) {
        if (!sends(bytes)) {
            return true;
        }
    }
    return false;
}

void Client::will_vanish() {
    const linger at_once{.l_onoff = 1, .l_linger = 0};
    ::setsockopt(file(), SOL_SOCKET, SO_LINGER, &at_once, sizeof at_once);
}

void Client::finishes_sending() {
    ::shutdown(file(), SHUT_WR);
}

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
        exit_status();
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
    int status = 0;
    ::waitpid(std::exchange(id_, 0), &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

} // namespace ninefold::harness
