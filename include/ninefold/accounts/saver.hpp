#pragma once

#include "ninefold/accounts/log.hpp"
#include "ninefold/accounts/records.hpp"
#include "ninefold/accounts/storage.hpp"
#include "ninefold/accounts/unsaved_players.hpp"
#include "ninefold/core/load.hpp"

#include <map>

namespace ninefold::accounts {

/// Decides when to save, and what.
///
/// Each batch holds every change up to one instant, and a batch that fails is folded into the next.
/// So storage always holds a state that the world really passed through, and no crash can leave an
/// item with both its giver and its taker.
///
/// To take a player is to write their record into the next batch. So that play is not held up,
/// players are taken one at a time: in idle turns, and in every turn once the batch is due. A
/// player who changes meanwhile is taken again, and the batch is committed only when no change is
/// left out.
class Saver {
public:
    /// A waiter is called with whether the commit worked.
    using Waiter = std::function<void(bool)>;

    Saver(world::World& world, Storage& storage, Log& log)
        : world_(world), storage_(storage), log_(log) {
        world.changes.start();
    }

    /// Fills the world, which must still be empty.
    void restore(const SavedWorld& saved);

    /// Call at the end of each turn, never in the middle of a change. Gives when to call again.
    Instant settle(Load load);

    /// Takes in what the world has handed out to be changed. `settle` begins with this.
    void note_changes();

    /// Makes the next batch due now.
    void hurry() { save_within({}); }
    /// Calls `waiter` once the next batch has been committed, or has failed.
    void await(Waiter waiter) { waiters_.push_back(std::move(waiter)); }
    /// Puts a player in the next batch, whether or not it has changed.
    void include(world::CharacterHandle player) { unsaved_.changed.add(player); }

    [[nodiscard]] bool has_records_to_take() const { return !unsaved_.changed.empty(); }
    /// Puts every corpse and all litter in the next batch, with the time that each has left.
    void include_ground();

    /// Puts a character who is not playing in the next batch.
    void include_absent(const std::string& name, std::string record);

    /// Has the next batch rename a character who is not playing, or with no new name erase it.
    void rename(const std::string& from, const std::string& to);

    /// Whether a name has been given up or taken by a batch that is not yet committed.
    [[nodiscard]] bool is_being_renamed(const std::string& name) const;

    /// Whether nothing waits on storage, so that a snapshot can be taken.
    [[nodiscard]] bool is_quiet() const { return !in_flight_ && waiters_.empty(); }
    /// Tells an admin why saves are failing, if they are.
    void warn_if_failing(const world::Character& player);
    [[nodiscard]] bool is_failing() const { return failing_.has_value(); }

    /// Holds followers that can't be put in the world, so that they stay in their owner's record.
    void keep_shelved(const world::Character& player, std::vector<Follower> shelved);
    std::vector<Follower> take_shelved(const world::Character& player);
    /// Takes the last record of a player who is about to leave the world.
    void take_last_record(const world::Character& player);
    /// Gives a character's record that has not yet reached storage, or null if there is none.
    [[nodiscard]] const std::string* uncommitted(const std::string& name) const;

    std::uint64_t commits = 0;
    std::uint64_t failed_commits = 0;

    NINEFOLD_SOME_FIELDS(unsaved_, unsaved_corpses_, unsaved_floors_, next_, due_, vitals_due_,
                         gathering_, failing_, corpses_, floors_, shelved_)

private:
    /// The next batch, while it is being taken.
    struct Gathering {
        bool with_vitals = false;
        /// How many players were left at the end of the last turn.
        std::size_t untaken = 0;

        NINEFOLD_FIELDS(with_vitals, untaken)
    };

    void take(const world::Character& player);
    bool take_some_players();
    void take_players(UnsavedPlayers::Queue& players, std::size_t& most);
    void take_corpses();
    void take_floors();
    void flush();
    void finish(const Answer<Committed>& answer);
    void report(const Failure* failure);
    void save_within(Duration delay);

    world::World& world_;
    Storage& storage_;
    Log& log_;

    UnsavedPlayers unsaved_;
    world::ChangeTracker::CorpseChanges unsaved_corpses_;
    std::set<Id<content::RoomPlan>> unsaved_floors_;
    Batch next_;
    std::vector<Waiter> waiters_;
    Instant due_ = never;
    Instant vitals_due_ = never;
    std::optional<Gathering> gathering_;

    /// Storage reads it from another thread, so it does not change until the reply.
    std::shared_ptr<Batch> in_flight_;
    std::vector<Waiter> in_flight_waiters_;
    /// The last batch's records are freed one to a turn, since freeing them all at once would make
    /// rounds late.
    decltype(Batch::characters) spent_;
    /// Why the last commit failed, if it did.
    std::optional<std::string> failing_;

    std::map<world::Uid, Id<content::RoomPlan>> corpses_;
    /// The rooms whose litter is saved.
    std::set<Id<content::RoomPlan>> floors_;
    std::map<std::string, std::vector<Follower>> shelved_;
};

} // namespace ninefold::accounts
