#include "write/json.hpp"

#include "ninefold/diku/import.hpp"

#include <fmt/format.h>

namespace ninefold::diku {

namespace {

constexpr std::string_view licence_notice =
    "These areas stay under their own licences, which may forbid taking money and require that "
    "their authors are credited. Read them before you open the game.";

} // namespace

std::string to_text(const Imported& imported) {
    const Counts& counts = imported.counts;
    std::string text = imported.report.to_text(1);
    text += fmt::format("\nImported from the {} format: {} areas, {} rooms, {} exits, {} NPCs, {} "
                        "items, {} shops and {} quests.\n",
                        ninefold::name_of(imported.family), counts.areas, counts.rooms,
                        counts.exits, counts.npcs, counts.items, counts.shops, counts.quests);
    if (counts.scripts_found > 0) {
        text += fmt::format(
            "Translated {} of the {} scripts that are attached to something, of {} in all.\n",
            counts.scripts_translated, counts.scripts_attached, counts.scripts_found);
    }
    text += fmt::format("Every case of each kind above is in {}.\n`ninefold check` gives no errors "
                        "and {} warnings.\n",
                        imported.report_file.string(), imported.warnings);
    if (!imported.way_in.empty()) {
        text += fmt::format("The way in is {}.\n", imported.way_in);
    } else if (!imported.entrance.empty()) {
        text += fmt::format("An admin can `goto {}`.\n", imported.entrance);
    }
    return fmt::format("{}{}\n", text, licence_notice);
}

std::string to_json(const Imported& imported) {
    const Counts& counts = imported.counts;
    Json kinds = Json::array();
    for (const auto& [kind, cases] : imported.report.kinds()) {
        Json places;
        for (const auto& [place, detail] : cases) {
            places.push_back({{"file", place.file}, {"line", place.line}});
            put(places.back(), "detail", detail);
        }
        kinds.push_back({{"fate", name_of(kind.fate)},
                         {"what", kind.what},
                         {"count", cases.size()},
                         {"places", std::move(places)}});
    }
    return tidy({{"format", ninefold::name_of(imported.family)},
                 {"areas", counts.areas},
                 {"rooms", counts.rooms},
                 {"exits", counts.exits},
                 {"npcs", counts.npcs},
                 {"items", counts.items},
                 {"shops", counts.shops},
                 {"quests", counts.quests},
                 {"scripts",
                  {{"found", counts.scripts_found},
                   {"attached", counts.scripts_attached},
                   {"translated", counts.scripts_translated}}},
                 {"entrance", imported.entrance},
                 {"warnings", imported.warnings},
                 {"licence", licence_notice},
                 {"report", std::move(kinds)}});
}

} // namespace ninefold::diku
