#include "game_service.hpp"

#include "metrics.hpp"
#include "web_page.hpp"

#include <fmt/core.h>

#include <bit>

namespace ninefold::app {
namespace {

text::Terminal terminal_of(const net::Profile& profile) {
    text::Terminal terminal{.colour = profile.colours != net::Colours::none,
                            .screen_reader = profile.screen_reader};
    if (profile.colours == net::Colours::indexed) {
        terminal.palette = text::Palette::indexed;
    } else if (profile.colours == net::Colours::true_colour) {
        terminal.palette = text::Palette::true_colour;
    }
    if (profile.wraps) {
        terminal.width = 0;
    } else if (profile.width > 0) {
        terminal.width = std::max<std::size_t>(profile.width, view::narrowest_terminal);
    }
    if (profile.height > 0) {
        terminal.height = std::max<std::size_t>(profile.height, view::shortest_terminal);
    }
    return terminal;
}

static_assert(net::console_address == accounts::console_address);

class Player final : public net::Client, accounts::Link {
public:
    Player(net::Connection& connection, game::Game& game, const ListingFacts& facts,
           accounts::Log& log, Handle<accounts::Session> earlier = {})
        : connection_(connection), game_(game), facts_(facts), log_(log),
          session_(earlier ? earlier : game.open(*this)) {
        if (earlier) {
            game.sessions().rejoin(earlier, *this);
        }
    }

    [[nodiscard]] std::uint64_t number() const override {
        return std::bit_cast<std::uint64_t>(session_);
    }

    void lines_arrived() override { game_.serve(session_); }
    [[nodiscard]] net::Listing listing() const override { return listing_of(game_, facts_); }

    void ended(net::Ending why) override {
        if (why == net::Ending::stopped_reading) {
            log_.warn(fmt::format("cut off {}, which stopped reading", address()));
        }
        game_.lost(session_);
    }

private:
    std::optional<accounts::TypedLine> take_line() override {
        auto line = connection_.take_line();
        if (!line) {
            return std::nullopt;
        }
        return accounts::TypedLine{std::move(line->bytes), line->too_long, line->arrived,
                                   line->is_gmcp};
    }

    [[nodiscard]] const std::string& address() const override { return connection_.address(); }
    [[nodiscard]] text::Terminal terminal() const override {
        return terminal_of(connection_.profile());
    }
    [[nodiscard]] bool speaks_gmcp() const override { return connection_.profile().gmcp; }
    void send_gmcp(std::string_view message) override { connection_.send_gmcp(message); }
    void send(std::string_view text) override { connection_.send(text); }
    void prompt(std::string_view text) override { connection_.prompt(text); }
    void hide_input(bool hidden) override { connection_.hide_input(hidden); }
    void close() override { connection_.close(); }

    net::Connection& connection_;
    game::Game& game_;
    const ListingFacts& facts_;
    accounts::Log& log_;
    Handle<accounts::Session> session_;
};

} // namespace

std::unique_ptr<net::Client> GameService::accept(net::Connection& connection) {
    return std::make_unique<Player>(connection, game_, facts_, log_);
}

void GameService::accept_failed(std::string_view reason) {
    log_.error(fmt::format("cannot accept a connection: {}", reason));
}

std::unique_ptr<net::Client> GameService::rejoin(net::Connection& connection,
                                                 std::uint64_t number) {
    return std::make_unique<Player>(connection, game_, facts_, log_,
                                    std::bit_cast<Handle<accounts::Session>>(number));
}

net::Response GameService::answer(net::Protocol port, const net::Request& request) {
    if (port == net::Protocol::web) {
        return page_file(request.path);
    }
    return request.path == "/metrics"
               ? net::Response{.type = "text/plain; version=0.0.4; charset=utf-8",
                               .body = metrics_of(game_)}
               : net::refusal(404);
}

Instant GameService::end_turn(Load load) {
    const Instant next = game_.settle(load);
    return std::min(next, after_turn());
}

void GameService::refused(std::string_view kind, const std::string& address) {
    ++game_.sessions().refusals[std::string(kind)];
    // Anyone can cause these, and must not be able to fill the log.
    if (refusals_logged_.allow(game_.world().now, {1, std::chrono::seconds{10}, 10})) {
        log_.warn(fmt::format("refused a connection from {}: {}", address, kind));
    }
}

} // namespace ninefold::app
