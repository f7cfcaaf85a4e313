// tbaMUD's scripts, translated and played.

#include "importing.hpp"

namespace ninefold::testing {
namespace {

/// The sample world, with this in place of the script of its parlour.
Data parlour_with(const std::string& heading, const std::string& body) {
    const Importing importing;
    importing.write("circle/trg/7.trg", "#700\nA script~\n" + heading + "~\n" + body + "\n~\n$~\n");
    REQUIRE(importing.run("circle").counts.scripts_translated == 1);
    return content::load(importing.data).catalogue;
}

TEST_CASE("a script is translated whole or not at all", "[import][scripts]") {
    const Importing importing;
    const diku::Imported imported = importing.run("circle");
    CHECK(imported.counts.scripts_found == 5);
    CHECK(imported.counts.scripts_translated == 4);
    CHECK_THAT(whole_report(imported),
               Contains("a script that needs a loop (1)\n    trg/7.trg:49: #703"));
    Arena arena{content::load(importing.data).catalogue};
    arena.populate();
    CHECK_THAT(arena.player("Ann").in("700").types("say spoons"), !Contains("One."));
}

TEST_CASE("a command script tells its word from any other, and shows a room once",
          "[import][scripts]") {
    Arena arena{Importing().game("circle")};
    auto& ann = arena.player("Ann").in("700");
    CHECK(ann.types("ring gong") == "There is only a bell.\n");
    CHECK(ann.types("ring bell") == "You ring the bell.\n");
    arena.wait(2s);
    CHECK(ann.is_in("701"));
    CHECK(ann.saw().find("Grass, mostly.") == ann.saw().rfind("Grass, mostly."));
}

TEST_CASE("a control character in the word that a script listens for is left out",
          "[import][scripts]") {
    const char stray = GENERATE('\0', '\x01', '\x7f');
    Arena arena{parlour_with("2 c 100\nring", std::string("if %arg% == be") + stray +
                                                  "ll\n%send% %actor% Dong.\nend")};
    CHECK(arena.player("Ann").in("700").types("ring bell") == "Dong.\n");
}

TEST_CASE("a greeting knows its direction, and remembers a player", "[import][scripts]") {
    Arena arena{Importing().game("circle")};
    arena.populate();
    auto& ann = arena.player("Ann").in("701");
    CHECK_THAT(ann.types("south"), Contains("Wipe your feet."));
    CHECK_THAT(ann.in("701").types("south"), Contains("Back again, Ann?"));
}

TEST_CASE("an NPC swaps one gift, and refuses any other", "[import][scripts]") {
    Arena arena{Importing().game("circle")};
    arena.populate();
    auto& ann = arena.player("Ann").in("700").carries("old-dairy:700").carries("old-dairy:702");
    CHECK_THAT(ann.types("give key maid"), Contains("no use for that"));
    ann.types("give fork maid");
    arena.wait(1s);
    CHECK_THAT(ann.types("inventory"),
               Contains("a tin key") && Contains("a cheese") && !Contains("fork"));
    CHECK_THAT(ann.types("look"), !Contains("cheese"));
}

TEST_CASE("return 0 stops a leaving, by direction and level", "[import][scripts]") {
    Arena arena{parlour_with("2 q 100\n", "if %direction% == north && !(%actor.level% >= "
                                          "5)\n%send% %actor% Too small.\nreturn 0\nend")};
    auto& ann = arena.player("Ann").level(4).in("700");
    CHECK_THAT(ann.types("north"), Contains("Too small.") && !Contains("The Meadow"));
    CHECK_THAT(ann.level(5).types("north"), Contains("The Meadow"));
}

TEST_CASE("a table of sayings becomes a choice among them", "[import][scripts]") {
    Arena arena{
        parlour_with("2 c 100\nlisten",
                     "eval n %random.3%\nset txt[1] Moo!\nset txt[2] Baa {sic}.\nset txt[3] Drip.\n"
                     "set line %%txt[%n%]%%\neval line %line%\n%echo% %line%")};
    auto& ann = arena.player("Ann").in("700");
    const content::Trigger& trigger = arena.content().rooms[ann->room].triggers.at(0);
    CHECK(trigger.one_of.at(0).actions.at(0).as<content::OneOf>()->outcomes.size() == 3);
    CHECK_THAT(ann.types("listen"),
               Contains("Moo!") || Contains("Baa {sic}.") || Contains("Drip."));
}

TEST_CASE("a trap that stuns leaves one point of health, and names its victim to all",
          "[import][scripts]") {
    Arena arena{parlour_with("2 g 100\n",
                             "%echo% Down goes %actor.name%.\n%asound% Thud.\n%zoneecho% 700 "
                             "Boom.\nset all %actor.hitp%\n%damage% %actor% %all%")};
    auto& bob = arena.player("Bob").in("701");
    auto& cat = arena.player("Cat").in("703");
    auto& ann = arena.player("Ann").in("701");
    CHECK_THAT(ann.types("south"),
               Contains("Down goes Ann.") && !Contains("Thud.") && Contains("Boom."));
    CHECK(ann.vitals().health == 1);
    CHECK_THAT(bob.saw(), Contains("Thud.") && Contains("Boom."));
    CHECK_THAT(cat.saw(), !Contains("Thud.") && Contains("Boom."));
}

TEST_CASE("coins are taken only from one who was seen to have them", "[import][scripts]") {
    Arena arena{parlour_with("2 c 100\npay",
                             "if %actor.gold% < 10\n%send% %actor% Ten.\nhalt\nend\nnop "
                             "%actor.gold(-10)%\n%door% 700 down flags a")};
    auto& ann = arena.player("Ann").in("700").with_coins(9);
    CHECK(ann.types("pay") == "Ten.\n");
    ann.with_coins(12).types("pay");
    CHECK(ann->coins == 2);
    ann.types("down");
    CHECK(ann.is_in("702"));
}

} // namespace
} // namespace ninefold::testing
