#pragma once

#include "ninefold/core/fields.hpp"
#include "ninefold/world/community.hpp"

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <variant>
#include <vector>

namespace ninefold::accounts {

/// What is kept about a name, apart from its password.
struct Account {
    std::string record;
    /// Empty for any but the staff.
    std::string role;
    /// If the character is banned, this holds the reason.
    std::optional<std::string> ban;
    /// 0 for good.
    Date ban_until = 0;

    NINEFOLD_FIELDS(record, role, ban, ban_until)
};

/// The values of saved variables that no player holds, by the ids of the variable and of its area
/// or room. The second is empty for the game's.
using SavedVariables = std::map<std::pair<std::string, std::string>, int>;

/// The tables that hold a JSON record under a name.
enum class RecordTable : std::uint8_t { floors, mailboxes, admission };

constexpr auto enum_names(RecordTable /*tag*/) {
    return spelled("floors", "mailboxes", "admission");
}

using RecordKey = std::pair<RecordTable, std::string>;

/// Each member of the staff's role, by name.
using Roles = std::map<std::string, std::string>;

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
    std::map<RecordKey, std::string> records;
    Roles roles;
};

/// Everything that changed, as it stood at one instant. It is written whole or not at all.
struct Batch {
    std::unordered_map<std::string, std::string> characters;
    /// An id with no record means that the corpse has gone, and is to be deleted.
    std::map<std::uint64_t, std::optional<std::string>> corpses;
    std::uint64_t next_item_id = 1;
    SavedVariables variables;
    std::map<std::string, std::string> rankings;
    std::optional<std::int64_t> game_minutes;
    /// An empty record deletes its row.
    std::map<RecordKey, std::string> records;
    /// Old names and new ones, in order, after the rest. With no new name, the character is erased.
    std::vector<std::pair<std::string, std::string>> renamed;

    NINEFOLD_FIELDS(characters, corpses, next_item_id, variables, rankings, game_minutes, records,
                    renamed)
};

/// A character, and the ids of its race and class.
struct RaceAndClass {
    std::string name;
    std::string race;
    std::string character_class;

    NINEFOLD_FIELDS(name, race, character_class)
};

using Bans = std::vector<world::Exclusion>;

/// A player's note to the admins. Storage gives it its number and its time.
struct Report {
    std::int64_t number = 0;
    /// The kind is "bug", "typo", "idea" or "complaint".
    std::string kind;
    std::string name;
    std::string room;
    /// The time of filing is in UTC, such as "2031-05-17 09:30:00".
    std::string filed;
    std::string words;

    NINEFOLD_FIELDS(number, kind, name, room, filed, words)
};

/// Something that a member of the staff did.
struct AuditEntry {
    Date date = 0;
    std::string name;
    std::string role;
    std::string room;
    std::string line;

    NINEFOLD_FIELDS(date, name, role, room, line)
};

struct Failure {
    std::string reason;
    /// One character's password or record is missing or garbled, so trying again will not help.
    bool account_is_damaged = false;

    NINEFOLD_FIELDS(reason, account_is_damaged)
};

template <class T>
using Answer = std::variant<T, Failure>;

template <class T>
using Reply = std::function<void(Answer<T>)>;

struct Committed {};

/// What can be asked of storage, and what each is answered with. Names have one capital.
namespace request {

struct Exists {
    using Result = bool;
    std::string name;
};

struct CheckPassword {
    using Result = bool;
    std::string name;
    std::string password;
};

/// False, with nothing changed, if the name is taken.
struct Create {
    using Result = bool;
    std::string name;
    std::string password;
    std::string record;
};

/// False if there is no such character.
struct SetPassword {
    using Result = bool;
    std::string name;
    std::string password;
};

/// A new, random password, which is empty if there is no such character.
struct ResetPassword {
    using Result = std::string;
    std::string name;
};

/// This and all that follow are done, and answered, in the order asked.
struct Load {
    using Result = Account;
    std::string name;
};

struct Commit {
    using Result = Committed;
    std::shared_ptr<const Batch> batch;
};

struct ListRoles {
    using Result = Roles;
};

/// An empty role takes it off the staff. False if there is no such character.
struct SetRole {
    using Result = bool;
    std::string name;
    std::string role;
};

/// At least one character of each race and of each class that is in use.
struct ListRacesAndClasses {
    using Result = std::vector<RaceAndClass>;
};

/// False if there is no such character.
struct Ban {
    using Result = bool;
    world::Exclusion ban;
};

/// False if it was not banned.
struct Unban {
    using Result = bool;
    std::string name;
};

struct ListBans {
    using Result = Bans;
};

/// False, with nothing kept, if its author has `limit` reports already.
struct AddReport {
    using Result = bool;
    Report report;
    int limit = 0;
};

/// The oldest comes first.
struct ListReports {
    using Result = std::vector<Report>;
};

/// One report, or with no number all of them. It gives how many were deleted.
struct ClearReports {
    using Result = int;
    std::optional<std::int64_t> number;
};

struct Audit {
    using Result = Committed;
    AuditEntry entry;
};

/// The latest entries that have every one of the words, the oldest first.
struct SearchAudit {
    using Result = std::vector<AuditEntry>;
    std::vector<std::string> words;
    int most = 0;
};

using Any = std::variant<Exists, CheckPassword, Create, SetPassword, ResetPassword, Load, Commit,
                         ListRoles, SetRole, ListRacesAndClasses, Ban, Unban, ListBans, AddReport,
                         ListReports, ClearReports, Audit, SearchAudit>;

} // namespace request

/// A recording knows each by its place here, so a new one goes at the end.
using AnyAnswer =
    std::variant<Failure, bool, int, std::string, Account, Committed, Roles,
                 std::vector<RaceAndClass>, Bans, std::vector<Report>, std::vector<AuditEntry>>;

/// Where accounts are kept. No call blocks: its reply comes later, on the game's thread.
class Storage {
public:
    virtual ~Storage() = default;

    /// A request and its answer pass through several hands, none of which copies them.
    using Asked = std::shared_ptr<const request::Any>;
    using AnyReply = std::function<void(const AnyAnswer&)>;
    virtual void submit(Asked asked, AnyReply reply) = 0;

    template <class Request, class Result = Request::Result>
    void ask(Request asked, std::type_identity_t<Reply<Result>> reply) {
        submit(std::make_shared<request::Any>(std::move(asked)),
               [reply = std::move(reply)](const AnyAnswer& answer) {
                   const auto* failure = std::get_if<Failure>(&answer);
                   reply(failure ? Answer<Result>{*failure} : std::get<Result>(answer));
               });
    }
};

} // namespace ninefold::accounts
