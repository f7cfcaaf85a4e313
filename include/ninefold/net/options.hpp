#pragma once

#include "ninefold/core/fields.hpp"
#include "ninefold/net/parser.hpp"

#include <string>
#include <vector>

namespace ninefold::net {

/// Who does what an option says. The server's options are offered with WILL, the client's are
/// asked for with DO.
enum class Side : std::uint8_t { server, client };

/// Which telnet options are on. Bytes for the client are appended to `out`.
///
/// Negotiation always settles: an answer is never answered, and a client that keeps raising one
/// option is soon ignored about it.
class Options {
public:
    /// Agrees to the option if the client raises it.
    void allow(Side side, Option option);
    /// Refuses the option the next time that the client raises it.
    void forbid(Side side, Option option);
    /// Turns an option on or off. Nothing waits for the answer, which some clients never give.
    void request(Side side, Option option, bool on, std::string& out);
    void receive(Negotiation message, std::string& out);
    [[nodiscard]] bool agreed(Side side, Option option) const;

    NINEFOLD_FIELDS(states_)

private:
    struct State {
        Side side;
        Option option;
        bool wanted = false;
        bool agreed = false;
        std::uint8_t unanswered = 0;
        std::uint8_t replies = 0;

        NINEFOLD_FIELDS(side, option, wanted, agreed, unanswered, replies)
    };

    State& state_of(Side side, Option option);

    std::vector<State> states_;
};

} // namespace ninefold::net
