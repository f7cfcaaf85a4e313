#include "listing.hpp"

namespace ninefold::app {

net::Listing listing_of(game::Game& game, const ListingFacts& facts) {
    const content::Catalogue& content = game.world().content();
    const content::Listing& given = content.server.listing;
    const std::optional<std::uint16_t> tls = facts.ports.tls();
    const std::string tls_port = tls ? std::to_string(*tls) : "";
    net::Listing listing{
        {"NAME", content.game.name},
        {"PLAYERS", std::to_string(game.sessions().connected_players())},
        {"UPTIME", std::to_string(facts.started)},
        {"HOSTNAME", given.hostname},
        {"PORT", std::to_string(facts.ports.plain())},
        {"SSL", tls_port},
        {"TLS", tls_port},
        {"CONTACT", given.contact},
        {"WEBSITE", given.website},
        {"LANGUAGE", given.language},
        {"GENRE", given.genre},
        {"STATUS", given.status},
        {"CODEBASE", "Ninefold"},
        {"FAMILY", "Custom"},
        {"CRAWL DELAY", "-1"},
        {"AREAS", std::to_string(content.areas.size())},
        {"ROOMS", std::to_string(content.rooms.size())},
        {"CLASSES", std::to_string(content.classes.size())},
        {"RACES", std::to_string(content.races.size())},
        {"LEVELS", std::to_string(content.game.figures.progress.max_level)},
        {"CHARSET", "UTF-8"},
    };
    for (const char* feature :
         {"ANSI", "UTF-8", "XTERM 256 COLORS", "XTERM TRUE COLORS", "GMCP", "MCCP"}) {
        listing.emplace_back(feature, "1");
    }
    std::erase_if(listing, [](const auto& field) { return field.second.empty(); });
    return listing;
}

} // namespace ninefold::app
