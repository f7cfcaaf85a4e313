#pragma once

#include "ninefold/accounts/login.hpp"

// What logging in and changing a password have in common.

namespace ninefold::accounts {

inline constexpr std::size_t shortest_password = 8;
inline constexpr std::size_t longest_password = 128;

/// Tells the player why, when it is not.
bool is_fit_password(const std::string& password, Link& link, const content::Catalogue& catalogue);

struct Guess {
    std::string guesser;
    std::string address;
    std::string name;
    std::string password;
};

/// Checks a guess whose turn at the gate has come. A wrong one is answered only after its penalty.
void judge_guess(const Login::Services& services, const Guess& guess, Reply<bool> reply);

} // namespace ninefold::accounts
