#pragma once

#include "terminal.hpp"

#include "ninefold/game/stage.hpp"
#include "ninefold/rules/dice.hpp"

#include <functional>

namespace ninefold::sim::bot {

/// A whole game on a virtual clock, with one new character in it.
class Seat final : public Terminal {
public:
    using Transcript = std::function<void(std::string_view)>;

    Seat(const std::shared_ptr<const content::Catalogue>& data, Id<content::Class> calling,
         std::uint64_t seed, Transcript transcript);

    Printed enter(std::string_view line) override;
    Printed wait_until(Instant limit) override;
    Instant now() const override { return stage_.world().now; }

private:
    Printed take();

    rules::SeededDice dice_;
    game::Stage stage_;
    world::CharacterHandle player_;
    Transcript transcript_;
};

} // namespace ninefold::sim::bot
