#pragma once

#include "ninefold/accounts/login.hpp"

// What logging in and changing a password have in common.

namespace ninefold::accounts {

inline constexpr std::size_t shortest_password = 8;
inline constexpr std::size_t longest_password = 128;

/// Says whether a new password has an allowed length. If it has not, the player is told why.
bool is_fit_password(const std::string& password, Link& link, const content::Catalogue& catalogue);

struct Guess {
    std::string guesser;
    std::string address;
    std::string name;
    std::string password;
};

/// Checks a password once the `GuessGate` has given it a turn. A wrong one is answered only after
/// the delay that the gate imposes.
void judge_guess(const Login::Services& services, const Guess& guess, Reply<bool> reply);

} // namespace ninefold::accounts
