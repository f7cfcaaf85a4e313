#pragma once

#include "listing.hpp"

#include "ninefold/game/game.hpp"
#include "ninefold/net/connection.hpp"

namespace ninefold::app {

/// Joins the network, which knows nothing of the game, to the game, which does no I/O.
class GameService final : public net::Service {
public:
    GameService(game::Game& game, const ListingFacts& facts, accounts::Log& log)
        : game_(game), facts_(facts), log_(log) {}

    void begin_turn(Instant now) override { game_.advance(now); }
    std::unique_ptr<net::Client> accept(net::Connection& connection) override;
    Instant end_turn(Load load) override;
    void accept_failed(std::string_view reason) override;
    std::unique_ptr<net::Client> rejoin(net::Connection& connection, std::uint64_t number) override;
    net::Response answer(net::Protocol port, const net::Request& request) override;
    void refused(std::string_view kind, const std::string& address) override;

    /// Whatever else is done between turns. It gives when it next needs one.
    std::function<Instant()> after_turn = [] { return never; };

private:
    game::Game& game_;
    ListingFacts facts_;
    accounts::Log& log_;
    Throttle refusals_logged_;
};

} // namespace ninefold::app
