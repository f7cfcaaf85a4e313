#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace ninefold::accounts {

/// What is kept about a name, apart from its password.
struct Account {
    std::string record;
    bool admin = false;
    /// If the character is banned, this holds the reason.
    std::optional<std::string> ban;
};

/// The values of saved variables that no player holds, by the ids of the variable and of its area
/// or room. The second is empty for the game's.
using SavedVariables = std::map<std::pair<std::string, std::string>, int>;

/// The saved state that belongs to the world, and not to any one character.
struct SavedWorld {
    /// Records of players' corpses, by the corpse's item id.
    std::map<std::uint64_t, std::string> corpses;
    std::uint64_t next_item_id = 1;
    /// Every character's name.
    std::vector<std::string> names;
    SavedVariables variables;
    /// Records of rankings, by their NPC's id.
    std::map<std::string, std::string> rankings;
    /// The game's clock. A new game has none.
    std::optional<std::int64_t> game_minutes;
};

/// Everything that changed, as it stood at one instant. It is written whole or not at all.
struct Batch {
    std::map<std::string, std::string> characters;
    /// An id with no record means that the corpse has gone, and is to be deleted.
    std::map<std::uint64_t, std::optional<std::string>> corpses;
    std::uint64_t next_item_id = 1;
    SavedVariables variables;
    std::map<std::string, std::string> rankings;
    std::optional<std::int64_t> game_minutes;
};

/// A character, and the ids of its race and class.
struct RaceAndClass {
    std::string name;
    std::string race;
    std::string character_class;
};

/// The reason for each ban, by the character's name.
using Bans = std::map<std::string, std::string>;

/// A player's note to the admins. Storage gives it its number and its time.
struct Report {
    std::int64_t number = 0;
    /// The kind is "bug", "typo" or "idea".
    std::string kind;
    std::string name;
    std::string room;
    /// The time of filing is in UTC, such as "2031-05-17 09:30:00".
    std::string filed;
    std::string words;
};

struct Failure {
    std::string reason;
    /// One character's password or record is missing or garbled, so trying again will not help.
    bool account_is_damaged = false;
};

template <class T>
using Answer = std::variant<T, Failure>;

template <class T>
using Reply = std::function<void(Answer<T>)>;

struct Committed {};

/// Where accounts are kept. No call blocks: its reply comes later, on the game's thread.
/// Names are spelled as the game spells them, with one capital.
class Storage {
public:
    virtual ~Storage() = default;

    virtual void exists(std::string name, Reply<bool> reply) = 0;
    virtual void check_password(std::string name, std::string password, Reply<bool> reply) = 0;
    /// Replies false, and changes nothing, if the name is taken.
    virtual void create(std::string name, std::string password, std::string record,
                        Reply<bool> reply) = 0;

    /// Replies false if there is no such character.
    virtual void set_password(std::string name, std::string password, Reply<bool> reply) = 0;
    /// Replies with a new, random password, which is empty if there is no such character.
    virtual void reset_password(std::string name, Reply<std::string> reply) = 0;

    // All of these are done, and replied to, in the order asked.
    virtual void load(std::string name, Reply<Account> reply) = 0;
    virtual void commit(std::shared_ptr<const Batch> batch, Reply<Committed> reply) = 0;

    virtual void admins(Reply<std::vector<std::string>> reply) = 0;
    /// Replies with at least one character of each race and of each class that is in use.
    virtual void races_and_classes(Reply<std::vector<RaceAndClass>> reply) = 0;

    /// Replies false if there is no such character.
    virtual void ban(std::string name, std::string reason, Reply<bool> reply) = 0;
    /// Replies false if it was not banned.
    virtual void unban(std::string name, Reply<bool> reply) = 0;
    virtual void bans(Reply<Bans> reply) = 0;

    /// Replies false, and keeps nothing, if its author has `limit` reports already.
    virtual void add_report(Report report, int limit, Reply<bool> reply) = 0;
    /// Replies with every report, the oldest first.
    virtual void reports(Reply<std::vector<Report>> reply) = 0;
    /// Deletes one report, or all of them if no number is given. Replies with how many were
    /// deleted.
    virtual void clear_reports(std::optional<std::int64_t> number, Reply<int> reply) = 0;
};

} // namespace ninefold::accounts
