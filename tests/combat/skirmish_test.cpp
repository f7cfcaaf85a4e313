#include "support/arena.hpp"

namespace ninefold::testing {
namespace {

/// Two equals on the sand, with no skill yet.
struct Sand {
    Arena arena;
    Actor& ann = arena.player("Ann").in("sand");
    Actor& bob = arena.player("Bob").in("sand");
};

TEST_CASE("an area chooses its rule set, and a player is told on crossing into it", "[K1]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    CHECK_THAT(ann.types("west"), Contains("skirmish"));
    CHECK_THAT(ann.types("east"), Contains("classic"));
    CHECK_THAT(ann.types("north"), !Contains("classic"));
}

TEST_CASE_METHOD(Sand, "skill, stat leads and Dodging set the hit chance, and level does not",
                 "[K1]") {
    bob.level(50);
    double expected = 60;
    SECTION("no skill on either side") {}
    SECTION("weapon skill") {
        ann->player->weapon_skill = 30;
        expected += 15;
    }
    SECTION("Agility") {
        ann.with(Stat::Agility, 30);
        expected += 5;
    }
    SECTION("Speed") {
        bob.with(Stat::Speed, 50);
        expected -= 5;
    }
    SECTION("Luck") {
        ann.with(Stat::Luck, 35);
        expected += 2.5;
    }
    SECTION("Dodging") {
        bob->player->dodging = 40;
        expected -= 20;
    }
    SECTION("effects still move it") {
        ann.under("mock").under("blind");
        expected = 25;
    }
    CHECK(ann.swings_at(bob).hit.chance == Approx(expected));
}

TEST_CASE_METHOD(Sand, "the chance is held to 3..97, and there is no flat miss", "[K1]") {
    ann->player->weapon_skill = ann->player->dodging = 100;
    ann.with(Stat::Agility, 50).wields("greatsword");
    arena.dice.always(Roll::FlatMiss);
    ann.attacks(bob);
    CHECK(ann.last_swing().hit.chance == 97);
    CHECK(ann.last_swing().result == SwingResult::Hit);
    CHECK(bob.last_swing().hit.chance == 3);
}

TEST_CASE("an NPC's skill is its level, its Dodging half that, and its mitigation a third",
          "[K1]") {
    Arena arena{R"({"npcs": [{"id": "troll", "level": 40, "tier": "tough"}]})"};
    auto& ann = arena.player("Ann").in("sand");
    auto& troll = arena.npc("troll").in("sand");
    ann.attacks(troll);
    CHECK(ann.last_swing().hit.chance == Approx(60 - 5 - 10));
    CHECK(troll.last_swing().hit.chance == Approx(60 + 20).margin(0.1));
}

TEST_CASE("one who rarely misses is held to 97 too", "[K1][H4]") {
    Arena arena;
    auto& marksman = arena.npc("marksman").level(100).in("sand");
    CHECK(marksman.swings_at(arena.player("Ann").in("sand")).hit.chance == 97);
}

/// Its tier stops 15%, so it has none on top and 45% on the left.
constexpr const char* patchy_troll =
    R"({"npcs": [{"id": "troll", "level": 0, "tier": "tough", "zones": {"top": -20, "left": 30}}]})";

TEST_CASE("the struck zone's armour sets the hit chance and the damage", "[K1]") {
    // The directions are up-right, left, right, down-left, down and down-right.
    const auto [direction, aim_points, mitigation] =
        GENERATE(table<double, double, double>({{0.2, 0, 45}, {0.4, 0, 15}, {0.75, -10, 0}}));
    Arena arena{patchy_troll};
    arena.dice.fix(Roll::Direction, direction);
    const auto swing = arena.player("Ann").in("sand").swings_at(arena.npc("troll").in("sand"));
    CHECK(swing.hit.chance == Approx(60 - mitigation / 3 + aim_points));
    CHECK(swing.defence.armour.percent == Approx(mitigation));
}

TEST_CASE("in classic only an aimed swing meets a zone, which look and tactics name", "[K1][M3]") {
    Arena arena{patchy_troll};
    auto& ann = arena.player("Ann");
    auto& troll = arena.npc("troll");
    const InOrder names_both({"hard in the left zone", "soft in the top zone"});
    CHECK_THAT(ann.types("look troll"), names_both);
    troll->stance.guard = rules::Zone::Right; // So that a direction is rolled.
    arena.dice.fix(Roll::Direction, 0.2);
    CHECK(ann.swings_at(troll).defence.armour.percent == 15);
    CHECK_THAT(ann.types("tactics"), names_both);
    ann.types("aim left");
    arena.next_round();
    CHECK(ann.last_swing().defence.armour.percent == 45);
    CHECK_THAT(ann.types("explain"), Contains("+30 in that zone"));
}

TEST_CASE_METHOD(Sand, "a player's armour reduces damage, and makes no one miss", "[K1]") {
    const auto swing = ann.swings_at(bob.wears("jerkin"));
    CHECK(swing.hit.chance == 60);
    CHECK(swing.damage == 2);
}

TEST_CASE_METHOD(Sand, "skills rise with use, and never past 100", "[K1]") {
    ann->player->weapon_skill = 99.9999;
    ann.attacks(bob);
    CHECK(ann->player->weapon_skill == 100);
    CHECK(bob->player->weapon_skill > 0);
    CHECK(bob->player->dodging > 0);
}

TEST_CASE_METHOD(Sand, "a random swing takes its direction's modifiers", "[K2]") {
    arena.dice.fix(Roll::Direction, 0.75); // Down.
    const auto swing = ann.wields("sword").swings_at(bob);
    CHECK(swing.damage == 7 + 4);
    CHECK(swing.hit.chance == 60 - 10);
}

TEST_CASE_METHOD(Sand, "a shield blocks at its classic chance, but at least 25%", "[K3]") {
    const auto [own_class, chance] =
        GENERATE(table<const char*, double>({{"mage", 25}, {"warrior", 40}}));
    bob.as(own_class).wields("sword", "shield");
    CHECK(ann.swings_at(bob).defence.block_chance == chance);
}

TEST_CASE_METHOD(Sand, "a block stops 75% in place of armour, if that is the better", "[K3]") {
    ann.wields("masterwork").with(Stat::Strength, 50);
    bob.wields("sword", "shield");
    arena.dice.always(Roll::Block).fix(Roll::Damage, 1);

    SECTION("over 10% of armour") {
        CHECK(ann.swings_at(bob.under("stoneskin")).damage == 15);
    }
    SECTION("over 60% of armour") {
        CHECK(ann.swings_at(bob.under("stoneskin").wears("jerkin")).damage == 15);
    }
}

TEST_CASE_METHOD(Sand, "an unguarded shield stops 55% on the left alone", "[K3]") {
    const auto [aim, damage] =
        GENERATE(table<std::string, int>({{"left", 27}, {"right", 60}, {"up", 56}}));
    ann.wields("masterwork").with(Stat::Strength, 50).types("aim " + aim);
    arena.dice.fix(Roll::Damage, 1);
    CHECK(ann.swings_at(bob.wields("sword", "shield")).damage == damage);
}

TEST_CASE_METHOD(Sand, "armour that beats a shield's cover counts in its place", "[K3]") {
    ann.wields("masterwork").with(Stat::Strength, 50).types("aim left");
    bob.wields("sword", "shield").under("stoneskin").wears("jerkin");
    arena.dice.fix(Roll::Damage, 1);
    CHECK(ann.swings_at(bob).damage == 24);
}

TEST_CASE_METHOD(Sand, "a rolled block costs a swing's EP, and needs it", "[K3]") {
    const auto [level, price] = GENERATE(table<int, double>({{50, 1}, {51, 2}}));
    bob.level(level).wields("sword", "shield").types("swing manual");
    arena.dice.always(Roll::Block);
    ann.attacks(bob);
    CHECK(bob.vitals().ep_spent == price);
    bob.with_ep(price - 0.5);
    arena.next_round();
    CHECK(ann.last_swing().defence.armour.percent == 0);
    CHECK(bob.vitals().ep_spent == price);
}

TEST_CASE("the helpless block nothing, by a roll or by cover", "[M6][G1][K3]") {
    Arena arena;
    const char* room = GENERATE("yard", "sand");
    auto& ann = arena.player("Ann").in(room).wields("sword");
    auto& bob = arena.player("Bob").as("warrior").in(room).wields("sword", "shield");
    bob.under(GENERATE("stun", "knockdown", "petrify"));
    arena.dice.always(Roll::Block);
    ann.types("aim left");
    const auto swing = ann.swings_at(bob);
    CHECK(swing.result == SwingResult::Hit);
    CHECK(swing.damage == 7);
}

TEST_CASE_METHOD(Sand, "an active guard stops it all, and gives up the passive cover", "[K3]") {
    ann.wields("masterwork").types("aim left");
    bob.wields("sword", "shield").types("guard left");
    CHECK(ann.swings_at(bob).damage == 0);
    bob.types("guard top");
    arena.next_round();
    CHECK(ann.last_swing().damage == 31);
}

TEST_CASE_METHOD(Sand, "every class gains adrenaline by attacking and by blocking", "[K4]") {
    bob.as("mage").wields("sword", "shield").types("swing manual");
    arena.dice.next(Roll::Block, {1, 0});
    ann.attacks(bob);
    CHECK(ann.vitals().adrenaline == 10);
    CHECK(bob.vitals().adrenaline == 0);
    arena.next_round();
    CHECK(bob.vitals().adrenaline == 10);
}

TEST_CASE_METHOD(Sand, "full adrenaline pays out an extra swing every other round", "[K4]") {
    ann.attacks(bob);
    arena.next_rounds(10);
    REQUIRE(ann.vitals().adrenaline == 100);
    arena.forget();
    arena.next_rounds(10);
    CHECK(ann.swings().size() == 15);
}

TEST_CASE_METHOD(Sand, "adrenaline drains within a few seconds of a pause", "[K4]") {
    ann.attacks(bob);
    arena.next_rounds(10);
    ann.types("swing manual");
    arena.next_round();
    CHECK(ann.vitals().adrenaline == 100);
    arena.wait(6s);
    CHECK(ann.vitals().adrenaline == 0);
}

TEST_CASE("in classic a warrior's adrenaline buys skills, not swings, and drains after a fight",
          "[K4]") {
    Arena arena{R"({"abilities": [{"id": "kick", "cost": {"adrenaline": 40}}]})"};
    auto& ann = arena.player("Ann").as("warrior");
    ann.attacks(arena.npc("dummy"));
    ann.types("kick");
    arena.next_rounds(24);
    CHECK(ann.strikes().empty());
    CHECK(ann.swings().size() == 25);

    ann.types("kick");
    arena.next_round();
    CHECK(ann.vitals().adrenaline == 100 - 40 + 4);
    ann.types("stop");
    arena.wait(2s);
    CHECK(ann.vitals().adrenaline == 64);
    arena.wait(6s);
    CHECK(ann.vitals().adrenaline == 0);
}

} // namespace
} // namespace ninefold::testing
