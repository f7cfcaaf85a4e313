// Spoilt sources, and what an import may and may not write.

#include "importing.hpp"

namespace ninefold::testing {
namespace {

TEST_CASE("the same source gives the same bytes, however it was saved", "[import]") {
    const Importing clean;
    clean.replace("merc.are", "heron stands", "h\u00e9ron stands");
    clean.run("merc.are");

    const Importing saved;
    SECTION("with a byte order mark and CRLF") {
        std::string windows = "\uFEFF";
        for (const char one : Importing::text_of(clean.worlds / "merc.are")) {
            windows += one == '\n' ? "\r\n" : std::string(1, one);
        }
        saved.write("merc.are", windows);
        saved.run("merc.are");
    }
    SECTION("in Latin-1") {
        saved.replace("merc.are", "heron stands", "h\xe9ron stands");
        CHECK_THROWS_WITH(saved.run("merc.are"), Contains("merc.are:13") && Contains("--encoding"));
        saved.run("merc.are", {.encoding = "latin1"});
    }
    CHECK(saved.files() == clean.files());
}

TEST_CASE("a broken record is named, and the rest carries on", "[import]") {
    const Importing importing;
    const auto [old, spoilt] = GENERATE(table<std::string, std::string>(
        {{"the heron~", "the heron"}, {"8 0 0 0d0", "eight 0 0 0d0"}}));
    importing.replace("merc.are", old, spoilt);
    const diku::Imported imported = importing.run("merc.are");
    CHECK(imported.counts.npcs == 1);
    CHECK(imported.counts.rooms == 2);
    CHECK_THAT(whole_report(imported),
               Contains("broken: an NPC that can't be read (1)\n    merc.are:10: #800"));
}

TEST_CASE("a zone with a broken heading is named, and its rooms still have an area", "[import]") {
    const Importing clean;
    const Importing importing;
    importing.replace("circle/zon/7.zon", "799 10 2", "799 10 two");
    const diku::Imported imported = importing.run("circle");
    CHECK(imported.counts.areas == 1);
    CHECK(imported.counts.rooms == clean.run("circle").counts.rooms);
    CHECK_THAT(whole_report(imported), Contains("broken: a zone that can't be read"));
}

TEST_CASE("a source that is cut off, huge or unrelated is refused, and nothing is written",
          "[import]") {
    const Importing importing;
    const auto before = importing.files();
    const std::string whole = Importing::text_of(importing.worlds / "rom.are");
    for (std::size_t length = 10; length < whole.size() - 2; length += 37) {
        importing.write("cut.are", whole.substr(0, length));
        CHECK_THROWS_WITH(importing.run("cut.are"), Contains("cut off"));
    }
    importing.replace("circle/wld/7.wld", "S\n$~", "");
    CHECK_THROWS_WITH(importing.run("circle"), Contains("wld/7.wld") && Contains("cut off"));
    importing.write("letter.are", "Dear Ann,\n");
    CHECK_THROWS_WITH(importing.run("letter.are"), Contains("not a Merc or ROM area"));
    std::filesystem::resize_file(importing.worlds / "letter.are", std::size_t{17} << 20U);
    CHECK_THROWS_WITH(importing.run("letter.are"), Contains("too large"));
    CHECK_THROWS_WITH(importing.run("."), Contains("neither a wld folder nor an area.lst"));
    CHECK_THROWS_WITH(importing.run("merc.are", {.join = "nowhere"}), Contains("no room"));
    CHECK(importing.files() == before);
}

TEST_CASE("a list of areas is followed, and a missing one is reported", "[import]") {
    const Importing importing;
    importing.write("area.lst", "merc.are\ngone.are\nrom.are\n$\n");
    const diku::Imported imported = importing.run(".");
    CHECK(imported.counts.areas == 2);
    CHECK_THAT(whole_report(imported), Contains("area.lst:2: \"gone.are\""));
}

TEST_CASE("nothing is overwritten unless that is asked for, and never the game's own", "[import]") {
    const Importing importing;
    std::filesystem::rename(importing.worlds / "merc.are", importing.worlds / "arena.are");
    CHECK(importing.run("arena.are").entrance == "arena-2:800");
    const auto before = importing.files();
    importing.replace("arena.are", "It is muddy.", "It is dry.");
    CHECK_THROWS_WITH(importing.run("arena.are"),
                      Contains("already exists") && Contains("--force"));
    CHECK(importing.files() == before);
    CHECK(importing.run("arena.are", {.prefix = "new"}).entrance == "new-arena:800");
    importing.run("arena.are", {.force = true});
    CHECK_THAT(importing.files()["areas/imported/arena-2.json"], Contains("It is dry."));
}

} // namespace
} // namespace ninefold::testing
