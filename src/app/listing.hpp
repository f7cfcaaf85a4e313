#pragma once

#include "tls_port.hpp"

#include "ninefold/game/game.hpp"

#include <ctime>

namespace ninefold::app {

/// What a listing needs to know that the game does not.
struct ListingFacts {
    std::time_t started = 0;
    std::uint16_t port = 0;
    const TlsPort& tls;
};

/// MSSP's answer to a site that lists games.
net::Listing listing_of(game::Game& game, const ListingFacts& facts);

} // namespace ninefold::app
