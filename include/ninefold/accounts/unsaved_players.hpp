#pragma once

#include "ninefold/accounts/records.hpp"
#include "ninefold/core/fields.hpp"

namespace ninefold::accounts {

/// The players whose records are out of date. No one has to report a change: of the players that
/// the world has handed out to be changed, it lists those whose fingerprints differ.
class UnsavedPlayers {
public:
    /// A list of players, each in it once.
    class Queue {
    public:
        void add(world::CharacterHandle player);
        world::CharacterHandle take();
        [[nodiscard]] bool empty() const { return players_.empty(); }
        [[nodiscard]] std::size_t size() const { return players_.size(); }

        NINEFOLD_FIELDS(players_, listed_)

    private:
        std::vector<world::CharacterHandle> players_;
        /// By the index of the handle.
        std::vector<world::CharacterHandle> listed_;
    };

    /// Lists those of `touched` that have changed since they were last examined. A reload touches
    /// everyone, so a long list takes several calls.
    void examine_some(const world::World& world);

    std::vector<world::CharacterHandle> touched;

    /// To be saved within `save_delay`.
    Queue changed;
    /// Changed only in their vitals, out of a fight, which can wait for `vitals_save_delay`.
    Queue vitals;

    NINEFOLD_FIELDS(touched, changed, vitals, seen_)

private:
    void examine(const world::World& world, const world::Character& player);

    struct Seen {
        world::CharacterHandle player;
        Fingerprint fingerprint;

        NINEFOLD_FIELDS(player, fingerprint)
    };

    /// By the index of the handle.
    std::vector<Seen> seen_;
};

} // namespace ninefold::accounts
