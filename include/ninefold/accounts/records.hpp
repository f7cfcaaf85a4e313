#pragma once

#include "ninefold/core/fields.hpp"
#include "ninefold/world/world.hpp"

#include <stdexcept>
#include <string>
#include <vector>

// A record is JSON. It spells out ids and keeps those that the data no longer has, and it gives
// each time as the milliseconds left, so nothing runs down while its owner is away.

namespace ninefold::accounts {

/// A record with a higher number is not read.
inline constexpr int record_version = 1;

/// Its text names the field and the fault.
class UnreadableRecord : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// One of a player's retinue, away from the world.
struct Follower {
    Id<content::NpcKind> kind;
    content::Bond bond = content::Bond::Pet;
    int level = 1;
    world::Vitals vitals;
    std::vector<world::ActiveEffect> effects;
    std::vector<world::ActiveCooldown<content::Ability>> cooldowns;
    Instant leaves = never;
    bool mounted = false;
    bool ridden = false;
    bool at_heel = false;

    NINEFOLD_FIELDS(kind, bond, level, vitals, effects, cooldowns, leaves, mounted, ridden, at_heel)
};

/// A player, away from the world.
struct SavedPlayer {
    /// It has never entered the world, and has nothing but its race and class.
    bool is_new = false;
    world::Character character;
    std::vector<Follower> retinue;
};

struct SavedCorpse {
    Id<content::RoomPlan> room;
    world::Corpse corpse;
};

/// Something that was left in a room.
struct Litter {
    world::Item item;
    Instant decays;
    /// The kind of the room's own container that it was put in, if it was.
    std::optional<Id<content::ItemKind>> inside;
};

[[nodiscard]] std::string first_record(const content::Catalogue& catalogue, Id<content::Race> race,
                                       Id<content::Class> character_class);
[[nodiscard]] std::string player_record(const world::World& world, const world::Character& player,
                                        const std::vector<Follower>& retinue);
/// The same, with what it has recovered by now. When a save is made must not change the game.
[[nodiscard]] std::string recovered_record(const world::World& world,
                                           const world::Character& player,
                                           const std::vector<Follower>& retinue);
[[nodiscard]] std::string corpse_record(const world::World& world, const SavedCorpse& saved);
[[nodiscard]] std::string ranking_record(const world::World& world, const world::Ranking& ranking);

[[nodiscard]] std::string admission_record(const world::World& world);

// These two are empty when there is nothing to keep.
[[nodiscard]] std::string floor_record(const world::World& world, const world::Room& room);
[[nodiscard]] std::string mailbox_record(const world::World& world, const world::Mailbox& letters);

/// Hashes of what a player's record would hold, which are far cheaper to take than the record.
struct Fingerprint {
    /// Health, SP, EP and adrenaline, the player's and its retinue's.
    std::uint64_t vitals = 0;
    std::uint64_t rest = 0;

    NINEFOLD_FIELDS(vitals, rest)
};

[[nodiscard]] Fingerprint fingerprint_of(const world::Character& player,
                                         const std::vector<Follower>& retinue);

// These change nothing in the world, and throw `UnreadableRecord`.
[[nodiscard]] SavedPlayer read_player(const world::World& world, const std::string& record);
[[nodiscard]] SavedCorpse read_corpse(const world::World& world, const std::string& record);
[[nodiscard]] world::Ranking read_ranking(const world::World& world, const std::string& record);
[[nodiscard]] world::Admission read_admission(const world::World& world, const std::string& record);
[[nodiscard]] std::vector<Litter> read_floor(const world::World& world, const std::string& record);
[[nodiscard]] world::Mailbox read_mailbox(const world::World& world, const std::string& record);

} // namespace ninefold::accounts
