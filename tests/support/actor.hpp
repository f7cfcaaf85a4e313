#pragma once

#include "support/record.hpp"

#include "ninefold/world/character.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace ninefold::testing {

class Arena;

/// A player or an NPC in an `Arena`. Ids are those of the data, and an unknown one throws.
class Actor {
public:
    Actor(Arena& arena, world::CharacterHandle handle) : arena_(arena), handle_(handle) {}
    Actor(const Actor&) = delete;
    Actor& operator=(const Actor&) = delete;

    // Setting the scene. These obey no rule, and chain:
    //     arena.player("Ann").as("warrior").level(50).wields("sword", "shield")
    // The first four refill health, SP and EP.
    Actor& as(std::string_view character_class);
    Actor& race(std::string_view race);
    Actor& level(int level);
    Actor& with(rules::Stat stat, int value);
    Actor& with_health(double health);
    Actor& with_sp(double sp);
    Actor& with_ep(double ep);
    Actor& with_coins(std::int64_t coins);
    Actor& style(std::string_view style, int rank = 1);
    Actor& wields(std::string_view main_hand, std::string_view off_hand = {});
    Actor& wears(std::string_view item);
    Actor& carries(std::string_view item);
    /// Sets a rune in what is worn or held there.
    Actor& with_rune(std::string_view rune, content::Slot slot = content::Slot::MainHand);
    /// An effect at the actor's own level, which never ends unless a time is given.
    Actor& under(std::string_view effect, Duration time = Duration::max());
    /// A room's id, with or without its area.
    Actor& in(std::string_view room);
    Actor& in_party_of(Actor& leader);
    Actor& owned_by(Actor& owner, content::Bond bond);

    /// Starts a fight as an NPC would, and runs its first round if the room is quiet.
    void attacks(Actor& target);
    /// The same, and gives its first swing.
    Recorded<world::Swing> swings_at(Actor& target);
    /// Runs a player's line, and any round that it starts. Gives what that alone printed.
    std::string types(std::string_view line);

    // What has happened since the last `Arena::forget`.
    /// Every line, unwrapped, without prompts, and without colour until it types `colour on`.
    const std::string& saw();
    /// Whether there was a notice about it with this message key, such as "fight.interrupted".
    bool was_told(std::string_view key) const;
    std::vector<Recorded<world::Swing>> swings() const;
    /// Damage that it dealt by abilities, procs and spikes.
    std::vector<Recorded<world::Strike>> strikes() const;
    /// These two throw if there was none.
    Recorded<world::Swing> last_swing() const;
    Recorded<world::Strike> last_strike() const;

    // How it is now.
    /// False once an NPC has died or a player has left. Most of the rest then throws.
    bool exists() const;
    bool is_in(std::string_view room) const;
    bool is_under(std::string_view effect) const;
    /// With any recovery out of combat counted in.
    world::Vitals vitals() const;
    /// What is worn or held there.
    world::Item& item(content::Slot slot) const;
    /// The last prompt that it was sent.
    const std::string& prompt();
    world::CharacterHandle handle() const { return handle_; }
    world::Character& operator*() const;
    world::Character* operator->() const { return &**this; }

    /// Clears `saw`.
    void forget();

private:
    Actor& refilled();
    Actor& put_on(std::string_view item, content::Slot slot);
    Actor& set_vital(double world::Vitals::* vital, double value);

    Arena& arena_;
    world::CharacterHandle handle_;
    std::string seen_;
    std::string prompt_;
};

} // namespace ninefold::testing
