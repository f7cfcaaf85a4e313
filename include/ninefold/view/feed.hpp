#pragma once

#include "ninefold/core/fields.hpp"
#include "ninefold/view/json_object.hpp"
#include "ninefold/view/page.hpp"
#include "ninefold/world/event.hpp"
#include "ninefold/world/events/speech.hpp"

#include <string>
#include <vector>

namespace ninefold::view {

enum class Topic : std::uint8_t {
    Vitals,
    Status,
    Effects,
    Party,
    Combat,
    Room,
    Chat,
    Time,
    Game,
    Prompt,
    Things,
    Items,
    Quests,
    Abilities,
    Fight,
    Company
};

constexpr auto enum_names(Topic /*tag*/) {
    return spelled("Char.Vitals", "Char.Status", "Char.Effects", "Char.Party", "Char.Combat",
                   "Room.Info", "Comm.Channel.Text", "Game.Time", "View.Game", "View.Prompt",
                   "View.Room", "View.Items", "View.Quests", "View.Abilities", "View.Fight",
                   "View.Company");
}

using Topics = EnumSet<Topic>;

/// What a client gets until it says which it supports. The `View` module is left out, as it costs
/// more and only a client that draws the game has a use for it.
inline constexpr Topics usual_topics{Topic::Vitals, Topic::Status, Topic::Effects, Topic::Party,
                                     Topic::Combat, Topic::Room,   Topic::Chat,    Topic::Time};

[[nodiscard]] std::string game_body(const content::Catalogue& catalogue,
                                    std::span<const std::string_view> commands);

[[nodiscard]] std::string chat_message(text::Terminal terminal, std::string_view channel,
                                       const text::Person& talker, const text::Template& line,
                                       const text::Values& values);

/// The GMCP messages for one player's client, each a name, a space and JSON.
class GmcpFeed {
public:
    /// A state that was not wanted before is sent afresh.
    void subscribe(Topics topics);
    [[nodiscard]] bool wants(Topic topic) const { return topics_.has(topic); }

    /// Adds to the round's `Char.Combat`, if it is that kind of event.
    void report(const Page& page, const world::Event& event);
    void queue(std::string message) { queued_.push_back(std::move(message)); }

    /// What has happened since the last call, and then, if it is stale, each state that has
    /// changed.
    std::vector<std::string> take(const Page& page);

    /// Whether the gauges are known to stay as they are for as long as the reader and its foe do.
    [[nodiscard]] bool are_gauges_settled() const { return settled_.has(Topic::Vitals); }

    /// New data can change any state, though the reader is as it was.
    void note_reload() { settled_ = {}; }

    /// Whether any state may have changed since the last `take`.
    bool is_stale = true;

    NINEFOLD_FIELDS(is_stale, topics_, sent_, settled_, reader_edits_, foe_edits_, reader_room_,
                    hour_, queued_, round_events_, round_omitted_, round_time_)

private:
    void unsettle(const Page& page);
    void queue_states(const Page& page);
    void end_round();

    Topics topics_;
    /// A hash of each state as it was last sent; 0 if it has not been.
    EnumMap<Topic, std::size_t> sent_;
    /// The states that stay as they were sent until one of the next four changes.
    Topics settled_;
    std::uint32_t reader_edits_ = 0;
    std::uint32_t foe_edits_ = 0;
    Id<content::RoomPlan> reader_room_;
    std::int64_t hour_ = 0;
    std::vector<std::string> queued_;
    /// A JSON list without its closing bracket, or else empty.
    std::string round_events_;
    int round_omitted_ = 0;
    Instant round_time_;
};

/// Whether the player's state can change with no text to mark it, as health does in recovery.
[[nodiscard]] bool changes_silently(const world::World& world, const world::Character& player);

} // namespace ninefold::view
