#pragma once

#include "ninefold/view/channel_queue.hpp"
#include "ninefold/view/screen.hpp"
#include "ninefold/world/event.hpp"
#include "ninefold/world/events/fighting.hpp"
#include "ninefold/world/events/scripts.hpp"
#include "ninefold/world/events/speech.hpp"

#include <array>

namespace ninefold::view {

enum class Part;

/// Decides who reads each event, and in what order (R4). Give it to `World::add_observer`.
class Narrator final : public world::Observer {
public:
    Narrator(const world::World& world, Screens& screens, ChannelQueue& gossip)
        : world_(world), screens_(screens), gossip_(gossip) {}

    void observe(const world::Event& event) override;
    [[nodiscard]] world::Event::Kinds kinds_observed() const override;

private:
    /// The readers with a part in an event. Either may be null.
    struct Parties {
        const world::Character* giver = nullptr;
        const world::Character* receiver = nullptr;
    };

    /// Whoever reads for a character: its rider, or else itself. Null for one that has gone.
    [[nodiscard]] const world::Character* reader_for(world::CharacterHandle handle) const;
    /// Settles what to call the two in the lines that follow, and gives those who read for them.
    Parties introduce(world::CharacterHandle giver, world::CharacterHandle receiver);
    /// The reader's screen, or the part of it that is held back for the health line.
    Page page_for(const world::Event& event, const world::Character& reader);

    template <class What>
    void tell_room(const world::Event& event, const What& what, Parties parties);
    template <class What>
    void tell_parties(const world::Event& event, const What& what, Parties parties);
    template <class What>
    void tell_onlookers(const world::Event& event, const What& what, Parties parties);
    template <class Blow>
    void remember(const Blow& blow, world::CharacterHandle by,
                  std::unique_ptr<RememberedBlow> Screen::* place);

    /// Whether the reader is to get a line for it. If not, it may count in the round's summary.
    template <class What>
    bool reads(const world::Event& event, const What& what, const world::Character& reader,
               Part part);
    void feed_clients(const world::Event& event);
    void keep_accounts(const world::Event& event);
    void tell_speech(const world::Event& event, const world::Said& said);
    void tell_npc_speech(const world::Event& event, const world::Said& said);
    void tell_social(const world::SocialPerformed& gesture);
    void tell_story(const world::Event& event, const world::Narrated& story);
    void show_summaries(const world::Room& room);
    void show_owed_summary(Screen& screen);

    void pass_on(const world::Event& event, const world::Message& message);
    /// Tells everyone awake in the room of something that no one there did.
    void pass_to_room(const world::Event& event, const world::Message& message);
    void pass_to_each(const world::Event& event, world::Message message,
                      std::span<const world::CharacterHandle> readers);
    void tell_swing(const world::Event& event, const world::Swing& swing);
    void tell_strike(const world::Event& event, const world::Strike& strike);
    void show_health_lines(const world::Room& room);
    void warn(const world::Room& room, const world::Warning& warning);

    const world::World& world_;
    Screens& screens_;
    ChannelQueue& gossip_;
    Names names_;
    /// The line that onlookers share, by its palette; the last is for no colour.
    std::array<text::Output, count_of<text::Palette> + 1> shared_lines_;
};

} // namespace ninefold::view
