#include "ninefold/game/text_game.hpp"

#include "ninefold/commands/interpreter.hpp"

namespace ninefold::game {

TextGame::TextGame(std::shared_ptr<const content::Catalogue> catalogue, rules::Dice& dice,
                   Narration narration)
    : engine_(std::move(catalogue), dice), screens_(world()), gossip_(world(), screens_),
      narrator_(world(), screens_, gossip_) {
    if (narration == Narration::On) {
        world().add_observer(narrator_);
    }
    // With no session and no administration, a trigger can reach neither accounts nor staff
    // commands.
    world().triggers.run_command = [this](world::Character& player, std::string_view line) {
        commands::run_line({.world = world(),
                            .screens = screens_,
                            .gossip = gossip_,
                            .actor = player,
                            .typed_at = long_ago,
                            .forced = true},
                           line);
    };
}

TextGame::~TextGame() = default;

void TextGame::type(const world::Character& player, std::string_view line, Instant typed_at) {
    screens_.note_input(player.handle);
    engine_.contain({"command", player.handle, player.room, line}, [&] {
        commands::interpret(
            {world(), screens_, gossip_, session_, player, typed_at, administration_}, line);
    });
    engine_.advance_to(world().now);
}

void TextGame::rerun(const world::Character& player, std::string_view line,
                     world::Character* absent) {
    engine_.contain({"command", player.handle, player.room, line}, [&] {
        commands::run_line({.world = world(),
                            .screens = screens_,
                            .gossip = gossip_,
                            .session = session_,
                            .actor = player,
                            .typed_at = world().now,
                            .administration = administration_,
                            .absent = absent},
                           line);
    });
}

} // namespace ninefold::game
