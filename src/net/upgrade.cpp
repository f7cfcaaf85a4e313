#include "ninefold/net/upgrade.hpp"

#include "capitals.hpp"

#include "ninefold/core/address.hpp"

#include <fmt/format.h>
#include <openssl/evp.h>
#include <openssl/sha.h>

#include <algorithm>
#include <array>
#include <ranges>

namespace ninefold::net {
namespace {

std::vector<std::string_view> comma_separated(std::string_view list) {
    std::vector<std::string_view> each;
    for (std::size_t at = 0; (at = list.find_first_not_of(", \t", at)) != std::string_view::npos;
         at += each.back().size()) {
        each.push_back(list.substr(at, list.find_first_of(", \t", at) - at));
    }
    return each;
}

/// One spelling for an origin or a host, with or without its usual port.
std::string site_name(std::string_view site) {
    for (const std::string_view ending : {"/", ":80", ":443"}) {
        site.remove_suffix(site.ends_with(ending) ? ending.size() : 0);
    }
    return in_capitals(site);
}

bool is_welcome(const Request& request, std::span<const std::string> origins) {
    const std::string origin = site_name(request.header("ORIGIN"));
    const std::string host = site_name(request.header("HOST"));
    return !request.headers.contains("ORIGIN") || origin == "HTTP://" + host ||
           origin == "HTTPS://" + host || std::ranges::count(origins, origin, site_name) > 0;
}

/// RFC 6455, section 4.2.2.
std::string proof_of(std::string_view key) {
    const std::string salted = std::string(key) + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
    std::array<unsigned char, SHA_DIGEST_LENGTH> digest{};
    SHA1(reinterpret_cast<const unsigned char*>(salted.data()), salted.size(), digest.data());
    std::array<unsigned char, 32> encoded{};
    return {encoded.data(),
            encoded.data() + EVP_EncodeBlock(encoded.data(), digest.data(), digest.size())};
}

} // namespace

std::variant<Upgrade, Response> judge_upgrade(const Request& request,
                                              std::span<const std::string> origins) {
    constexpr std::array<std::string_view, 2> known{"gmcp.mudstandards.org",
                                                    "telnet.mudstandards.org"};
    constexpr std::size_t key_length = 24;
    const std::string_view key = request.header("SEC-WEBSOCKET-KEY");
    if (!request.upgrades || request.method != "GET" ||
        in_capitals(request.header("UPGRADE")) != "WEBSOCKET" || key.size() != key_length) {
        return refusal(400, "This address is for a WebSocket.");
    }
    if (request.header("SEC-WEBSOCKET-VERSION") != "13") {
        return Response{.status = 426, .more_headers = "Sec-WebSocket-Version: 13\r\n"};
    }
    if (!is_welcome(request, origins)) {
        return refusal(403,
                       "That page is another site's, and is not among this server's web.origins.");
    }

    const std::vector<std::string_view> offered =
        comma_separated(request.header("SEC-WEBSOCKET-PROTOCOL"));
    const auto chosen = std::ranges::find_first_of(offered, known);
    if (!offered.empty() && chosen == offered.end()) {
        return refusal(400, fmt::format("The subprotocols are {} and {}.", known[0], known[1]));
    }
    const bool is_telnet = !offered.empty() && *chosen == known[1];
    return Upgrade{
        is_telnet ? WebSocket::Subprotocol::telnet : WebSocket::Subprotocol::gmcp,
        fmt::format(
            "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            "Sec-WebSocket-Accept: {}\r\n{}\r\n",
            proof_of(key),
            offered.empty() ? "" : fmt::format("Sec-WebSocket-Protocol: {}\r\n", *chosen))};
}

std::optional<std::string> forwarded_address(const Request& request, const std::string& peer,
                                             std::span<const std::string> proxies) {
    std::string address = peer;
    std::vector<std::string_view> hops = comma_separated(request.header("X-FORWARDED-FOR"));
    for (; !hops.empty() && is_listed(address, proxies); hops.pop_back()) {
        const std::optional<AddressRange> hop = AddressRange::parse(hops.back());
        if (!hop || !hop->is_one_address()) {
            return std::nullopt;
        }
        address = hop->text();
    }
    return address;
}

} // namespace ninefold::net
