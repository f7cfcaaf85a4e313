#include "ninefold/game/reloader.hpp"

#include "ninefold/content/changes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

namespace ninefold::game {

/// What the background found.
struct Reloader::LoadedData {
    content::Loaded loaded;
    std::string tally;
    std::vector<std::string> faults;
    std::vector<std::string> changes;
    bool loses_race_or_class = false;
};

namespace {

/// Errors come before warnings, so that cutting the list short never hides the cause.
std::vector<std::string> headlines_of(std::vector<content::Diagnostic> diagnostics) {
    constexpr std::size_t most_headlines = 20;
    std::ranges::stable_sort(diagnostics, {}, &content::Diagnostic::severity);
    std::vector<std::string> lines(std::min(diagnostics.size(), most_headlines));
    std::transform(diagnostics.begin(), diagnostics.begin() + std::ssize(lines), lines.begin(),
                   content::headline);
    return lines;
}

std::vector<const world::Character*> admins_among(const accounts::OnlinePlayers& online) {
    std::vector<const world::Character*> admins = online.all();
    std::erase_if(admins, [](const world::Character* body) { return !body->player->admin; });
    return admins;
}

template <class Kind>
bool loses_any(const content::Table<Kind>& before, const content::Table<Kind>& after) {
    return std::ranges::any_of(before, [&](const Kind& entry) { return !after.find(entry.id); });
}

template <class Kind>
bool loses(const content::Table<Kind>& before, const content::Table<Kind>& after,
           std::uint32_t symbol) {
    return before.find({symbol}) && !after.find({symbol});
}

} // namespace

void Reloader::request() {
    if (std::exchange(busy_, true)) {
        asked_again_ = true;
        return;
    }
    const auto load = std::make_shared<LoadedData>();
    // `current_` cannot change until this reload ends.
    const auto read = [load, &platform = services_.platform, &before = *current_] {
        load->loaded = platform.read_data(before.symbols);
        load->tally = content::tally(load->loaded.diagnostics);
        load->faults = headlines_of(load->loaded.diagnostics.listed);
        if (const content::Catalogue* after = load->loaded.catalogue.get()) {
            load->changes = content::summarise(content::differences(before, *after));
            load->loses_race_or_class =
                loses_any(before.races, after->races) || loses_any(before.classes, after->classes);
        }
    };
    services_.platform.in_background(read, [this, load] { consider(load); });
}

void Reloader::consider(const SharedLoad& load) {
    report(load->faults, &accounts::Log::warn);
    if (!load->loaded.catalogue) {
        refuse("reload.faulty"_msg, {.text = load->tally});
        return finish(load);
    }
    if (!load->loses_race_or_class) {
        swap(*load);
        return finish(load);
    }
    services_.storage.races_and_classes(
        [this, load](accounts::Answer<std::vector<accounts::RaceAndClass>> answer) {
            if (const auto* failure = std::get_if<accounts::Failure>(&answer)) {
                refuse("reload.saves_unread"_msg, {.text = failure->reason});
            } else {
                swap_unless_needed(load, std::get<0>(std::move(answer)));
            }
            finish(load);
        });
}

// Whoever is playing has a record already, since a character is stored before it first enters.
void Reloader::swap_unless_needed(const SharedLoad& load,
                                  std::vector<accounts::RaceAndClass> saved) {
    std::ranges::move(services_.sessions.newcomers(), std::back_inserter(saved));
    const content::Catalogue& after = *load->loaded.catalogue;
    for (const accounts::RaceAndClass& user : saved) {
        const auto refuse_for = [&](std::string_view noun, const std::string& id) {
            refuse("reload.in_use"_msg, {.name = user.name, .text = id, .other = noun});
        };
        if (loses(current_->races, after.races, after.symbols->find(user.race))) {
            return refuse_for("race", user.race);
        }
        if (loses(current_->classes, after.classes, after.symbols->find(user.character_class))) {
            return refuse_for("class", user.character_class);
        }
    }
    swap(*load);
}

void Reloader::swap(LoadedData& load) {
    // The old catalogue takes the new one's place in `load`, to be freed with it.
    std::swap(current_, load.loaded.catalogue);
    services_.online.adopt_content(current_);
    loaded_ = services_.world.now;
    refused_ = false;
    if (current_->server != load.loaded.catalogue->server) {
        services_.platform.apply(current_->server);
    }
    // A remembered blow may point into the old data.
    for (const world::Character* player : services_.online.all()) {
        if (view::Screen* screen = services_.screens.find(player->handle)) {
            screen->last_swing = screen->last_strike = screen->last_taken = std::nullopt;
            services_.screens.mark_waiting(*screen); // Its room may have changed, which GMCP tells.
        }
    }
    services_.sessions.describe_game();
    report(load.changes, &accounts::Log::info);
    services_.log.info(load.changes.empty() ? "reloaded, with no changes" : "reloaded");
    tell_admins(load.changes.empty() ? "reload.same"_msg : "reload.done"_msg);
}

void Reloader::refuse(MessageKey reason, const text::Values& values) {
    refused_ = true;
    text::Output unused;
    const std::string why = view::Writer(*current_, unused).phrase(reason, values);
    services_.log.error(fmt::format("reload refused: {}", why));
    tell_admins("reload.refused"_msg, {.text = why});
}

void Reloader::finish(const SharedLoad& load) {
    // Even after a refusal, since a slip in an area must not let a certificate run out.
    try {
        services_.platform.renew_certificate(current_->server);
    } catch (const std::runtime_error& fault) {
        report({fault.what()}, &accounts::Log::error);
    }
    services_.platform.in_background([load] { *load = {}; }, [] {});
    busy_ = false;
    if (std::exchange(asked_again_, false)) {
        request();
    }
}

void Reloader::report(const std::vector<std::string>& lines,
                      void (accounts::Log::*log)(std::string_view)) {
    for (const std::string& line : lines) {
        (services_.log.*log)(line);
        for (const world::Character* admin : admins_among(services_.online)) {
            // Unwrapped, so that a file's name and line stay in one piece.
            text::Output& out = services_.screens.page(*admin).out;
            out.write(text::PlayerText(line).view()).end_unwrapped_line();
        }
    }
}

void Reloader::tell_admins(MessageKey key, const text::Values& values) {
    for (const world::Character* admin : admins_among(services_.online)) {
        services_.screens.page(*admin).say(key, values);
    }
}

} // namespace ninefold::game
