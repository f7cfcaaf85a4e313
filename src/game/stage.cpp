#include "ninefold/game/stage.hpp"

#include "ninefold/commands/interpreter.hpp"

namespace ninefold::game {

Stage::Stage(std::shared_ptr<const content::Catalogue> catalogue, rules::Dice& dice,
             Narration narration)
    : realm_(std::move(catalogue), dice), screens_(world()), grapevine_(world(), screens_),
      narrator_(world(), screens_) {
    if (narration == Narration::On) {
        world().watch(narrator_);
    }
}

void Stage::type(world::Character& player, std::string_view line, Instant typed_at) {
    screens_.note_input(player.handle);
    commands::interpret({world(), screens_, grapevine_, host_, player, typed_at, office_}, line);
    realm_.advance_to(world().now);
}

} // namespace ninefold::game
