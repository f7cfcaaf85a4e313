#pragma once

#include <asio/ip/tcp.hpp>
#include <openssl/ssl.h>
#include <zlib.h>

#include <array>
#include <memory>
#include <string>

namespace ninefold::bench {

/// How a player connects. All but the first take GMCP.
enum class Link : std::uint8_t { plain, compressed, tls, browser };

inline constexpr std::array links{Link::plain, Link::compressed, Link::tls, Link::browser};

struct Ports {
    int plain = 0;
    int tls = 0;
    int web = 0;
};

/// Telnet's IAC SB COMPRESS2 IAC SE.
inline constexpr std::string_view compression_starts = "\xff\xfa\x56\xff\xf0";

/// A client's end of a link, between lines and the bytes that carry them.
class Wire {
public:
    explicit Wire(Link link);
    ~Wire();

    Wire(const Wire&) = delete;
    Wire& operator=(const Wire&) = delete;

    /// Connects and negotiates, and waits for as long as that takes.
    void open(asio::ip::tcp::socket& stream, const Ports& ports);

    [[nodiscard]] std::string encode(std::string_view line);

    /// What the server gave to zlib or TLS. A browser's frames are left as they are.
    [[nodiscard]] std::string decode(std::string_view bytes);

    /// The opening of a TLS handshake, which is what costs a server its work.
    [[nodiscard]] static std::string client_hello();

private:
    std::string take_encrypted();
    std::string inflated(std::string_view bytes);

    Link link_;
    std::unique_ptr<SSL, decltype(&SSL_free)> tls_{nullptr, SSL_free};
    z_stream inflater_{};
    bool is_inflating_ = false;
};

} // namespace ninefold::bench
