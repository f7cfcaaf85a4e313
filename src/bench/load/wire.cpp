#include "wire.hpp"

#include <asio/read_until.hpp>
#include <asio/write.hpp>

namespace ninefold::bench {
namespace {

constexpr std::string_view do_gmcp = "\xff\xfd\xc9";
constexpr std::string_view do_compress = "\xff\xfd\x56";
constexpr std::string_view upgrade =
    "GET /ws HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";
constexpr std::string_view page_supports =
    R"(Core.Supports.Set ["Char.Vitals", "Char.Status", "Char.Effects", )"
    R"("Char.Party", "Room", "Comm", "View"])";

using Block = std::array<char, 16384>;

/// For a payload of under 126 bytes. Its mask is zero.
std::string frame(bool is_text, std::string_view payload) {
    return std::string{
        is_text ? '\x81' : '\x82', static_cast<char>(0x80 | payload.size()), 0, 0, 0, 0}
        .append(payload);
}

} // namespace

Wire::Wire(Link link) : link_(link) {
    static SSL_CTX* const context = SSL_CTX_new(TLS_client_method());
    if (link == Link::tls) {
        tls_.reset(SSL_new(context));
        SSL_set_bio(tls_.get(), BIO_new(BIO_s_mem()), BIO_new(BIO_s_mem()));
        SSL_set_connect_state(tls_.get());
    } else if (link == Link::compressed) {
        inflateInit2(&inflater_, 0);
    }
}

Wire::~Wire() {
    inflateEnd(&inflater_);
}

void Wire::open(asio::ip::tcp::socket& stream, const Ports& ports) {
    const int port = link_ == Link::tls       ? ports.tls
                     : link_ == Link::browser ? ports.web
                                              : ports.plain;
    stream.connect({asio::ip::address_v4::loopback(), static_cast<std::uint16_t>(port)});
    stream.set_option(asio::ip::tcp::no_delay(true));
    const auto send = [&](std::string_view bytes) { asio::write(stream, asio::buffer(bytes)); };
    if (link_ == Link::compressed) {
        send(std::string(do_gmcp).append(do_compress));
    } else if (link_ == Link::browser) {
        send(upgrade);
        std::string answer;
        asio::read_until(stream, asio::dynamic_buffer(answer), "\r\n\r\n");
        send(frame(true, page_supports));
    } else if (link_ == Link::tls) {
        for (Block block{}; SSL_do_handshake(tls_.get()) != 1;) {
            send(take_encrypted());
            const std::size_t count = stream.read_some(asio::buffer(block));
            BIO_write(SSL_get_rbio(tls_.get()), block.data(), static_cast<int>(count));
        }
        send(encode(do_gmcp));
    }
}

std::string Wire::encode(std::string_view line) {
    if (link_ == Link::tls) {
        SSL_write(tls_.get(), line.data(), static_cast<int>(line.size()));
        return take_encrypted();
    }
    return link_ == Link::browser ? frame(false, line) : std::string(line);
}

std::string Wire::decode(std::string_view bytes) {
    if (link_ == Link::compressed) {
        return inflated(bytes);
    }
    if (link_ != Link::tls) {
        return std::string(bytes);
    }
    BIO_write(SSL_get_rbio(tls_.get()), bytes.data(), static_cast<int>(bytes.size()));
    std::string text;
    Block block; // NOLINT(*-member-init): zeroing it would slow every read.
    for (int count = 0; (count = SSL_read(tls_.get(), block.data(), block.size())) > 0;) {
        text.append(block.data(), static_cast<std::size_t>(count));
    }
    return text;
}

std::string Wire::client_hello() {
    Wire wire(Link::tls);
    SSL_do_handshake(wire.tls_.get());
    return wire.take_encrypted();
}

std::string Wire::take_encrypted() {
    BIO* written = SSL_get_wbio(tls_.get());
    std::string bytes(BIO_ctrl_pending(written), '\0');
    BIO_read(written, bytes.data(), static_cast<int>(bytes.size()));
    return bytes;
}

std::string Wire::inflated(std::string_view bytes) {
    if (!is_inflating_) {
        const std::size_t start = bytes.find(compression_starts);
        is_inflating_ = start != std::string_view::npos;
        if (!is_inflating_) {
            return std::string(bytes);
        }
        bytes.remove_prefix(start + compression_starts.size());
    }
    std::string input(bytes);
    inflater_.next_in = reinterpret_cast<Bytef*>(input.data());
    inflater_.avail_in = static_cast<uInt>(input.size());
    std::string text;
    Block block; // NOLINT(*-member-init): zeroing it would slow every read.
    do {
        inflater_.next_out = reinterpret_cast<Bytef*>(block.data());
        inflater_.avail_out = block.size();
        if (const int status = inflate(&inflater_, Z_SYNC_FLUSH);
            status < 0 && status != Z_BUF_ERROR) {
            throw std::runtime_error("a player's compressed stream is broken");
        }
        text.append(block.data(), block.size() - inflater_.avail_out);
    } while (inflater_.avail_out == 0);
    return text;
}

} // namespace ninefold::bench
