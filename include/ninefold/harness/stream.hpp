#pragma once

#include <string>
#include <string_view>

namespace ninefold::harness {

/// The reading end of a pipe or socket. If awaited text never comes, the wait throws an error that
/// shows what came instead.
class Stream {
public:
    explicit Stream(int file) : file_(file) {}
    ~Stream();
    Stream(const Stream&) = delete;
    Stream& operator=(const Stream&) = delete;

    /// Waits for `text`, and gives everything unread up to the end of it.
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

    /// Gives false if the server did not take every byte, as happens once it has hung up.
    bool sends(std::string_view bytes);
    /// Sends the bytes over and over, up to `most` in all. Gives true if the server stopped reading
    /// before then.
    bool floods(std::string_view bytes, std::size_t most);
    void finishes_sending();
    /// Makes the connection end with a reset, as when a cable is pulled.
    void will_vanish();
};

} // namespace ninefold::harness
