#pragma once

#include "ninefold/view/screen.hpp"

#include <string>
#include <vector>

namespace ninefold::view {

/// Carries gossip to everyone who listens.
///
/// Telling thousands at once would make rounds late, so a line goes round a few screens at a time.
/// Lines said meanwhile wait, and then go round together.
class GossipQueue {
public:
    GossipQueue(const world::World& world, Screens& screens) : world_(world), screens_(screens) {}

    /// False when too many lines are waiting, of this speaker's or in all.
    [[nodiscard]] bool has_room_for(const world::Character& speaker) const;

    /// The speaker reads it at once, and on a small server so does everyone.
    void add(const world::Character& speaker, std::string_view words);
    void spread_a_little();
    [[nodiscard]] bool is_quiet() const { return going_round_.empty(); }
    /// Whether a line has waited too long to be left to the server's spare moments.
    [[nodiscard]] bool is_overdue() const;

private:
    struct Gossip {
        world::CharacterHandle speaker;
        /// The speaker may leave before everyone has heard.
        std::string name;
        std::string words;
        Instant said;
    };

    void spread(std::size_t most_lines);
    void tell(const world::Character& listener, const Gossip& said);

    const world::World& world_;
    Screens& screens_;
    std::vector<Gossip> going_round_;
    std::vector<Gossip> waiting_;
    std::size_t next_screen_ = 0;
};

} // namespace ninefold::view
