#include "ninefold/net/options.hpp"

#include <algorithm>

namespace ninefold::net {
namespace {

constexpr int most_replies_per_option = 3;

void write_negotiation(Side side, Option option, bool on, std::string& out) {
    const Command yes = side == Side::server ? Command::will : Command::do_;
    const Command no = side == Side::server ? Command::wont : Command::dont;
    out += {iac, static_cast<char>(on ? yes : no), static_cast<char>(option)};
}

} // namespace

void Options::allow(Side side, Option option) {
    state_of(side, option).wanted = true;
}

void Options::forbid(Side side, Option option) {
    state_of(side, option).wanted = false;
}

void Options::request(Side side, Option option, bool on, std::string& out) {
    State& state = state_of(side, option);
    if (state.wanted != on) {
        state.wanted = on;
        state.agreed = false;
        ++state.unanswered;
        write_negotiation(side, option, on, out);
    }
}

void Options::receive(Negotiation message, std::string& out) {
    // After Ctrl-C, telnet throws output away until this is answered, however often it asks.
    if (message.verb == Command::do_ && message.option == Option::timing_mark) {
        write_negotiation(Side::server, Option::timing_mark, false, out);
        return;
    }
    const bool ours = message.verb == Command::do_ || message.verb == Command::dont;
    const bool on = message.verb == Command::do_ || message.verb == Command::will;
    State& state = state_of(ours ? Side::server : Side::client, message.option);
    const bool asks_for_change = on != state.agreed;
    state.agreed = on && state.wanted;

    if (state.unanswered > 0) {
        --state.unanswered;
    } else if (asks_for_change && state.replies < most_replies_per_option) {
        ++state.replies;
        write_negotiation(state.side, state.option, state.agreed, out);
    }
}

bool Options::agreed(Side side, Option option) const {
    return std::ranges::any_of(states_, [&](const State& state) {
        return state.side == side && state.option == option && state.agreed;
    });
}

Options::State& Options::state_of(Side side, Option option) {
    const auto found = std::ranges::find_if(
        states_, [&](const State& state) { return state.side == side && state.option == option; });
    return found != states_.end() ? *found : states_.emplace_back(State{side, option});
}

} // namespace ninefold::net
