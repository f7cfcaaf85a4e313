#pragma once

#include "message_patterns.hpp"
#include "terminal.hpp"

#include "ninefold/content/area.hpp"

namespace ninefold::playthrough {

/// The bot sets this prompt, and `Reader` takes the character's figures from it.
inline constexpr std::string_view bot_prompt = "<%h/%Hhp %m/%Msp %v/%Vep %aadr %gc>";

struct Pool {
    std::int64_t now = 0;
    std::int64_t most = 0;

    [[nodiscard]] double percent() const {
        return most > 0 ? 100.0 * static_cast<double>(now) / static_cast<double>(most) : 100;
    }
};

struct RoomSeen {
    /// The room's name and description, by which the bot tells one room from another.
    std::string text;
    EnumSet<content::Direction> exits;
    bool has_merchant = false;
};

/// How things stand, as far as the screen has shown.
struct Situation {
    Pool health;
    Pool sp;
    Pool ep;
    std::int64_t adrenaline = 0;
    std::int64_t coins = 0;
    int level = 1;
    bool pack_full = false;

    RoomSeen room;
    /// The room that the bot last fled from or died in.
    RoomSeen beaten_in;
    /// If the bot fled, these are the way that it ran and the room that it reached.
    std::optional<content::Direction> fled;
    std::optional<RoomSeen> fled_to;

    bool fighting = false;
    int foes = 0;
    double foe_health = 100;

    /// These only ever rise, so that a change shows that something has happened.
    int rooms_shown = 0;
    int rounds = 0;
    int kills = 0;
    int deaths = 0;
    /// This counts the times that the bot fled as well as those that it died.
    int defeats = 0;
};

/// Types at a person's pace, and reads what comes back.
class Reader {
public:
    Reader(Terminal& terminal, const MessagePatterns& patterns)
        : terminal_(terminal), patterns_(patterns) {}

    void type(std::string_view line);
    void pause(Duration length);
    /// Waits for the end of a round. If none ends for a while, the fight is taken to be over.
    void await_round();
    void note_pack_emptied() { seen_.pack_full = false; }

    [[nodiscard]] Instant now() const { return terminal_.now(); }
    [[nodiscard]] const Situation& seen() const { return seen_; }
    [[nodiscard]] const MessagePatterns& patterns() const { return patterns_; }

    /// Gives the game's answer to the last line typed.
    [[nodiscard]] const std::vector<std::string>& reply() const { return reply_; }
    /// Finds a sentence that was printed since the last call to `type` or `await_round` began.
    /// Gives null if there was none.
    [[nodiscard]] const Heard* heard(Cue cue) const;

private:
    void read(const Printed& printed);
    void read_line(std::string_view line);
    void read_exits(std::string_view exits);
    void read_health_line(std::string_view line);
    void read_prompt(std::string_view prompt);
    void take_in(const Heard& heard);

    Terminal& terminal_;
    const MessagePatterns& patterns_;
    Situation seen_;
    /// The lines last printed together.
    std::vector<std::string> lines_;
    std::vector<std::string> reply_;
    std::vector<Heard> news_;
};

} // namespace ninefold::playthrough
