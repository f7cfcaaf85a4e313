#include "ninefold/diku/import.hpp"

#include "game_edits.hpp"

#include "ninefold/content/report.hpp"
#include "ninefold/text/words.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <fstream>

namespace ninefold::diku {

namespace {

namespace fs = std::filesystem;

constexpr Vnum temple_of_midgaard = 3001;

/// The data as it would be, in a hidden folder of its own, where a running server does not look.
class Staging {
public:
    Staging(fs::path data, const FileTexts& files) : data_(std::move(data)), files_(files) {
        std::string name = data_ / ".import-XXXXXX";
        if (!::mkdtemp(name.data())) {
            throw std::system_error(errno, std::generic_category(),
                                    "cannot write in " + data_.string());
        }
        folder_ = name;
    }

    ~Staging() {
        std::error_code ignored;
        fs::remove_all(folder_, ignored);
    }

    Staging(const Staging&) = delete;
    Staging& operator=(const Staging&) = delete;

    /// Gives the number of warnings.
    [[nodiscard]] std::size_t check() const {
        for (const fs::path& name : json_files_in(data_)) {
            if (!files_.contains(name)) {
                fs::copy_file(data_ / name, made_way_for(folder_ / name));
            }
        }
        for (const auto& [name, text] : files_) {
            if (std::ofstream out(made_way_for(folder_ / name), std::ios::binary);
                !(out << text << std::flush)) {
                throw std::system_error(errno, std::generic_category(),
                                        "cannot write " + (data_ / name).string());
            }
        }
        content::Loaded loaded = content::load(folder_);
        if (!loaded.catalogue) {
            for (content::Diagnostic& fault : loaded.diagnostics.listed) {
                fault.file = fs::path(fault.file).lexically_relative(folder_);
            }
            throw Refusal("nothing was written, as the game would then have these faults:\n" +
                          content::to_text(loaded.diagnostics));
        }
        return loaded.diagnostics.warnings;
    }

    /// What exists goes last, since it may refer to what is new.
    void put_in_place() const {
        std::vector<fs::path> names;
        for (const auto& [name, text] : files_) {
            names.push_back(name);
        }
        std::ranges::stable_partition(
            names, [&](const fs::path& name) { return !fs::exists(made_way_for(data_ / name)); });
        for (const fs::path& name : names) {
            fs::rename(folder_ / name, fs::weakly_canonical(data_ / name));
        }
    }

private:
    static fs::path made_way_for(fs::path file) {
        fs::create_directories(file.parent_path());
        return file;
    }

    fs::path data_;
    const FileTexts& files_;
    fs::path folder_;
};

const content::RoomPlan& room_to_join(const content::Catalogue& game, const std::string& name) {
    const std::string id = text::lowered(name);
    std::vector<const content::RoomPlan*> found;
    for (const content::RoomPlan& room : game.rooms) {
        if (const std::string_view whole = game.spelling(room.id);
            whole == id || whole.ends_with(':' + id)) {
            found.push_back(&room);
        }
    }
    if (found.size() != 1) {
        throw Refusal(fmt::format("the game has {} room {} to join; write it as AREA:ROOM",
                                  found.empty() ? "no" : "more than one", content::quote(name)));
    }
    return *found.front();
}

/// The way that already leads there, or else the first that is free at both ends.
content::Direction way_between(const content::Catalogue& game, const content::RoomPlan& room,
                               const Room& entrance, const std::string& entrance_id) {
    for (const content::Exit& exit : room.exits) {
        if (exit.way.direction() && game.spelling(exit.to) == entrance_id) {
            return *exit.way.direction();
        }
    }
    for (const content::Direction way : values_of<content::Direction>) {
        if (!room.exits[way].to && !entrance.exits.contains(opposite(way))) {
            return way;
        }
    }
    throw Refusal(
        "no direction is free at both ends of the join; choose another room or --entrance");
}

const Room* entrance_of(const World& world, const ImportOptions& options) {
    const Room* room = find(world.rooms, options.entrance.value_or(temple_of_midgaard));
    if (!room && !options.entrance && !world.rooms.empty()) {
        room = &world.rooms.begin()->second;
    }
    if (!room && (options.entrance || options.start || !options.join.empty())) {
        throw Refusal("the source has no such room to be the entrance");
    }
    return room;
}

void refuse_to_overwrite(const fs::path& file, bool force) {
    if (fs::is_directory(file) || (!force && fs::exists(fs::symlink_status(file)))) {
        throw Refusal(file.string() + " already exists, so nothing was written; --force replaces "
                                      "an earlier import, and --prefix keeps the two apart");
    }
}

} // namespace

Imported import_world(const fs::path& source, const fs::path& data, const ImportOptions& options,
                      const Progress& progress) {
    Imported imported;
    const World world = read_world(
        open_source(source, options.format, options.encoding, imported.report), imported.report);
    imported.family = world.family;
    progress(0.15);

    const content::Loaded loaded = content::load(data);
    if (!loaded.catalogue) {
        throw Refusal(
            content::to_text(loaded.diagnostics) +
            "A world is added to a game that has no errors; `ninefold new game` makes one.");
    }
    const content::Catalogue& game = *loaded.catalogue;
    const std::vector<std::string> areas = area_ids(world, game, options.prefix);
    WriteOptions chosen{options.stretch, options.prefix};
    FileTexts files;
    if (const Room* entrance = entrance_of(world, options)) {
        imported.entrance = fmt::format("{}:{}", areas[entrance->area], entrance->vnum);
        chosen.entrance = options.start || !options.join.empty() ? entrance->vnum : no_vnum;
    }
    if (!options.join.empty()) {
        const content::RoomPlan& room = room_to_join(game, options.join);
        const std::string id(game.spelling(room.id));
        const content::Direction way =
            way_between(game, room, world.rooms.at(chosen.entrance), imported.entrance);
        chosen.doorway = {id, opposite(way)};
        imported.way_in = fmt::format("{} from {}", ninefold::name_of(way), id);
        if (!room.exits[way].to) {
            add_exit(files, data, room, id.substr(id.find(':') + 1), way, imported.entrance);
        }
    }
    if (options.start) {
        set_start_room(files, data, imported.entrance);
    }

    Written written = write_world(world, game, chosen, imported.report,
                                  [&](double done) { progress(0.2 + 0.45 * done); });
    imported.counts = written.counts;
    const std::string report_name = fmt::format("{}/{}-report.txt", imported_folder, areas.front());
    imported.report_file = data / report_name;
    written.files.push_back({report_name, imported.report.to_text(std::string::npos)});
    for (auto& [name, text] : written.files) {
        refuse_to_overwrite(data / name, options.force && name.starts_with(imported_folder));
        files[name] = std::move(text);
    }
    progress(0.65);
    const Staging staging(data, files);
    imported.warnings = staging.check();
    staging.put_in_place();
    return imported;
}

} // namespace ninefold::diku
