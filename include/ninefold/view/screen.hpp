#pragma once

#include "ninefold/view/page.hpp"
#include "ninefold/world/events.hpp"

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace ninefold::view {

/// A blow kept for `explain`, with the names of two who may since have gone.
struct Remembered {
    std::variant<world::Swing, world::Strike> blow;
    std::string attacker;
    std::string defender;
};

/// One connected player's side of the game.
struct Screen {
    world::CharacterHandle reader;
    text::Output out;
    /// R4: the reader's own attack lines, held back until the health line.
    text::Output own_attacks;
    std::optional<Remembered> last_swing;
    std::optional<Remembered> last_strike;
    std::optional<Remembered> last_taken;
    /// Whether the cursor sits just after a prompt, so that news must start a fresh line.
    bool at_prompt = false;
    bool waiting = false;
};

/// What to send: the lines, each ending in CR LF, and then the prompt.
struct Delivery {
    std::string lines;
    std::string prompt;
};

/// Every connected player's screen. Nothing is rendered for a character without one.
class Screens {
public:
    explicit Screens(const world::World& world) : world_(world) {}

    /// A blank screen, in place of any that the player had.
    Screen& open(const world::Character& player);
    /// Drops anything not yet taken.
    void close(world::CharacterHandle player);
    /// Null for a character without one.
    Screen* find(world::CharacterHandle player) const;

    /// Where to write to a player; the screen is then waiting. With no screen the words are lost.
    Page page(const world::Character& player);
    /// The player sent a line, so the cursor has left the prompt and a new one is owed.
    void note_input(world::CharacterHandle player);

    /// The players with something to take, each once, and none again until it has been taken.
    std::vector<world::CharacterHandle> take_waiting();
    /// Empty with no screen. A character that has left the world gets its lines and no prompt.
    Delivery take(world::CharacterHandle player);

private:
    void mark_waiting(Screen& screen);

    const world::World& world_;
    /// By the index of the reader's handle.
    std::vector<std::unique_ptr<Screen>> screens_;
    std::vector<world::CharacterHandle> waiting_;
    text::Output unread_;
};

} // namespace ninefold::view
