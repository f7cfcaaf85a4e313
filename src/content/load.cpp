#include "ninefold/content/load.hpp"

#include "ids.hpp"
#include "messages.hpp"
#include "sections.hpp"

#include "ninefold/content/folder.hpp"

#include <fmt/format.h>

namespace ninefold::content {
namespace {

std::vector<std::string_view> top_level_keys(Sections& sections) {
    std::vector<std::string_view> keys{"$schema", "format", "game", "server", "messages"};
    for (const AnySection* section : sections.all()) {
        keys.push_back(section->drafts.words().section);
    }
    return keys;
}

void check_top_level(const Document& document, std::span<const std::string_view> keys,
                     Workspace& work) {
    bool may_have_area = document.root.find("area") != nullptr;
    for (const Value& section : document.root.children) {
        if (std::ranges::find(keys, section.key) == keys.end()) {
            std::string near = work.report.suggest(section.key, keys);
            may_have_area = may_have_area || near == "area";
            work.names.doubt(near);
            work.names.doubt(section);
            work.reader.error(section.key_place(), "unknown section " + quote(section.key),
                              std::move(near));
        }
    }
    const Value* rooms = document.root.find("rooms");
    if (rooms && !may_have_area) {
        work.reader.error(rooms->key_place(), "a file with rooms needs an \"area\"");
    }
    // Without their area, this file's ids cannot be found from other files.
    if (!is_id_part(document.area) && (rooms || may_have_area)) {
        work.names.doubt(document.root);
    }
}

/// Reads an object that only one file of the folder may have, and gives the last that it read.
template <class Settings>
const Value* read_settings(std::string_view key, const std::vector<Document>& documents,
                           Settings& settings, Reader& reader) {
    const Value* last = nullptr;

    for (const Document& document : documents) {
        const Value* value = document.root.find(key);
        if (!value) {
            continue;
        }
        if (last && document.layer == Layer::folder) {
            reader.error(value->key_place(), fmt::format("duplicate section {}; the first is at {}",
                                                         quote(key), last->key_place().text()));
            continue;
        }
        reader.area = document.area;
        reader.amending = last != nullptr;
        reader.unsound = false;
        read_value(reader, *value, settings);
        last = value;
    }
    return last;
}

/// What it refers to counts as used only if the game leaves it so.
void read_built_in_game(GameSettings& game, Reader& reader) {
    const std::size_t mentions = reader.mentions.size();
    for (const Document& document : built_in_documents()) {
        if (const Value* value = document.root.find("game")) {
            reader.area = {};
            reader.amending = true;
            read_value(reader, *value, game);
        }
    }
    reader.mentions.resize(mentions);
}

void declare_ids(const std::vector<Document>& documents, Sections& sections, Workspace& work) {
    const auto keys = top_level_keys(sections);
    const auto collect = [&, all = sections.all()](const Document& document) {
        for (AnySection* section : all) {
            section->drafts.collect(document, work);
        }
    };
    for (const Document& document : documents) {
        check_top_level(document, keys, work);
        collect(document);
    }
    std::ranges::for_each(built_in_documents(), collect);
    work.reader.area = {};
    for (const Document& document : documents) {
        const Value* area = document.root.find("area");
        if (area && area->is(Value::Kind::text) &&
            work.reader.reference(*area, words_for<Area>.noun) == 0) {
            work.names.doubt(document.root);
        }
    }
}

void read_entries(const std::vector<Document>& documents, Sections& sections, Workspace& work) {
    read_built_in_game(sections.game, work.reader);
    sections.game_value = read_settings("game", documents, sections.game, work.reader);
    sections.server_value = read_settings("server", documents, sections.server, work.reader);
    // Lines and kits come first, because anything else may name the items that they make.
    sections.rule_sets.read(work);
    sections.lines.read(work);
    sections.kits.read(work);
    budget_for_gear(sections, work);
    expand_gear(sections, work);
    for_each_table(
        [&](AnySection& section) {
            if (&section != &sections.rule_sets && &section != &sections.walkthroughs) {
                section.read(work);
            }
        },
        sections);
    // What a test names has not been placed in the world by that.
    const std::size_t mentions = work.reader.mentions.size();
    sections.walkthroughs.read(work);
    work.reader.mentions.resize(mentions);
}

void move_into(Catalogue& catalogue, Sections& sections, const Workspace& work) {
    for (const Actions& actions : work.reader.action_lists) {
        catalogue.action_lists.emplace(actions.key, actions);
    }
    for (const ItemKind& item : sections.items.entries) {
        for (const Trigger& trigger : item.traits.triggers) {
            catalogue.item_cues.add(trigger.on);
        }
    }
    catalogue.has_daily_life =
        std::ranges::any_of(
            sections.npcs.entries,
            [](const NpcKind& npc) { return npc.is_restless() || npc.hours != Hours{}; }) ||
        std::ranges::any_of(sections.areas.entries, [](const Area& area) {
            return !area.dawn.empty() || !area.dusk.empty();
        });
    catalogue.named_ways = std::move(sections.named_ways);
    catalogue.game = std::move(sections.game);
    catalogue.game_digest = digest_of(*sections.game_value);
    catalogue.server = std::move(sections.server);
    for_each_table([](auto& table, auto& section) { table.assign(section.take_used()); }, catalogue,
                   sections);
}

/// Gives null if the report has any error by the end.
std::shared_ptr<const Catalogue> build_catalogue(const std::shared_ptr<const DataFiles>& source,
                                                 const std::vector<Document>& documents,
                                                 std::shared_ptr<Symbols> symbols,
                                                 Warnings warnings, Workspace& work) {
    auto catalogue = std::make_shared<Catalogue>();
    catalogue->symbols = std::move(symbols);
    catalogue->source = source;
    Sections sections;
    declare_ids(documents, sections, work);
    read_entries(documents, sections, work);
    catalogue->messages = read_messages(documents, work.reader);
    if (!sections.game_value && !work.names.in_doubt("game")) {
        work.report.file_error(source->folder,
                               "no file here has a \"game\"; is this a data folder?");
    }
    complete_entries(sections, work);
    check_entries(sections, work);
    if (work.report.errors() == 0) {
        check_triggers(sections, work);
    }
    if (work.report.errors() > 0) {
        return nullptr;
    }
    mark_unused_built_ins(documents, sections, work);
    if (warnings == Warnings::wanted) {
        warn_of_slips(sections, work);
        warn_of_settings(sections, work);
        warn_of_profits(sections, work);
        warn_of_dead_ends(sections, work);
        warn_of_idle_variables(sections, work);
        warn_of_cycles(sections, work);
    }
    adapt_wording(sections, *catalogue);
    move_into(*catalogue, sections, work);
    return catalogue;
}

Loaded load_from(DataFiles files, bool from_disk, std::shared_ptr<Symbols> symbols,
                 Warnings warnings) {
    const auto source = std::make_shared<DataFiles>(std::move(files));
    Report report;
    Workspace work{report, *symbols};
    work.reader.symbols = symbols.get();
    Loaded loaded{.source = source};
    try {
        const std::vector<Document> documents =
            read_documents(*source, from_disk, work.names, report);
        loaded.files = documents.size();
        loaded.catalogue = build_catalogue(source, documents, std::move(symbols), warnings, work);
    } catch (const TooLarge& fault) {
        report.stopped_by(fault);
    }
    loaded.diagnostics = report.diagnostics();
    return loaded;
}

} // namespace

Loaded load(const std::filesystem::path& folder, const std::vector<MemoryFile>& extras,
            std::shared_ptr<Symbols> symbols) {
    return load_from({.folder = folder, .extras = extras}, true, std::move(symbols),
                     Warnings::wanted);
}

Loaded load_again(DataFiles source, std::shared_ptr<Symbols> symbols, Warnings warnings) {
    return load_from(std::move(source), false, std::move(symbols), warnings);
}

bool holds_only(const std::filesystem::path& folder, const DataFiles& source) {
    Report report;
    const auto is_same = [&](const std::filesystem::path& file, const MemoryFile& held) {
        const Source* read = report.read_source(file);
        return read && read->text() == held.text && file.lexically_relative(folder) == held.name;
    };
    return std::ranges::equal(list_data_files(folder, report), source.files, is_same) &&
           report.errors() == 0;
}

} // namespace ninefold::content
