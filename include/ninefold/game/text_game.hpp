#pragma once

#include "ninefold/commands/administration.hpp"
#include "ninefold/commands/session_control.hpp"
#include "ninefold/game/engine.hpp"
#include "ninefold/view/channel_queue.hpp"
#include "ninefold/view/narrator.hpp"
#include "ninefold/view/screen.hpp"

#include <string_view>

namespace ninefold::game {

enum class Narration { On, Off };

/// An engine with players who type and read. The server, the simulator and the tests all drive one.
class TextGame {
public:
    /// The rooms start empty: `play::populate_world` fills them.
    TextGame(std::shared_ptr<const content::Catalogue> catalogue, rules::Dice& dice,
             Narration narration = Narration::On);
    ~TextGame();

    Engine& engine() { return engine_; }
    world::World& world() { return engine_.world(); }
    [[nodiscard]] const world::World& world() const { return engine_.world(); }
    view::Screens& screens() { return screens_; }
    view::ChannelQueue& gossip() { return gossip_; }

    /// Who answers `save` and `quit`.
    void set_session_control(commands::SessionControl& session) { session_ = &session; }
    void set_administration(commands::Administration& administration) {
        administration_ = &administration;
    }

    /// Runs a player's line at the world's present time, and then any round that it made due.
    /// Advance the engine first. `typed_at` is when the line reached the server.
    void type(const world::Character& player, std::string_view line, Instant typed_at);

    /// Runs a command again, now that a character whom it names has been read.
    void rerun(const world::Character& player, std::string_view line, world::Character* absent);

private:
    Engine engine_;
    view::Screens screens_;
    view::ChannelQueue gossip_;
    view::Narrator narrator_;
    commands::SessionControl* session_ = nullptr;
    commands::Administration* administration_ = nullptr;
};

} // namespace ninefold::game
