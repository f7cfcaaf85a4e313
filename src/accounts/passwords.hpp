#pragma once

#include "ninefold/accounts/login.hpp"

// What logging in and changing a password have in common.

namespace ninefold::accounts {

/// Says whether a new password has an allowed length. If it has not, the player is told why.
bool is_fit_password(const std::string& password, Link& link, const content::Catalogue& catalogue);

struct Guess {
    Handle<Session> session;
    std::string guesser;
    std::string address;
    std::string name;
    std::string password;
};

/// Checks a password once the `GuessGate` has given it a turn. A wrong one gets no reply here: the
/// gate ends its penalty instead.
void judge_guess(const Login::Services& services, const Guess& guess, Reply<bool> reply);

} // namespace ninefold::accounts
