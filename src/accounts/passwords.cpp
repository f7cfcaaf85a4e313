#include "passwords.hpp"

#include "send_text.hpp"

#include <fmt/core.h>

namespace ninefold::accounts {

bool is_fit_password(const std::string& password, Link& link, const content::Catalogue& catalogue) {
    if (password.size() < shortest_password) {
        send_line(link, catalogue, "login.password_too_short"_msg, {.amount = shortest_password});
        return false;
    }
    if (password.size() > longest_password) {
        send_line(link, catalogue, "login.password_too_long"_msg, {.amount = longest_password});
        return false;
    }
    return true;
}

// The gate is told the outcome even if the player has hung up. Otherwise hanging up would escape
// the delay after a wrong password.
void judge_guess(const Login::Services& services, const Guess& guess, Reply<bool> reply) {
    const auto judge = [services, session = guess.session, guesser = guess.guesser,
                        name = guess.name, address = guess.address,
                        reply = std::move(reply)](const Answer<bool>& answer) {
        const bool* right = std::get_if<bool>(&answer);
        if (right && !*right) {
            services.log.warn(fmt::format("wrong password for {} from {}", name, address));
            ++services.refusals["password"];
            services.gate.penalise(guesser, session, services.world.now,
                                   services.world.content().server);
        } else {
            services.gate.release(guesser);
            reply(answer);
        }
    };
    services.storage.ask(request::CheckPassword{guess.name, guess.password}, judge);
}

} // namespace ninefold::accounts
