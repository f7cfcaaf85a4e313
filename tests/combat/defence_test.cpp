#include "support/arena.hpp"

namespace ninefold::testing {
namespace {

/// Has an equal hit the defender for exactly 50, before defences.
Recorded<world::Swing> blow_of_50(Arena& arena, Actor& defender) {
    arena.dice.fix(Roll::Damage, 1);
    return arena.player("Zed").level(defender->level).wields("masterwork").swings_at(defender);
}

TEST_CASE("a warrior's shield stops the whole swing 40% of the time", "[G1]") {
    Arena arena;
    auto& ann = arena.player("Ann").as("warrior").wields("sword", "shield");
    auto& troll = arena.npc("troll");
    arena.dice.next(Roll::Block, {0.399, 0.401});
    CHECK(troll.swings_at(ann).result == SwingResult::Blocked);
    CHECK(ann.vitals().health == 1000);
    arena.next_round();
    CHECK(troll.last_swing().result == SwingResult::Hit);
}

TEST_CASE("a block needs a shield, a chance to block, and a swing that would have hit", "[G1]") {
    Arena arena;
    auto& ann = arena.player("Ann").as("warrior").wields("sword", "shield");
    arena.dice.always(Roll::Block);

    SECTION("no shield") {
        CHECK(blow_of_50(arena, ann.wields("sword")).damage == 50);
    }
    SECTION("no chance") {
        CHECK(blow_of_50(arena, ann.as("cleric")).damage == 50);
    }
    SECTION("a miss") {
        arena.dice.never(Roll::Hit);
        CHECK(blow_of_50(arena, ann).result == SwingResult::Missed);
        CHECK(arena.events<world::Defended>().empty());
    }
}

TEST_CASE("an effect and Bulwark add points of block, up to 95", "[G1]") {
    Arena arena{R"({"effects": [{"id": "wall", "modifiers": {"block": 60}}]})"};
    auto& ann = arena.player("Ann").wields("sword", "shield");
    const auto chance = [&] { return blow_of_50(arena, ann).defence.block_chance; };

    SECTION("a cleric's anvil at level 31") {
        ann.as("cleric").level(31).under("anvil");
        CHECK(chance() == 10);
    }
    SECTION("and at level 100") {
        ann.as("cleric").level(100).under("anvil");
        CHECK(chance() == 20);
    }
    SECTION("Bulwark lets anyone block") {
        ann.as("mage").style("bulwark");
        CHECK(chance() == 10);
    }
    SECTION("Bulwark on a warrior") {
        ann.as("warrior").style("bulwark", 15);
        CHECK(chance() == 57);
    }
    SECTION("the cap") {
        ann.as("warrior").under("wall");
        CHECK(chance() == 95);
    }
}

TEST_CASE("a spiked shield hurts whoever it blocks", "[G1]") {
    Arena arena;
    auto& ann = arena.player("Ann").as("warrior").wields("sword", "shield");
    auto& troll = arena.npc("troll");
    ann.item(Slot::OffHand).spiked = true;
    arena.dice.next(Roll::Block, {1, 0});
    troll.attacks(ann);
    arena.next_round();
    CHECK(times(ann.strikes()) == Times{2000});
    CHECK(ann.last_strike().defender == troll.handle());
    CHECK(ann.last_strike().damage == 2);
}

TEST_CASE("block and avoidance meet only swings, wards meet any hit, and ticks meet none",
          "[G1][G3][G4]") {
    Arena arena;
    auto& ann = arena.player("Ann").level(30);
    auto& bob = arena.player("Bob").as("warrior").level(30).wields("sword", "shield");
    bob.under("ward").under("sanctum").wears("jerkin");
    arena.dice.always(Roll::Block).always(Roll::Avoid);
    ann.types("kick bob");
    CHECK(ann.last_strike().damage == 45);

    bob.under("burn");
    arena.next_round();
    CHECK(arena.events<world::Ticked>().at(0).amount == 10);
}

TEST_CASE("each level that the defender is above takes off 2%, up to 50%", "[G2]") {
    const auto damage = [](int attacker, int defender) {
        Arena arena;
        arena.dice.fix(Roll::Damage, 1);
        auto& ann = arena.player("Ann").level(attacker).wields("masterwork");
        const int on_npc = ann.swings_at(arena.npc("post").level(defender)).damage;
        auto& bob = arena.player("Bob").level(attacker).wields("masterwork").in("field");
        CHECK(bob.swings_at(arena.player("Cat").level(defender).in("field")).damage == on_npc);
        return on_npc;
    };
    CHECK(damage(30, 10) == 50);
    CHECK(damage(10, 10) == 50);
    CHECK(damage(10, 11) == 49);
    CHECK(damage(10, 34) == 26);
    CHECK(damage(10, 35) == 25);
    CHECK(damage(10, 100) == 25);
}

TEST_CASE("the level gap meets an NPC's blows, abilities and procs too", "[G2]") {
    Arena arena;
    auto& ann = arena.player("Ann").level(60).wields("firebrand");
    arena.dice.always(Roll::Proc);

    SECTION("an NPC's blow") {
        arena.dice.fix(Roll::Damage, 1);
        CHECK(arena.npc("troll").level(50).swings_at(ann).damage == 35); // 44, less 20%.
    }
    SECTION("an ability, and then a proc") {
        arena.npc("post").level(70);
        ann.types("kick post");
        CHECK(each(ann.strikes(), &world::Strike::damage) == std::vector{80, 80});
    }
}

TEST_CASE("the defender's style scales abilities as well as swings", "[G2][S2]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    arena.player("Bob").level(11).style("defensive", 15);
    ann.types("kick bob");
    CHECK(ann.last_strike().damage == 68); // 100, less 20% and then 15%.
}

world::DefenceFigures avoidance_of(const char* character_class, int level, Stat stat = Stat::Luck,
                                   int value = 10) {
    Arena arena;
    arena.dice.always(Roll::Avoid);
    auto& ann = arena.player("Ann").as(character_class).level(level).with(stat, value);
    return blow_of_50(arena, ann).defence;
}

TEST_CASE("parry starts at level 30, at 50%, and rises from level 40 to 90%", "[G3]") {
    CHECK(avoidance_of("paladin", 29).avoided.percent == 0);
    CHECK(avoidance_of("paladin", 30).avoid_chance == 50);
    CHECK(avoidance_of("paladin", 40).avoid_chance == 50);
    CHECK(avoidance_of("paladin", 70).avoid_chance == 70);
    CHECK(avoidance_of("paladin", 100).avoid_chance == 90);
}

TEST_CASE("a parry takes off 60%, which Strength raises to 70% from level 40", "[G3]") {
    CHECK(avoidance_of("paladin", 40).avoided.left == Approx(20));
    CHECK(avoidance_of("paladin", 39, Stat::Strength, 50).avoided.percent == 60);
    CHECK(avoidance_of("paladin", 40, Stat::Strength, 30).avoided.percent == 65);
    CHECK(avoidance_of("paladin", 40, Stat::Strength, 50).avoided.percent == 70);
}

TEST_CASE("a parry costs 1 EP, and does not fire with none", "[G3]") {
    Arena arena;
    auto& ann = arena.player("Ann").as("paladin").level(60);
    ann.types("swing manual");
    arena.dice.always(Roll::Avoid);

    SECTION("with one") {
        CHECK(blow_of_50(arena, ann.with_ep(1)).damage == 20);
        CHECK(ann.vitals().ep_spent == 1);
    }
    SECTION("with none") {
        CHECK(blow_of_50(arena, ann.with_ep(0)).damage == 50);
    }
}

TEST_CASE("evasion starts at level 9, and rises from level 30", "[G3]") {
    CHECK(avoidance_of("thief", 8).avoided.percent == 0);
    CHECK(avoidance_of("thief", 9).avoid_chance == 80);
    CHECK(avoidance_of("thief", 30).avoided.percent == 30);
    CHECK(avoidance_of("thief", 65).avoid_chance == 85);
    CHECK(avoidance_of("thief", 65).avoided.percent == 35);
    CHECK(avoidance_of("thief", 100).avoid_chance == 90);
    CHECK(avoidance_of("thief", 100).avoided.percent == 40);
}

TEST_CASE("a bard's dance is evasion at half the chance, and a mage has nothing", "[G3]") {
    CHECK(avoidance_of("bard", 9).avoid_chance == 40);
    CHECK(avoidance_of("bard", 100).avoid_chance == 45);
    CHECK(avoidance_of("bard", 100).avoided.percent == 40);
    CHECK(avoidance_of("mage", 100).avoided.percent == 0);
}

TEST_CASE("each full 4 Agility above 10 adds a point of avoidance, up to 100%", "[G3]") {
    CHECK(avoidance_of("paladin", 30, Stat::Agility, 17).avoid_chance == 51);
    CHECK(avoidance_of("thief", 9, Stat::Agility, 50).avoid_chance == 90);
    CHECK(avoidance_of("thief", 100, Stat::Agility, 50).avoid_chance == 100);
    CHECK(avoidance_of("bard", 9, Stat::Agility, 50).avoid_chance == 50);
}

TEST_CASE("at most one avoidance fires", "[G3]") {
    Arena arena{R"({"classes": [{"id": "commoner", "avoidances": ["parry", "evasion"]}]})"};
    auto& ann = arena.player("Ann").level(30);

    SECTION("the first") {
        arena.dice.always(Roll::Avoid);
        CHECK(blow_of_50(arena, ann).damage == 20);
    }
    SECTION("or else the second") {
        arena.dice.next(Roll::Avoid, {1, 0});
        CHECK(blow_of_50(arena, ann).damage == 35);
    }
    CHECK(std::ranges::count(arena.events<world::Defended>(), ann.handle(),
                             &world::Defended::defender) == 1);
}

TEST_CASE("a ward is tried only if no avoidance fired", "[G4]") {
    Arena arena;
    auto& ann = arena.player("Ann").as("thief").level(9).under("ward");
    const bool evades = GENERATE(true, false);
    arena.dice.fix(Roll::Avoid, evades ? 0 : 1);
    CHECK(blow_of_50(arena, ann).damage == (evades ? 35 : 25));
}

TEST_CASE("wards are tried in turn, and at most one takes effect", "[G4]") {
    Arena arena{R"({"effects": [{"id": "fickle", "ward": {"chance": 30, "stops": 20}}]})"};
    auto& ann = arena.player("Ann").under("fickle").under("ward");
    const bool first_holds = GENERATE(true, false);
    arena.dice.fix(Roll::Ward, first_holds ? 0.299 : 0.301);
    CHECK(blow_of_50(arena, ann).damage == (first_holds ? 40 : 25));
}

TEST_CASE("an absorb pool takes whole hits until it is spent", "[G4][W8]") {
    Arena arena;
    auto& ann = arena.player("Ann").under("absorb");
    auto& bob = arena.player("Bob").wields("masterwork").with(Stat::Strength, 50);
    arena.dice.fix(Roll::Damage, 1);
    bob.attacks(ann);
    arena.next_rounds(3);
    CHECK(each(bob.swings(), &world::Swing::damage) == std::vector{0, 0, 30, 60});
    CHECK_FALSE(ann.is_under("absorb"));
}

TEST_CASE("an aura's 10% uses no slot", "[G4]") {
    Arena arena;
    auto& ann = arena.player("Ann").as("paladin").level(30).under("sanctum");

    SECTION("alone") {
        CHECK(blow_of_50(arena, ann).damage == 45);
    }
    SECTION("after an avoidance") {
        arena.dice.always(Roll::Avoid);
        CHECK(blow_of_50(arena, ann).damage == 18);
    }
    SECTION("after a ward") {
        CHECK(blow_of_50(arena, ann.under("ward")).defence.aura.left == Approx(22.5));
    }
}

TEST_CASE("the layers apply in order: level gap, ward, then armour", "[G2][G4][G5]") {
    Arena arena{R"({"effects": [{"id": "absorb", "ward": {"pool": 10}}]})"};
    auto& ann = arena.player("Ann").level(25).wields("masterwork");
    auto& bob = arena.player("Bob").level(35).wears("jerkin").under("absorb");
    arena.dice.fix(Roll::Damage, 1);
    CHECK(ann.swings_at(bob).damage == 27); // (50 x 0.8 - 10) x 0.9
}

TEST_CASE("social attire switches off avoidance, wards, and gear's resistances and stats", "[G6]") {
    Arena arena;
    auto& ann = arena.player("Ann").as("warrior").level(30).wears("ring");
    CHECK(ann->stat(Stat::Strength) == 18);
    ann.under("ward").under("sanctum").types("dress");
    arena.wait(4s);
    arena.dice.always(Roll::Avoid).always(Roll::Block);
    CHECK(ann->stat(Stat::Strength) == 10);

    SECTION("a swing meets nothing") {
        CHECK(blow_of_50(arena, ann).damage == 50);
    }
    SECTION("nor does fire") {
        auto& bob = arena.player("Bob").level(30);
        bob.types("cast bolt ann");
        CHECK(bob.last_strike().damage == 30);
    }
    SECTION("but armour still works") {
        CHECK(blow_of_50(arena, ann.wears("jerkin")).defence.armour.percent == Approx(48 / 5.6));
    }
    SECTION("and so does a block") {
        CHECK(blow_of_50(arena, ann.wields("sword", "shield")).result == SwingResult::Blocked);
    }
}

} // namespace
} // namespace ninefold::testing
