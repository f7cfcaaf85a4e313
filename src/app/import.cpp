#include "progress_bar.hpp"
#include "subcommands.hpp"

#include <fmt/format.h>

namespace ninefold::app {

int import_areas(const std::filesystem::path& source, const std::filesystem::path& data,
                 const diku::ImportOptions& options, bool as_json) {
    const diku::Imported imported = [&] {
        ProgressBar bar;
        return diku::import_world(source, data, options, [&](double done) { bar.show(done); });
    }();
    fmt::print("{}", as_json ? to_json(imported) : to_text(imported));
    return success;
}

} // namespace ninefold::app
