#pragma once

#include "terminal.hpp"

#include "ninefold/game/text_game.hpp"
#include "ninefold/rules/dice.hpp"

#include <functional>

namespace ninefold::playthrough {

/// A whole game on a virtual clock, with one new character in it.
class LocalGame final : public Terminal {
public:
    using Transcript = std::function<void(std::string_view)>;

    LocalGame(const std::shared_ptr<const content::Catalogue>& data, Id<content::Class> own_class,
              std::uint64_t seed, Transcript transcript);

    Printed enter(std::string_view line) override;
    Printed wait_until(Instant limit) override;
    [[nodiscard]] Instant now() const override { return text_game_.world().now; }

private:
    Printed take();

    rules::SeededDice dice_;
    game::TextGame text_game_;
    world::CharacterHandle player_;
    Transcript transcript_;
};

} // namespace ninefold::playthrough
