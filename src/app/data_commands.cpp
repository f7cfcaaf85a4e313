#include "subcommands.hpp"

#include "ninefold/content/built_in.hpp"
#include "ninefold/content/new_area.hpp"
#include "ninefold/content/schema.hpp"
#include "ninefold/sim/scenario.hpp"

#include <fmt/core.h>

#include <fstream>
#include <stdexcept>

namespace ninefold::app {
namespace {

void write_text_file(const std::filesystem::path& file, std::string_view text) {
    std::filesystem::create_directories(file.parent_path());
    std::ofstream out(file, std::ios::binary);
    if (!(out << text << std::flush)) {
        throw std::system_error(errno, std::generic_category(), "cannot write " + file.string());
    }
    fmt::print("Wrote {}.\n", file.string());
}

} // namespace

int write_schemas(const std::filesystem::path& data) {
    if (!std::filesystem::is_directory(data)) {
        throw std::runtime_error("there is no data folder " + data.string());
    }
    write_text_file(data / content::data_schema_file, content::data_schema());
    write_text_file(data / sim::scenario_schema_file, sim::scenario_schema());
    return success;
}

int print_field_reference() {
    fmt::print("{}", content::field_reference());
    return success;
}

int create_area(const std::string& name, const std::filesystem::path& data) {
    const auto catalogue = load_or_report(data);
    if (!catalogue) {
        return failure;
    }
    const content::MemoryFile area = content::new_area(name, *catalogue);
    const std::filesystem::path file = data / area.name;
    if (std::filesystem::exists(std::filesystem::symlink_status(file))) {
        throw std::runtime_error(file.string() + " already exists, and was left as it is");
    }
    write_text_file(file, area.text);
    fmt::print("To let players in, give a room an exit to \"{}:entrance\". Then run `ninefold "
               "check` and `ninefold test`.\n",
               file.stem().string());
    return success;
}

int create_game(const std::filesystem::path& folder) {
    if (std::filesystem::exists(std::filesystem::symlink_status(folder)) &&
        !(std::filesystem::is_directory(folder) && std::filesystem::is_empty(folder))) {
        throw std::runtime_error(
            folder.string() +
            " already exists, and was left as it is; name a new or an empty folder");
    }
    for (const auto& [name, text] : content::built_in_game()) {
        write_text_file(folder / name, text);
    }
    fmt::print("To play it, with its characters kept apart from any other game's:\n"
               "  ninefold serve --watch --data {} --state {}\n",
               folder.string(), (folder / ".state").string());
    return success;
}

int print_defaults(const std::string& file) {
    const std::vector<content::BuiltInFile> files = content::built_in_defaults();
    if (const auto found = std::ranges::find(files, file, &content::BuiltInFile::name);
        found != files.end()) {
        fmt::print("{}", found->text);
        return success;
    }
    if (!file.empty()) {
        throw std::runtime_error(file + " is not built in; `ninefold defaults` lists what is");
    }
    for (const content::BuiltInFile& each : files) {
        fmt::print("{}\n", each.name);
    }
    return success;
}

} // namespace ninefold::app
