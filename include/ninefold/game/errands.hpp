#pragma once

#include "ninefold/game/input.hpp"
#include "ninefold/game/platform.hpp"

namespace ninefold::game {

/// All that the game asks of storage and of the background goes through here. So it knows when
/// nothing is outstanding, and a journal gets each answer.
class Errands final : public accounts::Storage {
public:
    Errands(accounts::Storage& storage, Platform& platform)
        : storage_(storage), platform_(platform) {}

    void submit(Asked asked, AnyReply reply) override;
    void in_background(Platform::Job work, Platform::Job then);

    [[nodiscard]] bool are_done() const { return outstanding_ == 0; }
    [[nodiscard]] bool has_background_job() const { return jobs_ > 0; }

    /// Null stops it. Numbering starts afresh, so a journal is given only when `are_done`.
    void keep_in(Journal* journal) {
        journal_ = journal;
        last_number_ = 0;
    }
    [[nodiscard]] const Journal* journal() const { return journal_; }

    template <class Kind>
    void note(const Kind& input) const {
        if (journal_) {
            journal_->note(input);
        }
    }

private:
    accounts::Storage& storage_;
    Platform& platform_;
    Journal* journal_ = nullptr;
    std::uint64_t last_number_ = 0;
    int outstanding_ = 0;
    int jobs_ = 0;
};

} // namespace ninefold::game
