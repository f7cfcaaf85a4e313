#pragma once

#include "support/paths.hpp"

#include "ninefold/content/load.hpp"

#include <catch2/catch.hpp>

namespace ninefold::testing {

using Lines = std::vector<std::string>;

/// A small game: one room, class, race and style, with every figure written out.
inline std::string least_data() {
    return checkout_path("tests/content/data");
}

/// Loads `json` as "x.json" on top of the least data.
inline content::Loaded load_with(const std::string& json) {
    return content::load(least_data(), {{"x.json", json}});
}

inline Lines headlines(const content::Loaded& loaded, content::Severity severity) {
    Lines lines;
    for (const content::Diagnostic& diagnostic : loaded.diagnostics.listed) {
        if (diagnostic.severity == severity) {
            lines.push_back(content::headline(diagnostic));
        }
    }
    return lines;
}

inline Lines errors_in(const std::string& json) {
    return headlines(load_with(json), content::Severity::error);
}

inline Lines warnings_in(const std::string& json) {
    const content::Loaded loaded = load_with(json);
    REQUIRE(headlines(loaded, content::Severity::error) == Lines{});
    return headlines(loaded, content::Severity::warning);
}

/// Fails unless there is exactly one error.
inline std::string only_error_in(const std::string& json) {
    const Lines errors = errors_in(json);
    CAPTURE(json, errors);
    REQUIRE(errors.size() == 1);
    return errors[0];
}

/// Data that must load, with its entries found by their spelling.
class GoodData {
public:
    explicit GoodData(const std::string& json) : GoodData(load_with(json)) {}
    explicit GoodData(const content::Loaded& loaded) : catalogue_(loaded.catalogue) {
        REQUIRE(headlines(loaded, content::Severity::error) == Lines{});
    }

    const content::Catalogue* operator->() const { return catalogue_.get(); }
    const content::Catalogue& operator*() const { return *catalogue_; }

    template <class Kind>
    const Kind& get(content::Table<Kind> content::Catalogue::* table, std::string_view id) const {
        const Kind* entry = (*catalogue_.*table).find(catalogue_->intern<Kind>(id));
        CAPTURE(id);
        REQUIRE(entry);
        return *entry;
    }

    const auto& npc(std::string_view id) const { return get(&content::Catalogue::npcs, id); }
    const auto& item(std::string_view id) const { return get(&content::Catalogue::items, id); }
    const auto& room(std::string_view id) const { return get(&content::Catalogue::rooms, id); }

    template <class Kind>
    Lines spellings(const std::vector<Id<Kind>>& ids) const {
        Lines names;
        for (const Id<Kind> id : ids) {
            names.emplace_back(catalogue_->spelling(id));
        }
        return names;
    }

private:
    std::shared_ptr<const content::Catalogue> catalogue_;
};

} // namespace ninefold::testing
