#include "conversion.hpp"

#include "prose.hpp"

#include "ninefold/content/built_in.hpp"
#include "ninefold/core/joined.hpp"
#include "ninefold/text/words.hpp"

#include <fmt/format.h>

#include <cmath>

namespace ninefold::diku {

namespace {

const Json nothing;

bool was_imported(const content::Origin& origin) {
    return std::filesystem::path(origin.file)
        .parent_path()
        .generic_string()
        .ends_with(imported_folder);
}

std::string slug_of(std::string_view label, Family family) {
    constexpr std::size_t longest = 32;
    std::string slug;
    for (const std::string& word : words_in(one_line(label, family))) {
        const bool is_ascii =
            std::ranges::all_of(word, [](char one) { return one > ' ' && one <= '~'; });
        if (is_ascii && slug.size() + word.size() <= longest && !(slug.empty() && word == "the")) {
            slug.append(slug.empty() ? "" : "-").append(word);
        }
    }
    return slug.empty() ? "area" : slug;
}

} // namespace

std::string_view import_template(std::string_view name) {
    const std::vector<content::BuiltInFile> files = content::built_in_import();
    return std::ranges::find(files, name, &content::BuiltInFile::name)->text;
}

std::vector<std::string> area_ids(const World& world, const content::Catalogue& game,
                                  std::string_view prefix) {
    std::set<std::string> taken;
    for (const content::Area& area : game.areas) {
        if (!was_imported(area.origin)) {
            taken.emplace(game.spelling(area.id));
        }
    }
    std::vector<std::string> ids;
    std::map<std::string, int> namesakes;
    for (const Area& area : world.areas) {
        const std::string slug = slug_of(fmt::format("{} {}", prefix, area.label), world.family);
        std::string id = slug;
        while (!taken.insert(id).second) {
            id = fmt::format("{}-{}", slug, ++namesakes[slug] + 1);
        }
        ids.push_back(std::move(id));
    }
    return ids;
}

Conversion::Conversion(const World& source, const content::Catalogue& into,
                       const WriteOptions& chosen, Report& faults)
    : world(source), game(into), options(chosen), report(faults),
      areas(area_ids(source, into, chosen.prefix)), placements(run_resets(source, faults)),
      mapping(Json::parse(import_template("mapping.json"), nullptr, true, true)) {
    const Json common = Json::parse(import_template("diku.json"), nullptr, true, true);
    for (const Json& ability : common["abilities"]) {
        abilities_[ability["id"].get<std::string>()] = ability;
    }
    std::vector<std::vector<int>> met(areas.size());
    for (const auto& [room, npcs] : placements.npcs) {
        for (const Placed& npc : npcs) {
            met[world.rooms.at(room).area].push_back(level(world.npcs.at(npc.vnum).level));
        }
    }
    for (std::vector<int>& levels : met) {
        std::ranges::sort(levels);
        const std::size_t outliers = levels.size() / 5;
        levels_.push_back(levels.empty()
                              ? std::pair{1, 1}
                              : std::pair{levels[outliers], levels[levels.size() - 1 - outliers]});
    }
    for (const content::RoomPlan& room : game.rooms) {
        const std::string_view id = game.spelling(room.id);
        const std::string_view area = game.spelling(room.area);
        const std::string number(id.substr(area.size() + 1));
        if (number.size() < 10 && number.find_first_not_of("0123456789") == std::string::npos &&
            std::ranges::count(areas, area) == 0 && was_imported(room.origin)) {
            const auto [known, is_new] = earlier_rooms_.try_emplace(std::stoi(number), id);
            known->second = is_new ? known->second : "";
        }
    }
}

std::string Conversion::id_of(const Record& record, std::size_t from, std::size_t variant) const {
    return (record.area == from ? "" : areas[record.area] + ':') + std::to_string(record.vnum) +
           (variant == 0 ? "" : fmt::format("-{}", variant + 1));
}

std::string Conversion::room_id(Vnum room, std::size_t from) const {
    if (const Room* own = find(world.rooms, room)) {
        return id_of(*own, from);
    }
    const std::string* earlier = find(earlier_rooms_, room);
    return earlier ? *earlier : "";
}

Json Conversion::item_ids(const std::vector<Vnum>& items, std::size_t from) const {
    Json ids = Json::array();
    for (const Vnum item : items) {
        ids.push_back(id_of(world.items.at(item), from));
    }
    return ids;
}

int Conversion::level(int old) const {
    const double stretched = old <= 1 ? 1 : std::round(old * options.stretch);
    return static_cast<int>(std::clamp<double>(stretched, 1, game.game.figures.progress.max_level));
}

const Json& Conversion::mapped(std::string_view section, const std::string& key) const {
    const Json& entries = mapping[std::string(section)];
    const auto found = entries.find(key);
    return found == entries.end() ? nothing : *found;
}

const Json& Conversion::ability_for(const std::string& spell) const {
    const Json& id = mapped("spells", spell);
    return id.is_null() ? nothing : abilities_.at(id.get<std::string>());
}

Json Conversion::named(const Thing& thing) const {
    const std::string keywords = one_line(thing.keywords, world.family);
    std::string name = one_line(thing.name, world.family);
    name = !name.empty() ? name : keywords.empty() ? "something" : keywords;
    if (name.starts_with("A ") || name.starts_with("An ") || name.starts_with("The ")) {
        name[0] = text::lowered(name[0]);
    }
    Json entry{{"id", std::to_string(thing.vnum)}, {"name", name}};
    const std::string lower = text::lowered(name);
    std::vector<std::string_view> known = text::split_words(lower);
    const std::string more = text::lowered(keywords);
    for (const std::string_view word : text::split_words(more)) {
        if (std::ranges::count(known, word) == 0) {
            known.push_back(word);
            add_to(entry, "keywords", word);
        }
    }
    return entry;
}

Json Conversion::details(const std::vector<Detail>& all, const Place& place) const {
    Json list;
    for (const Detail& detail : all) {
        const std::string keywords = text::lowered(one_line(detail.keywords, world.family));
        Json description = prose(detail.text, world.family);
        if (keywords.empty() || description.is_null()) {
            report.left_out("a detail with no keywords or no text", place);
        } else {
            list.push_back({{"keywords", text::split_words(keywords)},
                            {"description", std::move(description)}});
        }
    }
    return list;
}

void Conversion::add_lock(Json& object, content::Latch state, content::Latch usual, Vnum key,
                          bool pickproof, std::size_t area, const Place& place) const {
    if (state != usual) {
        object["starts"] = ninefold::name_of(state);
    }
    // Builders write both 0 and -1 for no key.
    if (const Item* item = key > 0 ? find(world.items, key) : nullptr) {
        object["key"] = id_of(*item, area);
    } else if (key > 0) {
        report.left_out("a key that was not imported", place, fmt::format("#{}", key));
    }
    if (!pickproof && (state == content::Latch::Locked || object.contains("key"))) {
        object["pick_level"] = levels_of(area).first;
    }
}

void Conversion::report_flags(std::string_view whose, const Flags& flags,
                              const Place& place) const {
    if (!flags.words.empty()) {
        report.left_out(fmt::format("{} flags that mean nothing here", whose), place,
                        joined(flags.words));
    }
}

} // namespace ninefold::diku
