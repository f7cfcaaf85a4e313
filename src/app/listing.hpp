#pragma once

#include "ports.hpp"

#include "ninefold/game/game.hpp"

#include <ctime>

namespace ninefold::app {

/// What a listing needs to know that the game does not.
struct ListingFacts {
    std::time_t started = 0;
    const Ports& ports;
};

/// MSSP's answer to a site that lists games.
net::Listing listing_of(game::Game& game, const ListingFacts& facts);

} // namespace ninefold::app
