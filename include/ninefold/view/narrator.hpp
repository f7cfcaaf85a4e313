#pragma once

#include "ninefold/view/screen.hpp"
#include "ninefold/world/events.hpp"

#include <array>

namespace ninefold::view {

/// Turns each event into words for everyone who can see it. Give it to `World::watch`.
class Narrator final : public world::Observer {
public:
    Narrator(const world::World& world, Screens& screens) : world_(world), screens_(screens) {}

    void observe(const world::Event& event) override;

private:
    struct Cast;

    void narrate(const world::Event& event, const world::Notice& notice);
    void narrate(const world::Event& event, const world::Swing& swing);
    void narrate(const world::Event& event, const world::Strike& strike);
    void narrate(const world::Event& event, const world::Healing& healing);
    void narrate(const world::Event& event, const world::FlurryBegan& flurry);
    void narrate(const world::Event& event, const world::Reaction& reaction);
    void narrate(const world::Event& event, const world::Ticked& tick);
    void narrate(const world::Event& event, const world::HealthLines& lines);
    void narrate(const world::Event& event, const world::Warning& warning);
    void narrate(const world::Event& event, const world::PerfectDodge& dodge);
    void narrate(const world::Event& event, const world::Died& death);
    void narrate(const world::Event& event, const world::Arrived& arrival);

    Cast cast(world::CharacterHandle actor, world::CharacterHandle target) const;
    /// The player who reads for a character: its rider, or else itself.
    const world::Character& reader_for(const world::Character& character) const;
    /// Calls `write(page, involved)` for each reader in the event's room but `except`.
    template <class Write>
    void tell_room(const world::Event& event, const Cast& cast, const Write& write,
                   const world::Character* except = nullptr);
    /// The reader's screen, or the part of it that is held for the health line.
    Page page_for(const world::Event& event, const world::Character& reader);
    template <class Blow>
    void remember(const Blow& blow, const world::Character& by,
                  std::optional<Remembered> Screen::* place);

    const world::World& world_;
    Screens& screens_;
    /// Onlookers all read the same line, so it is rendered once with colour and once without.
    std::array<text::Output, 2> for_onlookers_;
};

} // namespace ninefold::view
