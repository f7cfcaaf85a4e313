#include "ninefold/game/errands.hpp"

namespace ninefold::game {

void Errands::submit(Asked asked, AnyReply reply) {
    ++outstanding_;
    storage_.submit(std::move(asked), [this, number = ++last_number_, reply = std::move(reply)](
                                          const accounts::AnyAnswer& answer) {
        --outstanding_;
        if (journal_) {
            // The only answer that is plain text is a new password.
            const auto* password = std::get_if<std::string>(&answer);
            journal_->note(
                input::Answer{number, password ? std::string(password->size(), '*') : answer});
        }
        reply(answer);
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
