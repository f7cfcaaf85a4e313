#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ninefold::content {
struct Catalogue;
}

namespace ninefold::playthrough {

/// The sentences that the bot understands.
enum class Cue {
    Experience,
    NewLevel,
    NoPoints,
    Trained,
    YouDie,
    OtherDies,
    YouFlee,
    YouAttack,
    Attacked,
    StillFighting,
    Protected,
    InPath,
    WindUp,
    OutOfReach,
    DoorClosed,
    DoorLocked,
    PackFull,
    Sized,
    Formidable,
    InArea,
    AreaSuits,
    Way,
};

struct Heard {
    Cue cue = Cue::Experience;
    /// The words that filled the sentence's blanks, such as an area's name. The constructor of
    /// `MessagePatterns` chooses which blanks are kept, and their order.
    std::vector<std::string> blanks;
};

/// Recognises the game's sentences on the screen. The patterns are made from the messages in the
/// data, so the bot still understands after an admin rewords them.
class MessagePatterns {
public:
    explicit MessagePatterns(const content::Catalogue& data);

    [[nodiscard]] std::optional<Heard> understand(std::string_view line) const;
    /// Gives the percentage of health that words such as "badly wounded" suggest.
    [[nodiscard]] std::optional<double> health_meant_by(std::string_view condition) const;

    std::string merchant_mark;
    std::string health_label;
    std::string repairs_offer;
    std::string ability_ready;

private:
    struct Pattern {
        Cue cue = Cue::Experience;
        /// The sentence's fixed pieces of text, with a blank between each piece and the next.
        std::vector<std::string> literals;
        /// For each blank, its place in `Heard::blanks`.
        std::vector<std::size_t> places;
    };

    void learn(Cue cue, std::string_view sentence);
    [[nodiscard]] static std::optional<Heard> match(const Pattern& pattern, std::string_view line);

    std::vector<Pattern> patterns_;
    std::vector<std::pair<std::string, double>> conditions_;
};

/// Gives every whole number in the text, in order.
[[nodiscard]] std::vector<std::int64_t> numbers_in(std::string_view text);

/// Gives the words to type for a name, so "the miller's dog" gives "miller dog".
[[nodiscard]] std::string keywords_for(std::string_view name);

} // namespace ninefold::playthrough
