#include "game_service.hpp"

#include <fmt/core.h>

namespace ninefold::app {
namespace {

class Player final : public net::Client, accounts::Link {
public:
    Player(net::Connection& connection, accounts::Sessions& sessions, accounts::Log& log)
        : connection_(connection), sessions_(sessions), log_(log), session_(sessions.open(*this)) {}

    void lines_arrived() override { sessions_.serve(session_); }

    void ended(net::Ending why) override {
        if (why == net::Ending::stopped_reading) {
            log_.warn(fmt::format("cut off {}, which stopped reading", address()));
        }
        sessions_.lost(session_);
    }

private:
    std::optional<accounts::TypedLine> take_line() override {
        auto line = connection_.take_line();
        if (!line) {
            return std::nullopt;
        }
        return accounts::TypedLine{std::move(line->bytes), line->too_long, line->arrived};
    }

    const std::string& address() const override { return connection_.address(); }
    void send(std::string_view text) override { connection_.send(text); }
    void prompt(std::string_view text) override { connection_.prompt(text); }
    void hide_input(bool hidden) override { connection_.hide_input(hidden); }
    void close() override { connection_.close(); }

    net::Connection& connection_;
    accounts::Sessions& sessions_;
    accounts::Log& log_;
    Handle<accounts::Session> session_;
};

} // namespace

std::unique_ptr<net::Client> GameService::accept(net::Connection& connection) {
    return std::make_unique<Player>(connection, game_.sessions(), log_);
}

void GameService::accept_failed(std::string_view reason) {
    log_.error(fmt::format("cannot accept a connection: {}", reason));
}

} // namespace ninefold::app
