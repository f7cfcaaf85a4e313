#pragma once

#include "ninefold/core/fields.hpp"
#include "ninefold/view/feed.hpp"
#include "ninefold/view/page.hpp"
#include "ninefold/view/review.hpp"
#include "ninefold/world/event.hpp"
#include "ninefold/world/events/blows.hpp"

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace ninefold::view {

/// A blow kept for `explain`, with the names of two who may since have gone.
struct RememberedBlow {
    std::variant<world::Swing, world::Strike> blow;
    std::string attacker;
    std::string defender;

    NINEFOLD_FIELDS(blow, attacker, defender)
};

/// A round so far, for a reader who takes it as one line.
struct RoundSummary {
    struct Blows {
        int hits = 0;
        int criticals = 0;
        int damage = 0;

        NINEFOLD_FIELDS(hits, criticals, damage)
    };

    bool owed = false;
    Blows given;
    Blows taken;
    int misses = 0;
    int blocks = 0;
    int heals = 0;

    NINEFOLD_FIELDS(owed, given, taken, misses, blocks, heals)
};

inline constexpr int narrowest_terminal = 20;
inline constexpr int shortest_terminal = 5;

/// The client's terminal, with whatever the player has set in its place.
[[nodiscard]] text::Terminal terminal_for(const text::Terminal& client,
                                          const world::Preferences& preferences);

/// One connected player's side of the game.
struct Screen {
    world::CharacterHandle reader;
    /// What the client says of itself.
    text::Terminal client;
    text::Output out;
    /// R4: the reader's own attack lines, held back until the health line.
    text::Output own_attacks;

    RoundSummary summary;
    /// A summary saves up what each kill earns, to tell it once when the reader stops fighting.
    std::optional<std::int64_t> experience_untold;
    /// Null for a client without GMCP.
    std::unique_ptr<GmcpFeed> feed;
    /// The lines of a long page that have yet to be asked for.
    std::string overflow;
    /// Kept only for a screen reader, which is not sent the same prompt twice running.
    std::string last_prompt;
    /// Whether the cursor sits just after a prompt, so that news must start a fresh line.
    bool at_prompt = false;
    bool waiting = false;

    // Since the screen was last taken: whether the player typed, and whether a round was summed up.
    bool typed = false;
    bool summed_up = false;

    /// A command has named something that is not there, or has been refused to the staff.
    bool missed = false;
    /// What `!` repeats.
    std::string last_line;
    /// The last lines that other players said to it, for `complain`.
    std::string heard;
    FightAccount last_fight;

    // These are large, and null until there has been such a blow.
    std::unique_ptr<RememberedBlow> last_swing;
    std::unique_ptr<RememberedBlow> last_strike;
    std::unique_ptr<RememberedBlow> last_taken;

    [[nodiscard]] bool wants(Topic topic) const { return feed && feed->wants(topic); }

    NINEFOLD_FIELDS(reader, client, out, own_attacks, summary, experience_untold, feed, overflow,
                    last_prompt, at_prompt, waiting, typed, summed_up, missed, last_line, heard,
                    last_fight, last_swing, last_strike, last_taken)
};

/// What to send: the lines, each ending in CR LF, and then the prompt.
struct Delivery {
    std::string lines;
    std::string prompt;
};

/// Every connected player's screen. Nothing is rendered for a character without one.
class Screens {
public:
    explicit Screens(const world::World& world) : world_(world) {}

    /// A blank screen, in place of any that the player had.
    Screen& open(const world::Character& player);
    /// Drops anything not yet taken.
    void close(world::CharacterHandle player);
    /// Null for a character without one.
    [[nodiscard]] Screen* find(world::CharacterHandle player) const;
    /// Each screen keeps its place while it is open. Unused places are null.
    [[nodiscard]] std::span<const std::unique_ptr<Screen>> places() const { return screens_; }

    /// Where to write to a player; the screen is then waiting. With no screen the words are lost.
    Page page(const world::Character& player);
    /// The player sent a line, so the cursor has left the prompt and a new one is owed.
    void note_input(world::CharacterHandle player);

    /// Keeps back what does not fit the screen, of the lines written since its size was `start`.
    void hold_overflow(const world::Character& player, std::size_t start);
    /// Shows the next screenful of what was kept back, if anything was.
    void turn_page(const world::Character& player);
    void drop_overflow(world::CharacterHandle player);

    /// With no topics, the screen has no feed and GMCP costs it nothing.
    void subscribe(world::CharacterHandle player, Topics topics);
    [[nodiscard]] bool has_feeds() const { return feeds_ > 0; }
    /// Passes a line of chat to the listener's feed. The caller writes it to the page.
    void relay_chat(const world::Character& listener, std::string_view channel,
                    const text::Person& talker, const text::Template& line,
                    const text::Values& values);
    /// The GMCP messages that the player's client is owed.
    std::vector<std::string> take_feed(world::CharacterHandle player);

    /// Has the screen taken at the end of the turn, even with no text.
    void mark_waiting(Screen& screen);
    /// After a reload, has every feed looked at again, as each turn calls `refresh_some`.
    void refresh_feeds() { places_to_refresh_ = screens_.size(); }
    void refresh_some(int most);
    [[nodiscard]] bool is_refreshing() const { return places_to_refresh_ > 0; }

    /// The players with something to take, each once, and none again until it has been taken.
    std::vector<world::CharacterHandle> take_waiting();
    /// Empty with no screen. A character that has left the world gets its lines and no prompt.
    Delivery take(world::CharacterHandle player);

    NINEFOLD_SOME_FIELDS(screens_, waiting_, feeds_, places_to_refresh_)

private:
    const world::World& world_;
    /// By the index of the reader's handle.
    std::vector<std::unique_ptr<Screen>> screens_;
    std::vector<world::CharacterHandle> waiting_;
    text::Output unread_;
    std::size_t feeds_ = 0;
    std::size_t places_to_refresh_ = 0;
};

} // namespace ninefold::view
