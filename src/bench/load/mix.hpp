#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace ninefold::bench {

enum class Load : std::uint8_t {
    /// Every kind of link, a command every three seconds, gossip, and a large world that answers.
    real,
    /// Plain telnet, and a command every second.
    plain,
};

struct Command {
    std::string_view line;
    /// Words that are in its answer, and in nothing that comes unasked.
    std::string_view sign;
    /// A fighter stays in its room, so it looks instead.
    bool walks = false;
};

/// The time of sending follows it, for onlookers to read.
inline constexpr std::string_view speech = "say It is now #";

/// What players type, each as often as another.
inline constexpr std::array<Command, 10> mix{{
    {"look", "Exits:"},
    {"look", "Exits:"},
    {"east", "Exits:", true},
    {"east", "Exits:", true},
    {"west", "Exits:", true},
    {"west", "Exits:", true},
    {speech, "You say"},
    {"score", "Experience"},
    {"inventory", "carrying"},
    {"equipment", "Armour class"},
}};

inline constexpr std::string_view gossip = "gossip It is now #";

inline constexpr std::string_view attack = "kill golem";
inline constexpr std::chrono::seconds round_period{2};
/// Words that come once in each round of a fight.
inline constexpr std::string_view health_line = "| the golem";

/// Telnet's IAC GA.
inline constexpr std::string_view end_of_prompt = "\xff\xf9";

} // namespace ninefold::bench
