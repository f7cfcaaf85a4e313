#pragma once

#include "ninefold/accounts/sessions.hpp"
#include "ninefold/game/platform.hpp"
#include "ninefold/game/services.hpp"

namespace ninefold::game {

/// Puts edited data live. The game's thread does only the swap: reading, checking, comparing and
/// freeing all happen in the background. The outcome goes to the log and to the staff.
class Reloader {
public:
    explicit Reloader(const Services& services) : services_(services) {}

    /// Requests that come during a reload add up to one more after it.
    void request();

    /// The same, and the asker is told the outcome even if it is a console.
    void request(const world::Character& asker);

    /// The same, but it does nothing if the files are as they were.
    void request_if_edited();

    [[nodiscard]] Instant loaded() const { return loaded_; }
    [[nodiscard]] bool last_was_refused() const { return refused_; }

    NINEFOLD_SOME_FIELDS(loaded_, refused_)

private:
    struct LoadedData;
    using SharedLoad = std::shared_ptr<LoadedData>;

    void read(bool only_if_edited);
    void consider(const SharedLoad& load);
    /// Swaps, unless one of these characters, or one not saved yet, would lose its race or class.
    void swap_unless_needed(const SharedLoad& load, std::vector<accounts::RaceAndClass> saved);
    void swap(LoadedData& load);
    void refuse(MessageKey reason, const text::Values& values);
    void finish(const SharedLoad& load);

    void report(const std::vector<std::string>& lines,
                void (accounts::Log::*log)(std::string_view));

    const Services& services_;
    std::vector<world::CharacterHandle> askers_;
    Instant loaded_;
    bool refused_ = false;
    bool busy_ = false;
    bool asked_again_ = false;
};

} // namespace ninefold::game
