#include "game_edits.hpp"

#include "ninefold/content/folder.hpp"
#include "ninefold/content/report.hpp"
#include "ninefold/content/value.hpp"
#include "ninefold/diku/report.hpp"
#include "ninefold/text/words.hpp"

#include <fmt/format.h>

#include <fstream>
#include <sstream>

namespace ninefold::diku {

namespace {

using content::Value;

/// `change` gets the file's values and its text, and says whether it found what it was for.
bool edit(FileTexts& edited, const std::filesystem::path& data, const std::filesystem::path& name,
          const std::function<bool(const Value&, std::string&)>& change) {
    std::ostringstream saved;
    saved << std::ifstream(data / name, std::ios::binary).rdbuf();
    const std::string whole = edited.contains(name) ? edited.at(name) : saved.str();
    content::Report report;
    const content::Source& source = report.add_source(name, whole);
    const std::optional<Value> root = content::parse_json(source, report);
    std::string text(source.text());
    const std::string byte_order_mark = whole.substr(0, whole.size() - text.size());
    if (!root || !change(*root, text)) {
        return false;
    }
    edited[name] = byte_order_mark + text;
    return true;
}

/// Makes it the object's first member, laid out as the one that was first.
void add_member(std::string& text, const Value& object, const std::string& member) {
    const std::size_t start = object.place.offset + 1;
    const std::string gap = text.substr(start, text.find_first_not_of(" \t\r\n", start) - start);
    text.insert(start, gap + member + (object.children.empty() ? "" : gap.empty() ? ", " : ","));
}

} // namespace

void add_exit(FileTexts& edited, const std::filesystem::path& data, const content::RoomPlan& room,
              std::string_view local_id, content::Direction direction, std::string_view to) {
    const std::string exit = fmt::format(R"("{}": "{}")", ninefold::name_of(direction), to);
    const auto change = [&](const Value& root, std::string& text) {
        for (const Value& entry : root.find("rooms")->children) {
            const Value* exits = entry.find("exits");
            if (text::same_word(entry.find("id")->text, local_id)) {
                add_member(text, exits ? *exits : entry,
                           exits ? exit : R"("exits": {)" + exit + '}');
                return true;
            }
        }
        return false;
    };
    if (!edit(edited, data, room.origin.file, change)) {
        throw Refusal("the room to join can't be found in " + room.origin.file);
    }
}

void set_start_room(FileTexts& edited, const std::filesystem::path& data, std::string_view room) {
    const auto change = [&](const Value& root, std::string& text) {
        const Value* game = root.find("game");
        const Value* start = game ? game->find("start_room") : nullptr;
        if (start) {
            const std::size_t first = start->place.offset + 1;
            text.replace(first, text.find('"', first) - first, room);
            // Its hints are for the old start.
            if (game->find("first_quest") && !game->find("skip_first_quest")) {
                add_member(text, *game, R"("skip_first_quest": true)");
            }
        }
        return start != nullptr;
    };
    if (std::ranges::none_of(json_files_in(data),
                             [&](const auto& name) { return edit(edited, data, name, change); })) {
        throw Refusal("no file of the game has a start_room");
    }
}

std::vector<std::filesystem::path> json_files_in(const std::filesystem::path& data) {
    content::Report unheard; // Checking the game reports a folder that cannot be read.
    std::vector<std::filesystem::path> names = content::list_data_files(data, unheard);
    for (std::filesystem::path& name : names) {
        name = name.lexically_relative(data);
    }
    return names;
}

} // namespace ninefold::diku
