#pragma once

#include "ninefold/content/entry.hpp"
#include "ninefold/core/enum.hpp"
#include "ninefold/text/template.hpp"

#include <optional>
#include <string>
#include <vector>

namespace ninefold::content {

enum class PvpMode { Open, Consent, Forbidden };

constexpr auto enum_names(PvpMode /*tag*/) {
    return spelled("open", "consent", "forbidden");
}

/// When one player may attack another (A4).
struct PvpRule {
    PvpMode mode = PvpMode::Open;
    /// Both must be of at least this level.
    int from_level = 1;
    std::optional<int> level_range;
    bool duels = true;
};

/// Speech that reaches everyone who listens to it, wherever they are.
struct ChatChannel {
    std::string name;
    std::string description;
    /// Empty for gossip's own message.
    text::Template line;
    int history = 20;
};

struct Board {
    std::string name;
    std::string description;
    /// Empty for one that can be read anywhere.
    Id<RoomPlan> room;
};

/// The board that only the staff write on. Every game has it.
inline constexpr std::string_view news_board = "news";

} // namespace ninefold::content
