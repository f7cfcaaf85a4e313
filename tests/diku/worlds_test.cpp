// What each family's rooms, NPCs, items and shops become, as a player finds them.

#include "importing.hpp"

#include "ninefold/sim/walkthrough.hpp"

namespace ninefold::testing {
namespace {

TEST_CASE("an import reads the same files of the game as the loader does") {
    const Importing importing;
    std::filesystem::rename(importing.data / "game.json", importing.data / "game.JSON");
    std::filesystem::create_directory_symlink(".", importing.data / "again");
    CHECK(importing.game("circle") != nullptr);
}

TEST_CASE("a Circle world is counted, and what it loses is reported by place", "[import]") {
    const diku::Imported imported = Importing().run("circle");
    const diku::Counts& counts = imported.counts;
    CHECK(std::vector{counts.areas, counts.rooms, counts.exits, counts.npcs, counts.items,
                      counts.shops,
                      counts.quests} == std::vector<std::size_t>{1, 4, 5, 2, 5, 1, 1});
    CHECK_THAT(whole_report(imported),
               Contains("an exit to a room that was not imported (1)\n    wld/7.wld:12: #9000") &&
                   Contains("already at its limit (1)\n    zon/7.zon:10") &&
                   Contains("charm person"));
    CHECK_THAT(to_text(imported), Contains("their own licences"));
}

TEST_CASE("prose is unwrapped, a map is kept, and colour codes go", "[import]") {
    Arena arena{Importing().game("circle")};
    auto& ann = arena.player("Ann").in("700");
    CHECK_THAT(ann.types("look"),
               Contains("The Milking Parlour\nStools") &&
                   Contains("a name, and the floor slopes to a drain. A sum such as 3~4"));
    CHECK(ann.types("look plan") == "+----+    N\n| () |    |\n+----+\n");
    CHECK_THAT(ann.types("look north"), Contains("The meadow is that way."));
    CHECK_THAT(ann.types("look east"), Contains("A road leads off"));
    CHECK_THAT(ann.types("credits"), Contains("The Old Dairy") && Contains("Ann and Bob"));
}

TEST_CASE("resets lock doors, fill containers and arm each copy of an NPC", "[import]") {
    Arena arena{Importing().game("circle")};
    arena.populate();
    auto& ann = arena.player("Ann").level(10).in("700");
    CHECK_THAT(ann.types("open hatch"), Contains("locked"));
    for (const char* line : {"open churn", "get key from churn", "unlock hatch", "open hatch"}) {
        ann.types(line);
    }
    CHECK_THAT(ann.types("down"), Contains("too dark"));
    CHECK(ann.is_in("702"));
    CHECK_THAT(ann.in("701").types("look goat"), Contains("a hay fork"));
    CHECK_THAT(ann.types("northeast"), Contains("boat"));

    const content::Catalogue& game = arena.content();
    const content::RoomPlan& cellar = game.rooms[arena.id(game.rooms, "old-dairy:702")];
    REQUIRE(cellar.npcs.size() == 1);
    const content::NpcKind& other = game.npcs[cellar.npcs[0]];
    CHECK(other.wears.empty());
    CHECK(other.level == 10);
    // 403 hit points are over three times the 125 that are usual at level 10.
    CHECK(game.spelling(other.tier) == "elite");
}

TEST_CASE("a shop asks its own prices, and its food and potions work", "[import]") {
    Arena arena{Importing().game("circle")};
    arena.populate();
    auto& ann = arena.player("Ann").in("700").with_coins(100).with_health(1);
    ann.types("buy cheese");
    CHECK(ann->coins == 85);
    CHECK_THAT(ann.types("eat cheese"), Contains("You eat a cheese."));
    CHECK(ann.vitals().health >= 9);
    ann.types("buy potion");
    CHECK_THAT(ann.types("quaff potion"), Contains("You quaff a white potion."));
    CHECK(ann.vitals().health >= 19);
    CHECK_THAT(ann.types("talk maid"), Contains("eaten my apron"));
}

TEST_CASE("a Merc area has its door, its wand, its hours and its special", "[import]") {
    Arena arena{Importing().game("merc.are")};
    arena.populate();
    auto& ann = arena.player("Ann").level(20).in("800").with_coins(120);
    ann.types("buy rod");
    CHECK(ann->coins == 0);
    CHECK_THAT(ann.types("credits"), Contains("The Weir") && Contains("Ann"));
    CHECK_THAT(ann.types("east"), Contains("closed"));
    ann.types("open sluice");
    ann.types("east");
    ann.types("zap rod heron");
    arena.next_rounds(3);
    CHECK_THAT(ann.saw(), Contains("dart of light"));

    const content::Catalogue& game = arena.content();
    const content::NpcKind& heron = game.npcs[arena.id(game.npcs, "merc:800")];
    CHECK(game.spelling(heron.tier) == "tough");
    CHECK(game.spelling(heron.tactics.at(0).use) == "diku-frost-breath");
    CHECK(game.npcs[arena.id(game.npcs, "merc:801")].merchant->hours == content::Hours{6, 18});
}

TEST_CASE("a ROM area has its scroll and its portal, and joins an earlier import", "[import]") {
    const Importing importing;
    importing.run("merc.are");
    Arena arena{importing.game("rom.are")};
    arena.populate();
    auto& ann = arena.player("Ann").in("900");
    CHECK_THAT(ann.types("look picker"), Contains("a bill hook"));
    CHECK_THAT(ann.types("look 2.picker"), !Contains("stilts"));
    ann.types("get scroll");
    ann.types("recite scroll");
    arena.next_round();
    CHECK((ann.is_under("diku-armour") && ann.is_under("diku-strength")));
    CHECK_THAT(ann.types("enter gap"), Contains("The Oast"));
    CHECK_THAT(ann.types("south"), Contains("On the Weir"));
    CHECK_THAT(ann.types("credits all"), Contains("The Hop Garden"));
}

TEST_CASE("levels can be stretched", "[import]") {
    const Data game = Importing().game("rom.are", {.stretch = 1.5});
    CHECK(game->npcs[game->intern<content::NpcKind>("rom:900")].level == 18);
    CHECK(game->items[game->intern<content::ItemKind>("rom:900")].level == 15);
}

TEST_CASE("a game that now starts elsewhere leaves out its guided start", "[import]") {
    const Importing importing;
    std::filesystem::remove_all(importing.data);
    std::filesystem::copy(checkout_path("data"), importing.data,
                          std::filesystem::copy_options::recursive);
    const Data game = importing.game("merc.are", {.start = true});
    sim::BoutBuilder builder(*game);
    const content::Walkthrough newcomer{
        .players =
            {{.fighter = {.name = "Ann", .character_class = game->classes.begin()->id, .level = 1},
              .guided = true}},
        .steps = {{.type = "look", .see = {"On the Weir"}},
                  {.type = "skip", .not_see = {"on your own"}}}};
    CHECK_FALSE(sim::walk_through(builder, newcomer));
}

TEST_CASE("the new world can be joined to a room, or be the start", "[import]") {
    const Importing importing;
    const diku::Imported imported =
        importing.run("circle", {.join = "shrine", .start = true, .entrance = 701});
    Arena arena{content::load(importing.data).catalogue};
    CHECK(arena.content().spelling(arena.content().game.start_room) == "old-dairy:701");
    auto& ann = arena.player("Ann").in("shrine");
    const std::string way = imported.way_in.substr(0, imported.way_in.find(' '));
    CHECK_THAT(ann.types(way), Contains("The Meadow"));
    ann.types(name_of(opposite(*value_named<content::Direction>(way))));
    CHECK(ann.is_in("shrine"));

    const auto before = importing.files();
    importing.run("circle", {.join = "shrine", .start = true, .entrance = 701, .force = true});
    CHECK(importing.files() == before);
}

} // namespace
} // namespace ninefold::testing
