#pragma once

#include "ninefold/view/page.hpp"
#include "ninefold/world/event.hpp"
#include "ninefold/world/events/speech.hpp"

#include <string>
#include <vector>

namespace ninefold::view {

enum class Topic : std::uint8_t { Vitals, Status, Effects, Party, Combat, Room, Chat, Time };

constexpr auto enum_names(Topic /*tag*/) {
    return spelled("Char.Vitals", "Char.Status", "Char.Effects", "Char.Party", "Char.Combat",
                   "Room.Info", "Comm.Channel.Text", "Game.Time");
}

using Topics = EnumSet<Topic>;

inline constexpr Topics every_topic = Topics::all();

/// The GMCP messages for one player's client, each a name, a space and JSON.
class GmcpFeed {
public:
    /// A state that was not wanted before is sent afresh.
    void subscribe(Topics topics);
    [[nodiscard]] bool wants(Topic topic) const { return topics_.has(topic); }

    /// Adds to the round's `Char.Combat`, if it is that kind of event.
    void report(const Page& page, const world::Event& event);
    void relay_chat(const Page& page, world::Channel channel, const text::Person& talker,
                    const text::Template& line, const text::Values& values);

    /// What has happened since the last call, and then each state that has changed.
    std::vector<std::string> take(const Page& page);

private:
    void queue(Topic topic, std::string_view body);
    void end_round();

    Topics topics_;
    /// What each state was when it was last sent.
    EnumMap<Topic, std::string> sent_;
    std::vector<std::string> queued_;
    std::vector<std::string> round_events_;
    std::size_t round_bytes_ = 0;
    int round_omitted_ = 0;
    Instant round_time_;
};

/// Whether the player's state can change with no text to mark it, as health does in recovery.
[[nodiscard]] bool changes_silently(const world::World& world, const world::Character& player);

} // namespace ninefold::view
