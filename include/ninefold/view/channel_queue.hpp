#pragma once

#include "ninefold/view/screen.hpp"

#include <compare>
#include <deque>
#include <map>
#include <string>
#include <vector>

namespace ninefold::view {

/// Null for a name that no channel of the game has.
[[nodiscard]] const content::ChatChannel* channel_called(const content::Catalogue& data,
                                                         std::string_view name);

[[nodiscard]] bool listens_to(const world::Character& player, std::string_view channel);

/// Carries what is said on a channel to everyone who listens, and keeps each channel's history.
///
/// Telling thousands at once would make rounds late, so a line goes round a few screens at a time.
/// Lines said meanwhile wait, and then go round together.
class ChannelQueue {
public:
    struct Line {
        world::CharacterHandle speaker;
        /// The speaker may leave before everyone has heard.
        std::string name;
        std::string channel;
        std::string words;
        Instant said;

        NINEFOLD_FIELDS(speaker, name, channel, words, said)
    };

    ChannelQueue(const world::World& world, Screens& screens) : world_(world), screens_(screens) {}

    /// False when too many lines are waiting, of this speaker's or in all.
    [[nodiscard]] bool has_room_for(const world::Character& speaker) const;

    /// The speaker reads it at once, and on a small server so does everyone.
    void add(const world::Character& speaker, const std::string& channel, std::string_view words);

    /// The oldest comes first.
    [[nodiscard]] const std::deque<Line>& history(const std::string& channel) const;

    void show_history(const Page& page, const content::ChatChannel& channel) const;
    void spread_a_little();
    [[nodiscard]] bool is_quiet() const { return going_round_.empty(); }
    /// Whether a line has waited too long to be left to the server's spare moments.
    [[nodiscard]] bool is_overdue() const;

    NINEFOLD_SOME_FIELDS(going_round_, waiting_, next_screen_, histories_)

private:
    /// A line as some of its listeners get it.
    struct Wording {
        std::string text;
        std::string gmcp;
    };

    /// All that a wording depends on, for anyone but the speaker.
    struct Audience {
        const Line* line = nullptr;
        const content::Catalogue* data = nullptr;
        text::Terminal terminal;
        bool sees_speaker = false;

        auto operator<=>(const Audience&) const = default;
    };

    void spread(std::size_t most_lines);
    void tell_listener(const world::Character& listener, const Line& said);
    void tell(const Page& page, const Wording& wording);
    [[nodiscard]] static Wording word(const Page& page, const text::Person& speaker,
                                      const Line& said);

    const world::World& world_;
    Screens& screens_;
    std::vector<Line> going_round_;
    std::vector<Line> waiting_;
    std::size_t next_screen_ = 0;
    std::map<std::string, std::deque<Line>> histories_;
    /// Of the lines that are going round, which thousands read alike.
    std::map<Audience, Wording> wordings_;
};

} // namespace ninefold::view
