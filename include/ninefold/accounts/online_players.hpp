#pragma once

#include "ninefold/accounts/saver.hpp"
#include "ninefold/core/fields.hpp"

#include <unordered_map>

namespace ninefold::accounts {

/// The players who are in the world, connected or not. A name has at most one body.
class OnlinePlayers {
public:
    OnlinePlayers(world::World& world, Saver& saver, Log& log)
        : world_(world), saver_(saver), log_(log) {}

    /// Null when the character is not in the world.
    world::Character* find(const std::string& name);
    [[nodiscard]] std::vector<const world::Character*> all() const;

    /// The character's newest record, which may not have reached storage yet.
    /// Throws `UnreadableRecord`.
    [[nodiscard]] SavedPlayer recall(const std::string& name, const Account& account) const;
    /// Brings in a name that has no body. `greet` comes before anything is shown to the player.
    void enter(const std::string& name, SavedPlayer saved,
               const std::function<void(const world::Character&)>& greet);

    /// Saves the player and takes it out of the world.
    void leave(world::Character& player);
    /// Puts every body in the next batch.
    void save_all();

    /// Swaps in new data, shelving the followers that it lacks and bringing back those that it has
    /// again. It must have every player's race and class.
    void adopt_content(std::shared_ptr<const content::Catalogue> catalogue);

    /// L3: the body stays for a while, and then for as long as it could not quit and is being hurt.
    void lose_link(world::Character& player, const std::string& address);
    void regain_link(world::Character& player);
    /// How many of the bodies without a link were last played from this address.
    [[nodiscard]] int left_behind_by(const std::string& address) const;

    void advance();
    [[nodiscard]] Instant next_due() const { return checks_.next_due(); }

    NINEFOLD_SOME_FIELDS(bodies_, left_behind_, checks_)

private:
    struct Body {
        world::CharacterHandle character;
        /// `never` while it has a connection.
        Instant next_check = never;
        Instant link_lost = never;
        /// The address that lost its link; empty while it has one.
        std::string left_by;

        NINEFOLD_FIELDS(character, next_check, link_lost, left_by)
    };

    void forget_address(Body& body);

    [[nodiscard]] bool may_leave(const Body& body) const;
    void check_at(const std::string& name, Instant when);

    world::World& world_;
    Saver& saver_;
    Log& log_;
    /// In order, so that whatever goes through them all does so alike in a replay.
    std::map<std::string, Body> bodies_;
    std::unordered_map<std::string, int> left_behind_;
    TimerQueue<std::string> checks_;
};

} // namespace ninefold::accounts
