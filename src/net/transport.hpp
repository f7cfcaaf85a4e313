#pragma once

#include "tls.hpp"

#include "ninefold/core/fields.hpp"

#include <asio/generic/stream_protocol.hpp>

#include <array>

namespace ninefold::net {

using Stream = asio::generic::stream_protocol::socket;

/// For taking on a socket that is open already.
inline const asio::generic::stream_protocol any_protocol{AF_UNSPEC, 0};

/// Carries one connection's bytes, through TLS if it has that. It knows nothing of what they mean.
class Transport : public std::enable_shared_from_this<Transport> {
public:
    /// None of these is called before a call to the transport has returned.
    class User {
    public:
        virtual ~User() = default;
        /// A read is over. It may have added to `input`, or found its end.
        virtual void on_input() = 0;
        /// What had to wait has all been written.
        virtual void on_written() = 0;
        virtual void on_broken() = 0;
    };

    Transport(Stream stream, std::string peer);

    void serve(std::weak_ptr<User> user) { user_ = std::move(user); }

    /// Starts a read, unless one is under way or there is no more to come.
    void read();
    [[nodiscard]] bool is_reading() const { return reading_; }

    /// Takes the bytes. The kernel nearly always has room for them all, and then nothing waits.
    void write(std::string& bytes);
    [[nodiscard]] std::size_t backlog() const { return unsent_.size(); }

    /// Tells the client that nothing follows what has been written.
    void end_output();
    void close();

    /// From now on, and for what is in `input`. The handshake is done.
    void encrypt_with(std::unique_ptr<Tls> tls);
    [[nodiscard]] bool is_encrypted() const { return tls_ != nullptr; }

    /// Gives another transport the TLS session and whatever waits to be written.
    void pass_session_to(Transport& other);

    /// Carries on, unencrypted, over another stream, whose far end has taken the session over.
    void divert_to(Stream stream);

    [[nodiscard]] int file() { return stream_.native_handle(); }

    /// Writes what a restart has left waiting.
    void send_unsent();

    NINEFOLD_SOME_FIELDS(address, input, input_over, unsent_)

    std::string address;
    /// Whoever uses these bytes removes them.
    std::string input;
    bool input_over = false;

private:
    void on_read(const std::error_code& error, std::size_t count);
    void decrypt(std::string_view received);
    void tell_user(void (User::*news)());

    Stream stream_;
    std::weak_ptr<User> user_;
    std::unique_ptr<Tls> tls_;
    /// Kept, since freeing it just after a fork would copy its pages while the players wait.
    std::unique_ptr<Tls> passed_on_;
    std::string unsent_;
    bool reading_ = false;
    bool waiting_to_write_ = false;
    bool output_over_ = false;
    bool broken_ = false;
    std::array<char, 512> buffer_{};
};

} // namespace ninefold::net
