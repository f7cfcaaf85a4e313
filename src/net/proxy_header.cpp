#include "ninefold/net/proxy_header.hpp"

#include "ninefold/core/address.hpp"

#include <sstream>

namespace ninefold::net {
namespace {

constexpr std::string_view first_signature = "PROXY ";
constexpr std::string_view second_signature{"\r\n\r\n\0\r\nQUIT\n", 12};

/// `PROXY TCP4 SOURCE DESTINATION PORT PORT`, and CR LF.
ProxyHeader parse_line(std::string_view bytes) {
    constexpr std::size_t longest = 107;
    const std::size_t end = bytes.substr(0, longest).find("\r\n");
    if (end == std::string_view::npos) {
        return {.is_malformed = bytes.size() >= longest};
    }

    std::istringstream words{std::string(bytes.substr(0, end).substr(first_signature.size()))};
    std::string family;
    std::string source;
    std::string destination;
    std::uint16_t port = 0;
    words >> family >> source >> destination >> port >> port;
    if (family == "UNKNOWN") {
        return {.size = end + 2};
    }
    const std::optional<AddressRange> address = AddressRange::parse(source);
    if (words.fail() || !words.eof() || (family != "TCP4" && family != "TCP6") || !address ||
        !address->is_one_address() || !AddressRange::parse(destination)) {
        return {.is_malformed = true};
    }
    return {.size = end + 2, .address = address->text()};
}

/// The signature, a command, a family, a length, and then that many bytes, the source first.
ProxyHeader parse_block(std::string_view bytes) {
    constexpr std::size_t fixed = 16;
    constexpr std::size_t longest = 4096;
    constexpr unsigned local = 0x20;
    constexpr unsigned proxied = 0x21;
    constexpr unsigned tcp4 = 0x11;
    constexpr unsigned tcp6 = 0x21;
    if (bytes.size() < fixed) {
        return {};
    }

    const auto at = [&](std::size_t place) -> std::size_t {
        return static_cast<unsigned char>(bytes[place]);
    };
    const std::size_t size = fixed + (256 * at(14)) + at(15);
    const bool has_address = at(12) == proxied && (at(13) == tcp4 || at(13) == tcp6);
    const std::size_t address_size = at(13) == tcp4 ? 4 : 16;
    if ((at(12) != local && at(12) != proxied) || size > longest ||
        (has_address && size < fixed + (2 * address_size) + 4)) {
        return {.is_malformed = true};
    }
    if (bytes.size() < size) {
        return {};
    }
    return {.size = size,
            .address = has_address
                           ? AddressRange::from_bytes(bytes.substr(fixed, address_size)).text()
                           : ""};
}

} // namespace

ProxyHeader parse_proxy_header(std::string_view bytes) {
    if (bytes.starts_with(first_signature)) {
        return parse_line(bytes);
    }
    if (bytes.starts_with(second_signature)) {
        return parse_block(bytes);
    }
    return {.is_malformed =
                !first_signature.starts_with(bytes) && !second_signature.starts_with(bytes)};
}

} // namespace ninefold::net
