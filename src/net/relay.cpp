#include "relay.hpp"

#include "ninefold/core/child_process.hpp"

#include <asio/io_context.hpp>
#include <asio/local/connect_pair.hpp>
#include <asio/local/stream_protocol.hpp>
#include <asio/steady_timer.hpp>
#include <sys/prctl.h>

#include <deque>

namespace ninefold::net {
namespace {

/// Passes on what one transport reads to another. It reads no more until that has been written, so
/// the server still sees a client that has stopped reading.
class RelayEnd final : public Transport::User {
public:
    RelayEnd(asio::io_context& io, int file)
        : transport(std::make_shared<Transport>(Stream(io, any_protocol, file), "")), goodbye_(io) {
    }

    void on_input() override {
        other->transport->write(transport->input);
        if (transport->input_over) {
            other->transport->end_output();
        }
        if (other->transport->backlog() == 0) {
            transport->read();
        }
        if (transport->input_over && is_server) {
            goodbye_.expires_after(std::chrono::seconds{1});
            goodbye_.async_wait([this](const std::error_code&) { on_broken(); });
        }
    }

    void on_written() override { other->transport->read(); }

    void on_broken() override {
        transport->close();
        other->transport->close();
    }

    std::shared_ptr<Transport> transport;
    RelayEnd* other = nullptr;
    bool is_server = false;

private:
    asio::steady_timer goodbye_;
};

void run_relay(std::span<Transport* const> encrypted, std::span<const int> far_ends) {
    ::prctl(PR_SET_NAME, "ninefold-relay");
    asio::io_context io{1};
    std::vector<std::shared_ptr<RelayEnd>> ends;
    for (std::size_t i = 0; i < encrypted.size(); ++i) {
        const auto client = std::make_shared<RelayEnd>(io, encrypted[i]->file());
        const auto server = std::make_shared<RelayEnd>(io, far_ends[i]);
        client->other = server.get();
        server->other = client.get();
        server->is_server = true;
        encrypted[i]->pass_session_to(*client->transport);
        for (const auto& end : {client, server}) {
            end->transport->serve(end);
            end->on_input();
            ends.push_back(end);
        }
    }
    io.run();
}

} // namespace

void leave_to_relay(asio::io_context& io, std::span<Transport* const> encrypted) {
    if (encrypted.empty()) {
        return;
    }
    using LocalStream = asio::local::stream_protocol::socket;
    struct Pair {
        explicit Pair(asio::io_context& io) : near(io), far(io) {}
        LocalStream near;
        LocalStream far;
    };
    std::deque<Pair> pairs;
    std::vector<int> far_ends;
    std::vector<int> kept;
    for (Transport* transport : encrypted) {
        auto& [near, far] = pairs.emplace_back(io);
        asio::local::connect_pair(near, far);
        far_ends.push_back(far.native_handle());
        kept.insert(kept.end(), {far.native_handle(), transport->file()});
    }

    run_detached(kept, [&] { run_relay(encrypted, far_ends); });
    for (std::size_t i = 0; i < encrypted.size(); ++i) {
        ::close(pairs[i].far.release());
        encrypted[i]->divert_to(std::move(pairs[i].near));
    }
}

} // namespace ninefold::net
