#pragma once

#include "ninefold/accounts/link.hpp"
#include "ninefold/core/random.hpp"
#include "ninefold/game/game.hpp"

#include <map>

namespace ninefold::bench {

/// How often each thing that could leave something behind has been seen to happen.
using Sightings = std::map<std::string, std::int64_t>;

/// A bot that does anything at all: it roams, fights, loots, shops, talks, quits and loses its
/// link.
class Wanderer final : private accounts::Link {
public:
    Wanderer(game::Game& game, int number, Sightings& sightings);

    /// Types a line, or connects, or hangs up.
    void act();

private:
    void connect();
    void hang_up();
    void type(std::string line);
    void start_afresh(world::Character& self);
    std::string choose_line(const world::Character& self);
    std::string someone_here(const world::Character& self);
    std::string something_of(const std::vector<world::Item>& items);
    std::string something_on_sale(const world::Character& self);
    template <class Range>
    const auto& one_of(const Range& choices);

    [[nodiscard]] const std::string& address() const override { return address_; }
    [[nodiscard]] text::Terminal terminal() const override { return {.height = 24}; }
    [[nodiscard]] bool speaks_gmcp() const override { return number_ % 2 == 0; }
    std::optional<accounts::TypedLine> take_line() override { return std::exchange(line_, {}); }
    void send(std::string_view text) override;
    void prompt(std::string_view text) override { prompt_ = text; }
    void hide_input(bool /*hidden*/) override {}
    void send_gmcp(std::string_view /*message*/) override {}
    void close() override { closed_ = true; }

    game::Game& game_;
    int number_;
    Sightings& sightings_;
    Random random_;
    std::string name_;
    std::string address_;
    Handle<accounts::Session> session_;
    std::optional<accounts::TypedLine> line_;
    std::string prompt_;
    bool closed_ = false;
};

} // namespace ninefold::bench
