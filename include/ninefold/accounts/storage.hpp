#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <variant>

namespace ninefold::accounts {

/// What is kept about a name, apart from its password.
struct Account {
    std::string record;
    bool admin = false;
    /// The reason, if the character is banned.
    std::optional<std::string> ban;
};

/// What is saved that belongs to no one character.
struct SavedWorld {
    /// Records of players' corpses, by the corpse's item id.
    std::map<std::uint64_t, std::string> corpses;
    std::uint64_t next_item_id = 1;
};

/// Everything that changed, as it stood at one instant. It is written whole or not at all.
struct Batch {
    std::map<std::string, std::string> characters;
    /// A corpse with no record has gone.
    std::map<std::uint64_t, std::optional<std::string>> corpses;
    std::uint64_t next_item_id = 1;
};

struct Failure {
    std::string reason;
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

    // These two are done, and replied to, in the order asked.
    virtual void load(std::string name, Reply<Account> reply) = 0;
    virtual void commit(Batch batch, Reply<Committed> reply) = 0;
};

} // namespace ninefold::accounts
