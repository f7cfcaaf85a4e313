#include "bare_server.hpp"

#include "../../net/tls.hpp"

#include "ninefold/core/random.hpp"
#include "ninefold/net/certificate.hpp"
#include "ninefold/net/compressor.hpp"

#include <asio/io_context.hpp>
#include <asio/post.hpp>
#include <asio/steady_timer.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <optional>

namespace ninefold::bench {
namespace {

class BareConnection;

struct Stage {
    Samples samples;
    std::shared_ptr<net::Certificate> certificate;
    std::vector<BareConnection*> everyone;
    double news_owed = 0;
    Random random{1};
    std::array<char, 4096> block{};
};

class BareConnection {
public:
    BareConnection(asio::ip::tcp::socket stream, Stage& stage)
        : stream_(std::move(stream)), beat_(stream_.get_executor()), stage_(stage) {
        stream_.set_option(asio::ip::tcp::no_delay(true));
        stream_.non_blocking(true);
        stage.everyone.push_back(this);
        await_input();
    }

private:
    void await_input() {
        stream_.async_wait(asio::socket_base::wait_read, [this](std::error_code error) {
            const std::size_t count = stream_.read_some(asio::buffer(stage_.block), error);
            if (!error) {
                take({stage_.block.data(), count});
            }
            if (!error || error == asio::error::would_block) {
                await_input();
            }
        });
    }

    /// A link's first byte tells which it is.
    void open(char first) {
        link_ = first == '\x16'   ? Link::tls
                : first == '\xff' ? Link::compressed
                : first == 'G'    ? Link::browser
                                  : Link::plain;
        if (link_ == Link::tls) {
            tls_.emplace(*stage_.certificate);
        } else if (link_ != Link::plain) {
            put(link_ == Link::browser ? "HTTP/1.1 101 Switching Protocols\r\n\r\n"
                                       : compression_starts);
        }
    }

    void take(std::string_view bytes) {
        if (!std::exchange(is_open_, true)) {
            open(bytes.front());
            if (link_ == Link::browser) {
                return;
            }
        }
        std::string line;
        if (tls_) {
            std::string wire;
            tls_->decrypt(bytes, line, wire); // The first calls make the handshake.
            put(wire);
            bytes = line;
        }
        if (bytes.ends_with('\n')) {
            answer(bytes);
        }
    }

    void answer(std::string_view line) {
        const auto has = [&](std::string_view words) {
            return line.find(words) != std::string_view::npos;
        };
        if (has(gossip)) {
            return spread_gossip(0);
        }
        if (has(attack)) {
            beat_.expires_at(std::chrono::steady_clock::now());
            return await_round();
        }
        write(
            static_cast<std::size_t>(std::ranges::find_if(mix, has, &Command::line) - mix.begin()) %
            mix.size());
        for (stage_.news_owed += stage_.samples.news_per_command; stage_.news_owed >= 1;
             --stage_.news_owed) {
            stage_.everyone[stage_.random.next() % stage_.everyone.size()]->write(Samples::news);
        }
    }

    /// A few in each turn, so that it holds nothing else up.
    void spread_gossip(std::size_t next) {
        const std::size_t end = std::min(next + 4, stage_.everyone.size());
        for (; next < end; ++next) {
            stage_.everyone[next]->write(Samples::gossip);
        }
        if (end < stage_.everyone.size()) {
            asio::post(stream_.get_executor(), [this, end] { spread_gossip(end); });
        }
    }

    void await_round() {
        beat_.async_wait([this](const std::error_code&) {
            write(Samples::round);
            beat_.expires_at(beat_.expiry() + round_period);
            await_round();
        });
    }

    void write(std::size_t sort) {
        const std::vector<std::string>& texts = stage_.samples.of(link_, sort);
        if (texts.empty() && sort < mix.size()) {
            throw std::runtime_error("the run was too short to have an answer to every command");
        }
        if (texts.empty() || !is_open_) {
            return;
        }
        const std::string& text = texts[stage_.random.next() % texts.size()];
        std::string wire;
        if (tls_) {
            tls_->encrypt(text, wire);
        } else if (link_ == Link::compressed) {
            compressor_.add(text, wire);
        }
        put(tls_ || link_ == Link::compressed ? wire : text);
    }

    void put(std::string_view bytes) {
        std::error_code gone;
        if (!bytes.empty()) {
            stream_.write_some(asio::buffer(bytes), gone);
        }
    }

    asio::ip::tcp::socket stream_;
    asio::steady_timer beat_;
    Stage& stage_;
    bool is_open_ = false;
    Link link_ = Link::plain;
    std::optional<net::Tls> tls_;
    net::Compressor compressor_;
};

} // namespace

void serve_bare(Samples samples, const std::filesystem::path& folder) {
    Stage stage{std::move(samples), net::load_certificate(folder / "cert.pem", folder / "key.pem")};
    asio::io_context io(1);
    asio::ip::tcp::acceptor acceptor(io, {asio::ip::address_v4::loopback(), 0});
    fmt::print("listening on 127.0.0.1:{}\n", acceptor.local_endpoint().port());
    std::fflush(stdout);
    std::deque<BareConnection> connections;
    const std::function<void(std::error_code, asio::ip::tcp::socket)> accepted =
        [&](std::error_code error, asio::ip::tcp::socket stream) {
            if (error) {
                throw std::system_error(error, "accept");
            }
            connections.emplace_back(std::move(stream), stage);
            acceptor.async_accept(accepted);
        };
    acceptor.async_accept(accepted);
    io.run();
}

} // namespace ninefold::bench
