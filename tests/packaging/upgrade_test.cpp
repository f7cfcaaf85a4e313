// These run the real dpkg and the package's own scripts, in a scratch root.

#include "support/harness.hpp"

#include <catch2/catch.hpp>

#include <fstream>
#include <map>
#include <sstream>

namespace ninefold::testing {
namespace {

namespace fs = std::filesystem;
using Catch::Contains;

/// The text of each file, by its path in the data folder.
using DataFiles = std::map<std::string, std::string>;

std::string npc_file(const std::string& id) {
    return R"({"npcs": [{"id": ")" + id + R"(", "name": "the visitor", "level": 1}]})";
}

void write_file(const fs::path& file, const std::string& text) {
    fs::create_directories(file.parent_path());
    std::ofstream(file) << text;
}

std::string output_of(const std::vector<std::string>& command, int expected_status = 0) {
    Program program({}, command);
    std::string output = program.until_closed();
    INFO(output);
    REQUIRE(program.exit_status() == expected_status);
    return output;
}

class ScratchSystem {
public:
    /// The first release's package had no script that dealt with dropped files.
    enum class Scripts : std::uint8_t { none, current };

    ScratchSystem() {
        write_file(root_ / "var/lib/dpkg/status", "");
        // The scratch root has no users or services for these tools to change.
        for (const char* tool : {"systemd-sysusers", "deb-systemd-helper"}) {
            fs::create_symlink("/bin/true", folder_.path() / tool);
        }
    }

    /// Builds a package of the tests' data, with `extra` in the data's folder of that name.
    fs::path package(const DataFiles& extra, Scripts scripts = Scripts::current) {
        const std::string version =
            scripts == Scripts::none ? "0.1.0" : std::to_string(++packages_);
        const fs::path tree = folder_.path() / version;
        const fs::path data = tree / "etc/ninefold";
        write_file(tree / "DEBIAN/control", "Package: ninefold\nArchitecture: all\nVersion: " +
                                                version + "\nMaintainer: a\nDescription: a\n");
        fs::permissions(tree / "DEBIAN", fs::perms{0755});
        for (const auto& [name, text] : extra) {
            write_file(data / "extra" / name, text);
        }
        fs::copy(checkout_path("tests/data"), data, fs::copy_options::recursive);
        fs::create_directories(tree / "usr/bin");
        fs::create_symlink(program_path(), tree / "usr/bin/ninefold");
        output_of({"cmake", "-DCPACK_NINEFOLD_DATA=" + data.string(),
                   "-DCPACK_PACKAGE_DIRECTORY=" + (tree / "DEBIAN").string(), "-P",
                   checkout_path("packaging/debian/control_files.cmake")});
        for (const char* name : {"preinst", "postinst", "prerm", "postrm"}) {
            fs::permissions(tree / "DEBIAN" / name, fs::perms{0755});
            if (scripts == Scripts::none) {
                fs::remove(tree / "DEBIAN" / name);
            }
        }
        fs::path file = folder_.path() / (version + ".deb");
        output_of({"dpkg-deb", "-Znone", "--root-owner-group", "--build", tree, file});
        return file;
    }

    std::string dpkg(const std::string& action, const std::string& subject, int status = 0) {
        return output_of({"env", "PATH=" + folder_.path().string() + ":/usr/bin:/bin", "dpkg",
                          "--root=" + root_.string(), "--log=" + (root_ / "log").string(),
                          "--force-script-chrootless,not-root,bad-path,unsafe-io,confold", action,
                          subject},
                         status);
    }

    std::string install(const fs::path& package) { return dpkg("--install", package); }

    void edit(const std::string& name, const std::string& text) const {
        write_file(root_ / "etc/ninefold/extra" / name, text);
    }

    /// Moves a file out of the data folder, and leaves a link to it.
    void replace_with_link(const std::string& name) const {
        fs::rename(root_ / "etc/ninefold/extra" / name, root_ / name);
        fs::create_symlink("../../../" + name, root_ / "etc/ninefold/extra" / name);
    }

