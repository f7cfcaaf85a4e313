#pragma once

#include "ninefold/accounts/log.hpp"
#include "ninefold/game/fault.hpp"
#include "ninefold/view/screen.hpp"

#include <map>

namespace ninefold::game {

/// Logs a fault, tells the admins who are playing, and apologises to whoever typed the line.
class FaultReporter final : public FaultHandler {
public:
    FaultReporter(const world::World& world, view::Screens& screens, accounts::Log& log)
        : world_(world), screens_(screens), log_(log) {}

    void report(const Activity& activity, std::string_view cause) override;

    /// Logs a line, and shows it to the admins who are playing.
    void tell_staff(std::string_view fault);

private:
    [[nodiscard]] std::string describe(const Activity& activity, std::string_view cause) const;

    const world::World& world_;
    view::Screens& screens_;
    accounts::Log& log_;
    /// When each fault of the last minute was reported. A round that fails does so every round.
    std::map<std::string, Instant> reported_;
};

} // namespace ninefold::game
