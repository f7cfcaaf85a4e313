#include "documents.hpp"

#include "ids.hpp"

#include "ninefold/content/built_in.hpp"
#include "ninefold/content/folder.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ninefold::content {
namespace {

/// A file in a later format would only give a flood of unknown keys.
bool has_known_format(const Value& root, Reader& reader) {
    const Value* format = root.find("format");
    const auto version = format ? reader.whole(*format, {1, Range::vast}) : std::nullopt;
    if (version > data_format) {
        reader.error(format->place,
                     fmt::format("this file is in data format {}, and this Ninefold reads up to "
                                 "format {}; use a newer release",
                                 *version, data_format));
        return false;
    }
    return true;
}

std::string area_of(const Value& root) {
    const Value* area = root.find("area");
    const Value* id = area && area->is(Value::Kind::object) ? area->find("id") : area;
    // Every id in the file repeats this one, so one that will be refused as too long is cut short.
    return id ? folded_id(id->text).substr(0, longest_id + 1) : "";
}

} // namespace

std::string id_of(const Value& entry, Reader& reader) {
    const Value* written = entry.find("id");
    // Its field list reports an id that is missing or null.
    if (!written || written->is(Value::Kind::null) ||
        !reader.expect(*written, Value::Kind::text, "text in quotes")) {
        return {};
    }
    std::string id = folded_id(written->text);
    const bool is_global = id.find(':') == std::string::npos;
    if (!is_id_part(local_part(id)) || !(is_global || is_id_part(area_part(id)))) {
        reader.refuse(*written, "letters, digits, - and _");
        return {};
    }
    if (id.size() > longest_id) {
        reader.refuse(*written, fmt::format("at most {} bytes long", longest_id));
        return {};
    }
    return id;
}

const std::vector<Document>& built_in_documents() {
    struct Parsed {
        Report sources;
        std::vector<Document> documents;

        Parsed() {
            for (const auto& [name, json] : built_in_defaults()) {
                const Source& source =
                    sources.add_source(fmt::format("(built in) {}", name), std::string(json));
                if (auto root = parse_json(source, sources)) {
                    documents.push_back({std::move(*root), source.name(), Layer::built_in});
                }
            }
        }
    };
    static const Parsed parsed;
    return parsed.documents;
}

std::vector<Document> read_documents(DataFiles& data, bool from_disk, Names& names,
                                     Report& report) {
    std::vector<Document> documents;
    Reader reader(report, names);
    const auto add = [&](const Source* source, std::string name, Layer layer) {
        auto root = source ? parse_json(*source, report) : std::nullopt;
        if (root &&
            reader.expect(*root, Value::Kind::object,
                          R"(an object of sections, such as {"npcs": [...]})") &&
            has_known_format(*root, reader)) {
            std::string area = area_of(*root);
            documents.push_back({std::move(*root), std::move(name), layer, std::move(area)});
        } else if (source) {
            // Without its zero bytes, even UTF-16 gives up its words.
            std::string words(source->text());
            std::erase(words, '\0');
            names.doubt(words);
        } else {
            names.doubt_everything();
        }
    };

    const std::size_t errors = report.errors();
    const std::filesystem::path folder = data.folder;
    for (const MemoryFile& file : data.files) {
        add(&report.add_source(folder / file.name, file.text), file.name, Layer::folder);
    }
    const auto files =
        from_disk ? list_data_files(folder, report) : std::vector<std::filesystem::path>{};
    if (report.errors() != errors) {
        names.doubt_everything();
    }
    for (const std::filesystem::path& file : files) {
        const Source* source = report.read_source(file);
        data.files.push_back(
            {file.lexically_relative(folder), std::string(source ? source->text() : "")});
        add(source, data.files.back().name, Layer::folder);
    }
    for (const MemoryFile& file : data.extras) {
        add(&report.add_source(file.name, file.text), file.name, Layer::extra);
    }
    return documents;
}

} // namespace ninefold::content
