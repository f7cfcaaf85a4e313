#include "subcommands.hpp"

#include "ninefold/content/load.hpp"

#include <fmt/core.h>

namespace ninefold::app {

int check(const std::filesystem::path& data, bool as_json) {
    const content::Loaded loaded = content::load(data);
    if (as_json) {
        fmt::print("{}", content::to_json(loaded.diagnostics));
    } else {
        fmt::print("{}Checked {} files in {}: {}.\n", content::to_text(loaded.diagnostics),
                   loaded.files, data.string(), content::tally(loaded.diagnostics));
    }
    return loaded.catalogue ? success : failure;
}

std::shared_ptr<const content::Catalogue> load_or_report(const std::filesystem::path& data) {
    const content::Loaded loaded = content::load(data);
    if (!loaded.diagnostics.empty()) {
        fmt::print(stderr, "{}{} in {}.\n", content::to_text(loaded.diagnostics),
                   content::tally(loaded.diagnostics), data.string());
    }
    return loaded.catalogue;
}

} // namespace ninefold::app
