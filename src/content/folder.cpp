#include "ninefold/content/folder.hpp"

#include "ninefold/text/words.hpp"

#include <algorithm>
#include <set>

namespace ninefold::content {
namespace {

namespace fs = std::filesystem;

class FolderWalk {
public:
    explicit FolderWalk(Report& report) : report_(report) {}

    void enter(const fs::path& folder, bool is_top) {
        std::error_code problem;
        // A link may lead back to a folder that has been read already.
        if (!entered_.insert(fs::canonical(folder, problem)).second) {
            return;
        }
        std::vector<fs::directory_entry> entries;
        for (fs::directory_iterator at(folder, problem); !problem && at != end(at);
             at.increment(problem)) {
            entries.push_back(*at);
        }
        if (problem) {
            report_.file_error(folder.string(), "cannot read this folder: " + problem.message());
        }
        std::ranges::sort(entries);
        for (const fs::directory_entry& entry : entries) {
            visit(entry, is_top);
        }
    }

    std::vector<fs::path> files;

private:
    void visit(const fs::directory_entry& entry, bool in_top) {
        const std::string name = entry.path().filename().string();
        if (name.starts_with('.') || (in_top && (name == "schemas" || name == "scenarios"))) {
            return;
        }
        std::error_code ignored;
        if (entry.is_directory(ignored)) {
            enter(entry.path(), false);
        } else if (text::lowered(name).ends_with(".json")) {
            files.push_back(entry.path());
        }
    }

    Report& report_;
    std::set<fs::path> entered_;
};

} // namespace

std::vector<fs::path> list_data_files(const fs::path& folder, Report& report) {
    FolderWalk walk(report);
    walk.enter(folder, true);
    return std::move(walk.files);
}

} // namespace ninefold::content
