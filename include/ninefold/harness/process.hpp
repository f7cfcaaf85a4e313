#pragma once

#include <spawn.h>
#include <sys/types.h>

#include <string>
#include <string_view>
#include <vector>

namespace ninefold::harness {

/// The reading end of a pipe or socket. A wait that can never end throws, and shows what came.
class Stream {
public:
    explicit Stream(int file) : file_(file) {}
    ~Stream();
    Stream(const Stream&) = delete;
    Stream& operator=(const Stream&) = delete;

    /// Gives everything up to and including `text`.
    std::string until(std::string_view text);
    std::string until_closed();

protected:
    [[nodiscard]] int file() const { return file_; }

private:
    bool read_more();

    int file_;
    std::string unread_;
};

/// A client on the loopback address.
class Client : public Stream {
public:
    explicit Client(int port);

    /// False once the server has hung up.
    bool sends(std::string_view bytes);
    /// Sends the bytes over and over, up to `most` in all. True if the server stopped taking them.
    bool floods(std::string_view bytes, std::size_t most);
    void finishes_sending();
    /// Makes the connection end with a reset, as when a cable is pulled.
    void will_vanish();
};

/// A program that is running, with its stdout and stderr as one stream.
class Program : public Stream {
public:
    /// Runs `command`, with `arguments` after its own.
    Program(const std::vector<std::string>& arguments, const std::vector<std::string>& command)
        : Program(spawn(command, arguments)) {}
    ~Program();

    /// Waits for a server to start, and gives its port.
    int port();
    [[nodiscard]] pid_t id() const { return id_; }
    void signal(int number) const;
    /// Waits for the end. A program that a signal ended gives minus its number.
    int exit_status();

protected:
    struct Child {
        pid_t id;
        int output;
    };

    explicit Program(Child child) : Stream(child.output), id_(child.id) {}
    /// Runs `words` and destroys `files`.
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

    /// With Enter after it.
    void types(const std::string& line);

private:
    [[nodiscard]] static Child open(const std::vector<std::string>& words);
};

} // namespace ninefold::harness
