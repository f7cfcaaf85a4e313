#pragma once

#include "support/arena.hpp"
#include "support/paths.hpp"

#include "ninefold/diku/import.hpp"
#include "ninefold/harness/scratch_folder.hpp"

#include <fstream>
#include <sstream>

namespace ninefold::testing {

/// Copies of the frozen data and of the sample worlds, for a test to spoil and import.
struct Importing {
    harness::ScratchFolder folder;
    const std::filesystem::path data = folder.path() / "data";
    const std::filesystem::path worlds = folder.path() / "worlds";

    Importing() {
        std::filesystem::copy(checkout_path("tests/data"), data,
                              std::filesystem::copy_options::recursive);
        std::filesystem::copy(checkout_path("tests/diku/worlds"), worlds,
                              std::filesystem::copy_options::recursive);
    }

    diku::Imported run(const std::string& source, const diku::ImportOptions& options = {}) const {
        return diku::import_world(worlds / source, data, options);
    }

    /// The game with that world in it.
    Data game(const std::string& source, const diku::ImportOptions& options = {}) const {
        run(source, options);
        return content::load(data).catalogue;
    }

    static std::string text_of(const std::filesystem::path& file) {
        std::ostringstream text;
        text << std::ifstream(file).rdbuf();
        return text.str();
    }

    void write(const std::string& source, const std::string& text) const {
        std::ofstream(worlds / source) << text;
    }

    void replace(const std::string& source, const std::string& old, const std::string& with) const {
        std::string text = text_of(worlds / source);
        write(source, text.replace(text.find(old), old.size(), with));
    }

    /// Every file of the data folder, and its bytes.
    std::map<std::string, std::string> files() const {
        std::map<std::string, std::string> all;
        for (const auto& file : std::filesystem::recursive_directory_iterator(data)) {
            all[file.path().lexically_relative(data)] = file.is_directory() ? "" : text_of(file);
        }
        return all;
    }
};

inline std::string whole_report(const diku::Imported& imported) {
    return imported.report.to_text(std::string::npos);
}

} // namespace ninefold::testing
