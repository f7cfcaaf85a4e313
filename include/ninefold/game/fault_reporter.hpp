#pragma once

#include "ninefold/accounts/log.hpp"
#include "ninefold/game/fault.hpp"
#include "ninefold/game/services.hpp"
#include "ninefold/view/screen.hpp"

#include <map>

namespace ninefold::game {

/// Logs a fault, tells the admins who are playing, and apologises to whoever typed the line.
class FaultReporter final : public FaultHandler {
public:
    explicit FaultReporter(const Services& services) : services_(services) {}

    void report(const Activity& activity, std::string_view cause) override;

    /// Logs a line, and shows it to the admins who are playing.
    void tell_staff(std::string_view fault);

    NINEFOLD_SOME_FIELDS(reported_)

private:
    [[nodiscard]] std::string describe(const Activity& activity, std::string_view cause) const;

    const Services& services_;
    /// When each fault of the last minute was reported. A round that fails does so every round.
    std::map<std::string, Instant> reported_;
};

} // namespace ninefold::game
