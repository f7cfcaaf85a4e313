#pragma once

#include "ninefold/commands/host.hpp"
#include "ninefold/commands/office.hpp"
#include "ninefold/game/realm.hpp"
#include "ninefold/view/grapevine.hpp"
#include "ninefold/view/narrator.hpp"
#include "ninefold/view/screen.hpp"

#include <string_view>

namespace ninefold::game {

enum class Narration { On, Off };

/// A realm with players who type and read. The server, the simulator and the tests all drive one.
class Stage {
public:
    /// The rooms start empty: `play::populate_world` fills them.
    Stage(std::shared_ptr<const content::Catalogue> catalogue, rules::Dice& dice,
          Narration narration = Narration::On);

    Realm& realm() { return realm_; }
    world::World& world() { return realm_.world(); }
    const world::World& world() const { return realm_.world(); }
    view::Screens& screens() { return screens_; }
    view::Grapevine& grapevine() { return grapevine_; }

    /// Who answers `save` and `quit`.
    void set_host(commands::Host& host) { host_ = &host; }
    void set_office(commands::Office& office) { office_ = &office; }

    /// Runs a player's line at the world's present time, and then any round that it made due.
    /// Advance the realm first. `typed_at` is when the line reached the server.
    void type(world::Character& player, std::string_view line, Instant typed_at);

private:
    Realm realm_;
    view::Screens screens_;
    view::Grapevine grapevine_;
    view::Narrator narrator_;
    commands::Host* host_ = nullptr;
    commands::Office* office_ = nullptr;
};

} // namespace ninefold::game
