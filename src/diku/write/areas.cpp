#include "../scripts/translation.hpp"
#include "conversion.hpp"
#include "prose.hpp"

#include "ninefold/content/schema.hpp"

#include <fmt/format.h>

namespace ninefold::diku {

namespace {

struct Ground {
    /// How many of its rooms outdoors have each terrain.
    std::map<std::string, int> terrains;

    [[nodiscard]] std::string commonest() const {
        return terrains.empty() ? "" : std::ranges::max_element(terrains, {}, [](const auto& row) {
                                           return row.second;
                                       })->first;
    }
};

std::vector<Ground> survey(const Conversion& conversion) {
    std::vector<Ground> grounds(conversion.areas.size());
    for (const auto& [vnum, room] : conversion.world.rooms) {
        if (const std::string terrain = terrain_of(conversion, room);
            !terrain.empty() && !room.flags.has("indoors")) {
            ++grounds[room.area].terrains[terrain];
        }
    }
    return grounds;
}

Json heading_of(const Conversion& conversion, std::size_t index, const Ground& ground) {
    const Area& area = conversion.world.areas[index];
    const Family family = conversion.world.family;
    const auto [lowest, highest] = conversion.levels_of(index);
    Json heading = keyed("id", conversion.areas[index]);
    put(heading, "name", one_line(area.name, family));
    heading["levels"] = {lowest, highest};
    if (area.reset_minutes) {
        heading["respawn_seconds"] = 60 * std::clamp(*area.reset_minutes, 1, 24 * 60);
    }
    put(heading, "terrain", ground.commonest());
    // Diku lights its streets at night, and nothing else outdoors.
    if (!ground.terrains.empty() && !ground.terrains.contains("town")) {
        heading["dark_nights"] = true;
    } else if (ground.terrains.size() > 1) {
        conversion.report.approximated(
            "an area with both streets and country, all of it lit at night", area.place);
    }
    if (const std::string author = one_line(area.credits, family);
        !author.empty() && !author.starts_with("None")) {
        heading["credits"] = "By " + author + (author.ends_with('.') ? "" : ".");
    }
    return heading;
}

void add_all(Json& document, std::string_view section, Json entries) {
    for (Json& entry : entries) {
        add_to(document, section, std::move(entry));
    }
}

} // namespace

Written write_world(const World& world, const content::Catalogue& game, const WriteOptions& options,
                    Report& report, const Progress& progress) {
    Conversion conversion(world, game, options, report);
    const Translations scripts = translate_scripts(conversion);
    const std::vector<Ground> grounds = survey(conversion);
    std::vector<Json> documents;
    for (std::size_t area = 0; area < world.areas.size(); ++area) {
        documents.push_back({{"$schema", fmt::format("../../{}", content::data_schema_file)},
                             {"area", heading_of(conversion, area, grounds[area])}});
        // An object that grows copies all that is in it.
        documents.back().get_ref<Json::object_t&>().reserve(8);
    }
    progress(0.2);
    for (const auto& [vnum, room] : world.rooms) {
        Json entry = write_room(conversion, room, grounds[room.area].commonest());
        add_all(entry, "triggers", scripts.of(room));
        add_to(documents[room.area], "rooms", std::move(entry));
    }
    progress(0.5);
    for (const auto& [vnum, npc] : world.npcs) {
        add_all(documents[npc.area], "npcs", write_npc(conversion, npc, scripts.of(npc)));
    }
    for (const auto& [vnum, item] : world.items) {
        Json abilities;
        add_all(documents[item.area], "items",
                write_item(conversion, item, scripts.of(item), abilities));
        add_all(documents[item.area], "abilities", std::move(abilities));
        ++conversion.counts.items;
    }
    for (const auto& [vnum, quest] : world.quests) {
        if (Json entry = write_quest(conversion, quest); !entry.is_null()) {
            add_to(documents[quest.area], "quests", std::move(entry));
            ++conversion.counts.quests;
        }
    }
    for (const auto& [name, variable] : scripts.variables) {
        add_to(documents[variable.area], "variables", {{"id", name}, {"of", variable.scope}});
    }
    progress(0.8);

    Written written{.counts = conversion.counts};
    written.counts.areas = documents.size();
    for (std::size_t area = 0; area < documents.size(); ++area) {
        written.files.push_back({fmt::format("{}/{}.json", imported_folder, conversion.areas[area]),
                                 tidy(documents[area])});
    }
    if (!game.abilities.find({game.symbols->find("diku-armour")})) {
        written.files.push_back({"diku.json", std::string(import_template("diku.json"))});
    }
    return written;
}

} // namespace ninefold::diku
