#include "checking.hpp"
#include "support/harness.hpp"

#include "ninefold/content/changes.hpp"
#include "ninefold/content/new_area.hpp"

#include <fstream>

using namespace ninefold;
using namespace ninefold::testing;
using Catch::Contains;

namespace {

namespace fs = std::filesystem;

/// A copy of the least data, to add files to.
class DataOnDisk {
public:
    DataOnDisk() { fs::copy(least_data(), path()); }

    const fs::path& path() const { return scratch_.path(); }

    void write(const std::string& name, const std::string& text) const {
        fs::create_directories((path() / name).parent_path());
        std::ofstream(path() / name, std::ios::binary) << text;
    }

    Lines errors() const { return headlines(content::load(path()), content::Severity::error); }

    std::string only_error() const {
        const Lines all = errors();
        CAPTURE(all);
        REQUIRE(all.size() == 1);
        return all[0];
    }

private:
    ScratchFolder scratch_;
};

} // namespace

TEST_CASE("hidden, backup and swap files are skipped, as are schemas and scenarios") {
    const DataOnDisk data;
    for (const char* name : {".a.json", ".git/a.json", "a.json~", "a.json.bak", ".a.json.swp",
                             "#a.json#", "notes.txt", "schemas/a.json", "scenarios/a.json"}) {
        data.write(name, "not JSON");
    }
    fs::create_symlink("someone@somewhere.1", data.path() / ".#a.json");
    CHECK(data.errors() == Lines{});
}

TEST_CASE("every other JSON file is read, however deep") {
    const DataOnDisk data;
    const std::string name = GENERATE("a/b/c.json", "areas/schemas/a.json", "LOUD.JSON");
    data.write(name, "");
    CHECK(data.only_error() == (data.path() / name).string() +
                                   ":1:1: error: the file is empty; it must hold at least {}");
}

TEST_CASE("a folder holds only what was loaded until a file is changed, added or removed") {
    const DataOnDisk data;
    data.write("a.json", "\xEF\xBB\xBF{}");
    const content::Loaded loaded = content::load(data.path());
    CHECK(content::holds_only(data.path(), *loaded.source));
    SECTION("changed") {
        data.write("a.json", "{ }");
    }
    SECTION("added") {
        data.write("b.json", "{}");
    }
    SECTION("renamed") {
        fs::rename(data.path() / "a.json", data.path() / "aa.json");
    }
    SECTION("removed") {
        fs::remove(data.path() / "a.json");
    }
    CHECK_FALSE(content::holds_only(data.path(), *loaded.source));
}

TEST_CASE("adding to a copy of a table leaves the original as it was") {
    content::Table<content::NpcKind> original;
    original.add({1}).level = 10;
    content::Table<content::NpcKind> copy = original;
    copy.add({1}).level = 11;
    copy.add({2}).level = 20;
    CHECK(original[{1}].level == 10);
    CHECK(original.find({2}) == nullptr);
    CHECK(copy[{1}].level == 11);
    CHECK(copy.size() == 2);
}

TEST_CASE("a byte order mark, CRLF and comments change nothing") {
    const GoodData clean(R"({"npcs": [{"id": "a", "name": "Zoë // not a comment"}]})");
    const DataOnDisk data;
    data.write("a.json", "\xEF\xBB\xBF// NPCs\r\n{\"npcs\": [ /* one */\r\n"
                         "{\"id\": \"a\", \"name\": \"Zoë // not a comment\"}]}\r\n// end");
    const GoodData saved(content::load(data.path(), {}, clean->symbols));
    CHECK(differences(*clean, *saved).empty());
    CHECK(saved.npc("a").origin.file == "a.json");
    CHECK(saved.npc("a").origin.line == 3);
}

TEST_CASE("a file over 16 MiB is refused unread") {
    const DataOnDisk data;
    fs::resize_file(data.path() / "world.json", 16 * 1024 * 1024 + 1);
    CHECK_THAT(data.only_error(), Contains("world.json:1:1: error: the file is over 16 MiB"));
}

TEST_CASE("a link back to a folder is not followed twice, and a broken one is reported") {
    const DataOnDisk data;
    fs::create_directory_symlink(".", data.path() / "again");
    fs::create_symlink("nowhere", data.path() / "a.json");
    CHECK_THAT(data.only_error(), Contains("a.json:1:1: error: cannot read this file"));
}

TEST_CASE("a second game is a duplicate") {
    const DataOnDisk data;
    data.write("more.json", R"({"game": {}})");
    CHECK_THAT(data.only_error(), Contains(R"(duplicate section "game"; the first is at)"));
}

TEST_CASE("a folder that is missing, or holds no game, says so once") {
    const ScratchFolder empty;
    const auto only_message = [](const fs::path& folder) {
        const auto diagnostics = content::load(folder).diagnostics.listed;
        REQUIRE(diagnostics.size() == 1);
        return diagnostics[0].message;
    };
    CHECK_THAT(only_message(empty.path()), Contains("is this a data folder?"));
    CHECK_THAT(only_message(empty.path() / "missing"), Contains("cannot read this folder"));
}

TEST_CASE("a new area loads, and wants only to be joined to the world") {
    const DataOnDisk data;
    const auto file = content::new_area("Old-Mine", *GoodData("{}"));
    CHECK(file.name == "areas/old-mine.json");
    data.write(file.name, file.text);
    const auto loaded = content::load(data.path());
    CHECK(GoodData(loaded).room("old-mine:passage").npcs.size() == 2);
    REQUIRE(loaded.diagnostics.listed.size() == 1);
    CHECK_THAT(loaded.diagnostics.listed[0].message,
               Contains(R"("old-mine:entrance" is unreachable)"));
}

TEST_CASE("a new area needs an id that is well formed and free") {
    const std::string name = GENERATE("", "../up", "two words", "a:b", "a\"b", "\xFF", "MILLFORD");
    CHECK_THROWS_AS(content::new_area(name, *GoodData("{}")), std::invalid_argument);
}
