#pragma once

#include "ninefold/accounts/sessions.hpp"
#include "ninefold/game/platform.hpp"

namespace ninefold::game {

/// Puts edited data live. The game's thread does only the swap: reading, checking, comparing and
/// freeing all happen in the background. The outcome goes to the log and to every admin.
class Reloader {
public:
    struct Services {
        world::World& world;
        Platform& platform;
        accounts::Storage& storage;
        accounts::Log& log;
        view::Screens& screens;
        accounts::OnlinePlayers& online;
        accounts::Sessions& sessions;
    };

    /// `catalogue` is the one that the world has now.
    Reloader(Services services, std::shared_ptr<const content::Catalogue> catalogue)
        : services_(services), current_(std::move(catalogue)) {}

    /// Requests that come during a reload add up to one more after it.
    void request();

    [[nodiscard]] Instant loaded() const { return loaded_; }
    [[nodiscard]] bool last_was_refused() const { return refused_; }

private:
    struct LoadedData;
    using SharedLoad = std::shared_ptr<LoadedData>;

    void consider(const SharedLoad& load);
    /// Swaps, unless one of these characters, or one not saved yet, would lose its race or class.
    void swap_unless_needed(const SharedLoad& load, std::vector<accounts::RaceAndClass> saved);
    void swap(LoadedData& load);
    void refuse(MessageKey reason, const text::Values& values);
    void finish(const SharedLoad& load);

    void report(const std::vector<std::string>& lines,
                void (accounts::Log::*log)(std::string_view));
    void tell_admins(MessageKey key, const text::Values& values = {});

    Services services_;
    std::shared_ptr<const content::Catalogue> current_;
    Instant loaded_;
    bool refused_ = false;
    bool busy_ = false;
    bool asked_again_ = false;
};

} // namespace ninefold::game
