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
    /// What stood in the sentence's placeholders, in the order that `message_patterns.cpp` asks
    /// for.
    std::vector<std::string> blanks;
};

/// The game's language. It is made from the messages, so the bot follows an admin's rewording.
class MessagePatterns {
public:
    explicit MessagePatterns(const content::Catalogue& data);

    [[nodiscard]] std::optional<Heard> understand(std::string_view line) const;
    /// The percent of health that a word such as "badly wounded" suggests.
    [[nodiscard]] std::optional<double> health_meant_by(std::string_view condition) const;

    std::string merchant_mark;
    std::string repairs_offer;
    std::string ability_ready;

private:
    struct Pattern {
        Cue cue = Cue::Experience;
        /// There is a blank between each two.
        std::vector<std::string> literals;
        /// For each blank, its place in `Heard::blanks`.
        std::vector<std::size_t> places;
    };

    void learn(Cue cue, std::string_view sentence);
    [[nodiscard]] static std::optional<Heard> match(const Pattern& pattern, std::string_view line);

    std::vector<Pattern> patterns_;
    std::vector<std::pair<std::string, double>> conditions_;
};

/// Every whole number in the text, in order.
[[nodiscard]] std::vector<std::int64_t> numbers_in(std::string_view text);

/// What to type for a name: "the miller's dog" is "miller dog".
[[nodiscard]] std::string keywords_for(std::string_view name);

} // namespace ninefold::playthrough
