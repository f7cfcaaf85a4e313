#include "shown.hpp"

namespace ninefold::testing {

TEST_CASE("each player's own swing sits directly above their health line", "[R4][view]") {
    Arena arena;
    auto& ann = arena.player("Ann").wields("sword");
    auto& bob = arena.player("Bob").wields("dagger");
    arena.npc("troll");
    ann.types("kill troll");
    bob.types("kill troll");
    arena.forget();
    arena.next_round();
    CHECK_THAT(ann.saw(), Contains("Bob stabs the troll.\nYou slash the troll.\nHealth: "));
    CHECK_THAT(bob.saw(), Contains("Ann slashes the troll.\nYou stab the troll.\nHealth: "));
    CHECK_THAT(ann.saw(), InOrder({"Health: ", "The troll hits you."}));
    CHECK_THAT(bob.saw(), InOrder({"Health: ", "The troll hits Ann."}));
}

TEST_CASE("an onlooker gets no health line, and a sleeper sees no fight", "[R4][view]") {
    Arena arena;
    auto& ann = arena.player("Ann").wields("sword");
    auto& bob = arena.player("Bob");
    auto& cat = arena.player("Cat");
    cat->posture = world::Posture::Sleeping;
    arena.npc("troll");
    ann.types("kill troll");
    CHECK_THAT(bob.saw(), Contains("Ann slashes the troll.") && !Contains("Health:"));
    CHECK(cat.saw().empty());
}

TEST_CASE("the health line gives vitals, adrenaline and the foe's condition", "[R4][view]") {
    Arena arena;
    auto& ann = arena.player("Ann").as("warrior").wields("sword");
    auto& post = arena.npc("post");
    post.with_health(post->sheet.max_health / 2);
    CHECK_THAT(
        ann.types("kill post"),
        Contains("Health: 1000/1000  SP 100/100  EP 51/52  Adrenaline 4 | the post: wounded"));
}

TEST_CASE("a health line that is too long breaks before the foe", "[R4]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    arena.npc("troll");
    ann.types("width 55");
    CHECK_THAT(ann.types("kill troll"), Contains("EP 51/52\n | the troll: "));
}

TEST_CASE("only a high roll reads as hard, however frail the foe", "[view]") {
    const auto [die, line] = GENERATE(table<double, std::string>({
        {0.1, "You slash the post.\n"},
        {0.6, "You slash the post hard.\n"},
        {0.9, "You slash the post very hard!\n"},
    }));
    Arena arena;
    arena.dice.fix(Roll::Damage, die);
    auto& ann = arena.player("Ann").wields("sword");
    arena.npc("post")->sheet.max_health = 10;
    CHECK_THAT(ann.types("kill post"), Contains(line));
}

TEST_CASE("a critical reads hit text, a red star, then the figure", "[C7][view]") {
    Arena arena;
    arena.dice.always(Roll::Critical);
    auto& ann = arena.player("Ann").wields("sword");
    ann->player->preferences = {.numbers = true, .colour = true};
    arena.npc("post");
    CHECK_THAT(ann.types("kill post"), Contains("You slash the post. \x1b[31m[*]\x1b[0m (10)\n"));
}

TEST_CASE("only giver and receiver see the star, each with figures by choice", "[C7][view]") {
    Arena arena;
    arena.dice.always(Roll::Critical);
    auto& ann = arena.player("Ann").wields("sword");
    auto& bob = arena.player("Bob");
    auto& cat = arena.player("Cat");
    bob->player->preferences.numbers = cat->player->preferences.numbers = true;

    SECTION("of a swing") {
        ann.types("kill bob");
        CHECK_THAT(ann.saw(), Contains("You slash Bob. [*]\n"));
        CHECK_THAT(bob.saw(), Contains("Ann slashes you. [*] (10)\n"));
        CHECK_THAT(cat.saw(), Contains("Ann slashes Bob.\n"));
    }
    SECTION("of a heal") {
        bob.with_health(1);
        ann.types("cast mend bob");
        CHECK_THAT(ann.saw(), Contains("You mend Bob. [*]\n"));
        CHECK_THAT(bob.saw(), Contains("Ann mends you. [*] (120)\n"));
        CHECK_THAT(cat.saw(), Contains("Ann mends Bob.\n"));
    }
}

TEST_CASE("onlookers who share a line each get it in their own colours and width", "[view]") {
    Arena arena;
    auto& ann = arena.player("Ann").wields("sword");
    auto& plain = arena.player("Bob");
    auto& narrow = arena.player("Cat");
    auto& coloured = arena.player("Dan");
    arena.text_game().screens().find(narrow.handle())->client.width = 12;
    coloured->player->preferences.colour = true;
    arena.npc("post");
    ann.types("kill post");
    CHECK_THAT(plain.saw(), Contains("Ann slashes the post.\n") && !Contains("\x1b"));
    CHECK_THAT(narrow.saw(), Contains("Ann slashes\nthe post.\n"));
    CHECK_THAT(coloured.saw(), Contains("\x1b[90mAnn slashes the post.\x1b[0m\n"));
}

TEST_CASE("someone hidden is named only to those who can see them", "[view]") {
    Arena arena;
    auto& ann = arena.player("Ann").under("hidden");
    auto& friendly = arena.player("Bob").in_party_of(ann);
    auto& stranger = arena.player("Cat");
    arena.world().show(*ann, "blow.flurry"_msg);
    CHECK_THAT(friendly.saw(), Contains("Ann breaks"));
    CHECK_THAT(stranger.saw(), Contains("Someone breaks"));
}

TEST_CASE("a swing at the dummy is one line, hit or miss", "[view]") {
    Arena arena;
    auto& ann = arena.player("Ann").wields("sword");
    arena.npc("dummy");
    CHECK_THAT(ann.types("kill dummy"), Catch::StartsWith("You slash the dummy"));
    arena.dice.never(Roll::Hit);
    arena.next_round();
    CHECK_THAT(ann.saw(), Contains("\nYou miss the dummy.\n"));
}

TEST_CASE("a warning says what is coming, where, and what to type", "[M8][view]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    arena.npc("giant");
    CHECK_THAT(ann.types("kill giant"),
               InOrder({"The giant heaves up a boulder.", "glint", "a wide sweep",
                        "centre and left", "2 rounds", "'dodge'", "'step' right or back"}));
    CHECK_THAT(squeezed(ann.types("tactics")),
               InOrder({"centre You", "centre The giant", "A wide sweep", "in 4s", "poise 0/"}));
    ann.types("step right");
    arena.forget();
    arena.next_round();
    CHECK_THAT(ann.saw(), InOrder({"NEXT ROUND", "You are safe at the right."}));
}

TEST_CASE("one who cannot step aside is told to break the poise instead", "[M9][view]") {
    Arena arena;
    auto& ann = arena.player("Ann").under("root");
    arena.npc("giant");
    CHECK_THAT(ann.types("kill giant"), Contains("break its poise: 0 of") && !Contains("dodge"));
    CHECK_THAT(ann.types("tactics"), Contains("break its poise") && !Contains("dodge"));
}

TEST_CASE("a rider reads their hero's swing as their own", "[R4][W6][view]") {
    Arena arena;
    arena.dice.always(Roll::Critical);
    auto& ann = arena.player("Ann");
    auto& hero = arena.npc("champion").owned_by(ann, content::Bond::Hero);
    ann->ridden = hero.handle();
    hero.attacks(arena.npc("post"));
    CHECK_THAT(ann.saw(), Contains("The champion hits the post. [*]\nHealth: "));
    CHECK_THAT(ann.saw(), Contains("| the champion: "));
}

} // namespace ninefold::testing