    [[nodiscard]] DataFiles extra_files() const {
        DataFiles files;
        for (const auto& entry : fs::directory_iterator(root_ / "etc/ninefold/extra")) {
            std::ostringstream text;
            text << std::ifstream(entry.path()).rdbuf();
            files[entry.path().filename()] = text.str();
        }
        return files;
    }

private:
    ScratchFolder folder_;
    fs::path root_ = folder_.path() / "root";
    int packages_ = 0;
};

using Scripts = ScratchSystem::Scripts;

} // namespace

TEST_CASE("an upgrade takes dropped and renamed files out of use, and loses no edit", "[package]") {
    ScratchSystem system;
    system.install(system.package({{"dropped.json", npc_file("a")},
                                   {"old-name.json", npc_file("b")},
                                   {"edited-old-name.json", npc_file("c")},
                                   {"kept.json", npc_file("d")}},
                                  GENERATE(Scripts::none, Scripts::current)));
    system.edit("edited-old-name.json", "// Mine.\n" + npc_file("c"));
    system.edit("edited-old-name.json.dpkg-bak", "from an earlier upgrade");
    system.edit("kept.json", "// Mine.\n" + npc_file("d"));
    system.edit("own.json", npc_file("e"));
    if (GENERATE(false, true)) {
        system.dpkg("--remove", "ninefold");
    }

    const fs::path next = system.package({{"new-name.json", npc_file("b")},
                                          {"edited-new-name.json", npc_file("c")},
                                          {"kept.json", npc_file("d")}});
    CHECK_THAT(system.install(next),
               Contains("edited-old-name.json.dpkg-bak") && !Contains("not restarted"));
    DataFiles expected{{"new-name.json", npc_file("b")},
                       {"edited-new-name.json", npc_file("c")},
                       {"edited-old-name.json.dpkg-bak", "// Mine.\n" + npc_file("c")},
                       {"edited-old-name.json.dpkg-bak.~1~", "from an earlier upgrade"},
                       {"kept.json", "// Mine.\n" + npc_file("d")},
                       {"own.json", npc_file("e")}};
    CHECK(system.extra_files() == expected);

    // A file that the admin puts back under a dropped name is now the admin's own.
    system.edit("dropped.json", expected["dropped.json"] = npc_file("a"));
    system.install(next);
    CHECK(system.extra_files() == expected);
}

TEST_CASE("going back to the first release brings back its files, and only those", "[package]") {
    ScratchSystem system;
    const fs::path first = system.package({{"old-name.json", npc_file("a")}}, Scripts::none);
    const fs::path next = system.package({{"new-name.json", npc_file("a")}});
    system.install(first);
    system.install(next);
    system.edit("new-name.json", "// Mine.");

    system.install(first);
    CHECK(system.extra_files() ==
          DataFiles{{"old-name.json", npc_file("a")}, {"new-name.json.dpkg-bak", "// Mine."}});
    system.install(next);
    CHECK(system.extra_files() ==
          DataFiles{{"new-name.json", npc_file("a")}, {"new-name.json.dpkg-bak", "// Mine."}});
}

TEST_CASE("a file that the admin made a link stays in use, up or down", "[package]") {
    ScratchSystem system;
    const DataFiles files{{"a.json", npc_file("a")}};
    const fs::path first = system.package(files, Scripts::none);
    system.install(first);
    system.replace_with_link("a.json");
    system.install(system.package(files));
    system.install(first);
    CHECK(system.extra_files()["a.json"] == npc_file("a"));
}

TEST_CASE("an upgrade that fails leaves the data as it was", "[package]") {
    ScratchSystem system;
    system.install(system.package({{"a.json", npc_file("a")}, {"b.json", npc_file("b")}}));
    system.edit("b.json", "// Mine.");
    const DataFiles before = system.extra_files();

    // The scripts come first in a package, so preinst runs before dpkg finds the end missing.
    const fs::path broken = system.package({{"c.json", npc_file("c")}});
    fs::resize_file(broken, fs::file_size(broken) - 15'000);
    CHECK_THAT(system.dpkg("--install", broken, 1), Contains("Unpacking"));
    CHECK(system.extra_files() == before);
}

TEST_CASE("an upgrade does not restart the game on data that has errors", "[package]") {
    ScratchSystem system;
    system.install(system.package({{"a.json", npc_file("a")}}));
    system.edit("own.json", R"({"npcs": [{"id": "mine", "extends": "a"}]})");
    CHECK_THAT(system.install(system.package({{"b.json", npc_file("b")}})),
               Contains("own.json") && Contains("not restarted"));
}

} // namespace ninefold::testing
