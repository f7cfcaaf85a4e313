#pragma once

#include "support/actor.hpp"
#include "support/data.hpp"
#include "support/in_order.hpp"
#include "support/record.hpp"
#include "support/scripted_dice.hpp"

#include "ninefold/world/world.hpp"

#include <chrono>
#include <deque>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

namespace ninefold::game {
class TextGame;
}

namespace ninefold::testing {

using namespace std::chrono_literals;
using Catch::Matchers::Contains;
using content::Bond;
using content::Slot;
using rules::Roll;
using rules::Stat;
using world::Phase;
using world::SwingKind;
using world::SwingResult;

/// The whole game, on a virtual clock that starts at 0 and with scripted dice.
///
///     Arena arena;
///     auto& ann = arena.player("Ann");
///     arena.npc("ogre");
///     ann.types("kill ogre");   // The first round runs at once.
///     arena.next_round();
///     CHECK_THAT(ann.saw(), InOrder({"You hit the ogre", "Health:", "The ogre hits you"}));
///
/// Rooms start empty, and everyone starts in the yard, north of the start room.
class Arena final : private world::Observer {
public:
    explicit Arena(Data data = frozen_data());
    /// The frozen data with one more file on top: `Arena arena{R"({"npcs": [...]})"}`.
    explicit Arena(std::string_view json) : Arena(frozen_data_with(json)) {}
    ~Arena() override;

    /// Level 1, of the data's first class, with every stat at its base and nothing in its hands.
    Actor& player(std::string name);
    Actor& npc(std::string_view kind);
    /// For a character that the game made, such as a hireling.
    Actor& actor(world::CharacterHandle handle);
    /// Places the NPCs and items that the rooms' plans name.
    void populate();

    /// Runs the next round in any actor's room; where none is coming, a round's time passes.
    void next_round();
    void next_rounds(int count);
    void wait(Duration time);
    /// Time passes with the server frozen, and then it catches up.
    void stall(Duration time);
    Instant now() const { return world().now; }

    /// Every event of one type since `forget`: `arena.events<world::Swing>()`.
    template <class What>
    std::vector<Recorded<What>> events() const {
        return record_.all<What>();
    }
    const Record& record() const { return record_; }
    /// Clears the events, and what everyone saw.
    void forget();

    /// An entry's id, which must be in the table: `arena.id(arena.content().items, "sword")`.
    template <class Kind>
    Id<Kind> id(const content::Table<Kind>& table, std::string_view name) const {
        const Id<Kind> found = content().intern<Kind>(name);
        if (!table.find(found)) {
            throw std::invalid_argument("the data has no such entry: " + std::string(name));
        }
        return found;
    }
    /// By its id, with or without its area.
    world::Room& room(std::string_view name) const;
    const content::Catalogue& content() const { return world().content(); }
    world::World& world() const;
    game::TextGame& text_game() const { return *text_game_; }

    ScriptedDice dice;

private:
    void observe(const world::Event& event) override;
    Id<content::RoomPlan> yard() const;

    std::unique_ptr<game::TextGame> text_game_;
    std::deque<Actor> actors_;
    Record record_;
};

} // namespace ninefold::testing
