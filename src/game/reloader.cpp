#include "ninefold/game/reloader.hpp"

#include "ninefold/content/changes.hpp"
#include "ninefold/world/staff.hpp"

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
    bool is_needless = false;
    input::DataRead for_the_record;
};

namespace {

/// Errors come before warnings, so that cutting the list short never hides the cause.
std::vector<std::string> headlines_of(const std::vector<content::Diagnostic>& diagnostics) {
    constexpr std::size_t most_headlines = 20;
    std::vector<std::string> lines;
    for (const content::Severity severity : values_of<content::Severity>) {
        for (const content::Diagnostic& diagnostic : diagnostics) {
            if (diagnostic.severity == severity && lines.size() < most_headlines) {
                lines.push_back(content::headline(diagnostic));
            }
        }
    }
    return lines;
}

input::DataRead edits_between(const content::DataFiles& before, const content::DataFiles& after) {
    input::DataRead edits{{after.folder, {}, after.extras}};
    for (const content::MemoryFile& file : after.files) {
        const bool same = std::ranges::count(before.files, file) > 0;
        edits.data.files.push_back({file.name, same ? "" : file.text});
        if (same) {
            edits.unchanged.insert(file.name);
        }
    }
    return edits;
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
    read(false);
}

void Reloader::request_if_edited() {
    read(true);
}

void Reloader::request(const world::Character& asker) {
    services_.await_outcome(asker, askers_);
    read(false);
}

void Reloader::read(bool only_if_edited) {
    if (std::exchange(busy_, true)) {
        asked_again_ = true;
        return;
    }
    const auto load = std::make_shared<LoadedData>();
    // The data cannot change until this reload ends.
    const auto work = [load, only_if_edited, &platform = services_.platform,
                       &before = services_.world.content()] {
        load->loaded = only_if_edited && platform.still_holds(*before.source)
                           ? content::Loaded{.source = before.source}
                           : platform.read_data(before.symbols);
        if (const content::DataFiles* files = load->loaded.source.get()) {
            load->is_needless = only_if_edited && files->has_same_text(*before.source);
            load->for_the_record = edits_between(*before.source, *files);
        }
        load->tally = content::tally(load->loaded.diagnostics);
        load->faults = headlines_of(load->loaded.diagnostics.listed);
        if (const content::Catalogue* after = load->loaded.catalogue.get()) {
            load->changes = content::summarise(content::differences(before, *after));
            load->loses_race_or_class =
                loses_any(before.races, after->races) || loses_any(before.classes, after->classes);
        }
    };
    services_.errands.in_background(work, [this, load] { consider(load); });
}

void Reloader::consider(const SharedLoad& load) {
    services_.errands.note(load->for_the_record);
    if (load->is_needless) {
        return finish(load);
    }
    report(load->faults, &accounts::Log::warn);
    if (!load->loaded.catalogue) {
        refuse("reload.faulty"_msg, {.text = load->tally});
        return finish(load);
    }
    if (!load->loses_race_or_class) {
        swap(*load);
        return finish(load);
    }
    services_.errands.ask(
        accounts::request::ListRacesAndClasses{},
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
        if (loses(services_.world.content().races, after.races, after.symbols->find(user.race))) {
            return refuse_for("race", user.race);
        }
        if (loses(services_.world.content().classes, after.classes,
                  after.symbols->find(user.character_class))) {
            return refuse_for("class", user.character_class);
        }
    }
    swap(*load);
}

void Reloader::swap(LoadedData& load) {
    // The old catalogue takes the new one's place in `load`, to be freed with it.
    services_.online.adopt_content(
        std::exchange(load.loaded.catalogue, services_.world.shared_content()));
    loaded_ = services_.world.now;
    refused_ = false;
    if (services_.world.content().server != load.loaded.catalogue->server) {
        services_.platform.apply(services_.world.content().server);
    }
    services_.screens.refresh_feeds();
    services_.sessions.describe_changed_game(*load.loaded.catalogue);
    report(load.changes, &accounts::Log::info);
    services_.log.info(load.changes.empty() ? "reloaded, with no changes" : "reloaded");
    services_.tell_staff(load.changes.empty() ? "reload.same"_msg : "reload.done"_msg);
}

void Reloader::refuse(MessageKey reason, const text::Values& values) {
    refused_ = true;
    text::Output unused;
    const std::string why = view::Writer(services_.world.content(), unused).phrase(reason, values);
    services_.log.error(fmt::format("reload refused: {}", why));
    services_.tell_staff("reload.refused"_msg, {.text = why});
}

void Reloader::finish(const SharedLoad& load) {
    // Even after a refusal, since a slip in an area must not let a certificate run out.
    try {
        services_.platform.renew_certificate(services_.world.content().server);
    } catch (const std::runtime_error& fault) {
        services_.errands.note(input::CertificateFault{fault.what()});
        report({fault.what()}, &accounts::Log::error);
    }
    services_.errands.in_background([load] { *load = {}; }, [] {});
    busy_ = false;
    if (std::exchange(asked_again_, false)) {
        request();
    } else {
        services_.give_outcome(askers_, refused_);
    }
}

void Reloader::report(const std::vector<std::string>& lines,
                      void (accounts::Log::*log)(std::string_view)) {
    for (const std::string& line : lines) {
        (services_.log.*log)(line);
        for (const world::Character* admin : staff_in(services_.world)) {
            // Unwrapped, so that a file's name and line stay in one piece.
            text::Output& out = services_.screens.page(*admin).out;
            out.write(text::PlayerText(line).view()).end_unwrapped_line();
        }
    }
}

} // namespace ninefold::game
