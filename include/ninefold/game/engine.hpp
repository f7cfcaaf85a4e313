#pragma once

#include "ninefold/combat/hooks.hpp"
#include "ninefold/game/fault.hpp"
#include "ninefold/world/world.hpp"

namespace ninefold::game {

/// A world that runs: it joins the modules to one another, and works through the agenda. It knows
/// nothing of text or logins, so the simulator and the server both stand on it.
class Engine final : private combat::Hooks {
public:
    Engine(std::shared_ptr<const content::Catalogue> catalogue, rules::Dice& dice);

    world::World& world() { return world_; }
    [[nodiscard]] const world::World& world() const { return world_; }

    /// Runs the waiting reactions, and every timer due up to and including `now`, each at its own
    /// time. Call it before a command, and again after, for whatever the command has set off.
    void advance_to(Instant now);

    /// As `advance_to`, for a virtual clock, which is never behind: no round is dropped.
    void play_until(Instant then);

    /// `never` when nothing is waiting.
    [[nodiscard]] Instant next_due() const {
        return world_.agenda.reactions.empty() ? world_.agenda.timers.next_due() : world_.now;
    }

    /// Without a handler, as in the simulator, an exception goes on up to the caller.
    void set_fault_handler(FaultHandler& handler) { fault_handler_ = &handler; }

    /// Does one activity. If that throws, belongings go back as they were before it, what it had
    /// set off is dropped, its rooms' clocks run on, and the handler is told.
    void contain(const Activity& activity, const auto& work) {
        if (!fault_handler_) {
            work();
            return;
        }
        world_.changes.checkpoint(world_);
        const std::size_t earlier_reactions = world_.agenda.reactions.size();
        const bool was_copying = std::exchange(world_.changes.copies_players, true);
        try {
            work();
        } catch (const std::exception& fault) {
            undo(earlier_reactions);
            fault_handler_->report(activity, fault.what());
        }
        world_.changes.copies_players = was_copying;
    }

    /// How many rounds have begun how late, by the most that each count allows.
    std::vector<std::pair<Duration, std::uint64_t>> lateness{
        {Duration{2}, 0},   {Duration{5}, 0},   {Duration{20}, 0},
        {Duration{100}, 0}, {Duration{500}, 0}, {Duration::max(), 0}};
    Duration total_lateness{};

private:
    void run(const world::Task& task);
    void run_reactions();
    void undo(std::size_t earlier_reactions);

    void join_allies(world::Room& room) override;
    void flee(world::Character& runner) override;
    void change_weapon(world::Character& fighter, const world::WeaponOrder& order) override;
    void take_turn(world::Character& npc) override;
    void die(world::Character& victim, bool yielded) override;

    world::World world_;
    FaultHandler* fault_handler_ = nullptr;
};

} // namespace ninefold::game
