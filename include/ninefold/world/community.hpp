#pragma once

#include "ninefold/core/date.hpp"
#include "ninefold/core/throttle.hpp"
#include "ninefold/world/fight.hpp"
#include "ninefold/world/item.hpp"

#include <map>
#include <set>

namespace ninefold::world {

/// A letter in a player's mailbox, or a notice on a board.
struct Letter {
    /// Later ones have higher numbers.
    Uid uid = 0;
    std::string from;
    Date sent = 0;
    std::string text;
    std::vector<Item> items;
    std::int64_t coins = 0;
    bool read = false;

    [[nodiscard]] bool is_parcel() const { return coins > 0 || !items.empty(); }

    NINEFOLD_FIELDS(uid, from, sent, text, items, coins, read)
};

/// The oldest comes first.
using Mailbox = std::vector<Letter>;

/// The name of a board's mailbox, which no player could have.
[[nodiscard]] inline std::string box_of_board(std::string_view board) {
    return "#" + std::string(board);
}

/// A ban on a range of addresses, or the deletion of a character.
struct Exclusion {
    std::string name;
    std::string reason;
    /// When a ban ends, or 0 if it never does; or when a deleted character is erased.
    Date until = 0;

    bool operator==(const Exclusion&) const = default;

    NINEFOLD_FIELDS(name, reason, until)
};

enum class GameLock { Off, New, All };

constexpr auto enum_names(GameLock /*tag*/) {
    return spelled("off", "new", "all");
}

/// Who is kept out, other than by a ban on a name.
struct Admission {
    GameLock lock = GameLock::Off;
    std::vector<Exclusion> bans;
    std::vector<Exclusion> deletions;

    NINEFOLD_FIELDS(lock, bans, deletions)
};

/// What players have in common, whether or not they are playing. Names have one capital.
struct Community {
    /// Change these two only through `World`, which has them saved.
    std::map<std::string, Mailbox> mailboxes;
    Admission admission;

    /// By name, as storage has them.
    std::map<std::string, std::string> roles;
    /// Those who are playing and have each name as a friend. Some may have gone.
    std::map<std::string, std::set<CharacterHandle>> watchers;
    /// By name, so that logging in again does not renew the allowance.
    Throttles chat;
    /// The stand-ins for whoever is using `ninefold admin`.
    std::set<CharacterHandle> consoles;

    NINEFOLD_FIELDS(mailboxes, admission, roles, watchers, chat, consoles)
};

} // namespace ninefold::world
