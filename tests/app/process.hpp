#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>
#include <vector>

namespace ninefold::testing {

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
    int file() const { return file_; }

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
    void finishes_sending();
};

/// The real `ninefold` program, with its stdout and stderr as one stream.
class Program : public Stream {
public:
    explicit Program(const std::vector<std::string>& arguments) : Program(spawn(arguments)) {}
    ~Program();

    /// Waits for a server to start, and gives its port.
    int port();
    void signal(int number) const;
    /// Waits for the end. A program that a signal ended gives minus its number.
    int exit_status();

private:
    struct Child {
        pid_t id;
        int output;
    };

    explicit Program(Child child) : Stream(child.output), id_(child.id) {}
    static Child spawn(const std::vector<std::string>& arguments);

    pid_t id_;
};

} // namespace ninefold::testing
