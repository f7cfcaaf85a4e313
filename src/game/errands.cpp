#include "ninefold/game/errands.hpp"

namespace ninefold::game {

void Errands::submit(accounts::request::Any asked, std::function<void(accounts::AnyAnswer)> reply) {
    ++outstanding_;
    storage_.submit(std::move(asked), [this, number = ++last_number_,
                                       reply = std::move(reply)](accounts::AnyAnswer answer) {
        --outstanding_;
        if (journal_) {
            // The only answer that is plain text is a new password.
            const auto* password = std::get_if<std::string>(&answer);
            journal_->note(
                input::Answer{number, password ? std::string(password->size(), '*') : answer});
        }
        reply(std::move(answer));
    });
}

void Errands::in_background(Platform::Job work, Platform::Job then) {
    ++outstanding_;
    ++jobs_;
    platform_.in_background(std::move(work),
                            [this, number = ++last_number_, then = std::move(then)] {
                                --outstanding_;
                                --jobs_;
                                note(input::JobDone{number});
                                then();
                            });
}

} // namespace ninefold::game
