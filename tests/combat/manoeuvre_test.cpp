#include "support/arena.hpp"

#include "ninefold/world/allegiance.hpp"

#include <set>

namespace ninefold::testing {
namespace {

using rules::Aim;

TEST_CASE("readying, wielding, attacking and guarding each enter the stance", "[M1]") {
    const char* command = GENERATE("ready", "wield mace", "kill post", "guard top");
    CAPTURE(command);
    Arena arena;
    auto& ann = arena.player("Ann").wields("sword").carries("mace");
    arena.npc("post");
    CHECK_FALSE(ann->stance.ready);
    ann.types(command);
    CHECK(ann->stance.ready);
}

TEST_CASE("others can see the stance, until it is left by sheathing or resting", "[M1]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& bob = arena.player("Bob");
    const std::string at_ease = bob.types("look");
    ann.types("ready");
    CHECK(bob.types("look") != at_ease);

    ann.types(GENERATE("sheathe", "rest"));
    CHECK_FALSE(ann->stance.ready);
}

TEST_CASE("the stance rules out sneaking, and exits work as usual", "[M1]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    ann.types("sneak");
    REQUIRE(ann.is_under("sneaking"));
    ann.types("ready");
    CHECK_FALSE(ann.is_under("sneaking"));
    ann.types("sneak");
    CHECK_FALSE(ann.is_under("sneaking"));
    ann.types("north");
    CHECK(ann.is_in("field"));
}

TEST_CASE("the soft lock needs the stance, and a bare attack follows it", "[M2]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    arena.npc("troll");
    auto& post = arena.npc("post");
    ann.types("target post");
    CHECK_FALSE(ann->fight.target);

    ann.types("ready");
    ann.types("target post");
    CHECK_FALSE(ann->fight.engaged);
    ann.types("attack");
    CHECK(ann.last_swing().defender == post.handle());
}

TEST_CASE("`target` moves the lock in a fight, and `target none` breaks it", "[M2]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& troll = arena.npc("troll");
    auto& post = arena.npc("post");
    ann.types("kill troll");
    ann.types("target post");
    arena.next_round();
    ann.types("target none");
    arena.next_round();
    CHECK(each(ann.swings(), &world::Swing::defender) ==
          std::vector{troll.handle(), post.handle()});
}

TEST_CASE("a lost lock picks NPCs and armed players ahead of the unarmed", "[M2]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& rat = arena.npc("rat");
    ann.types("kill rat");
    arena.player("Bob").attacks(ann);
    auto& armed = GENERATE(true, false) ? arena.player("Cat").wields("sword") : arena.npc("troll");
    armed.attacks(ann);
    rat.with_health(1);
    arena.next_rounds(2);
    CHECK(ann.last_swing().defender == armed.handle());
}

TEST_CASE("the lock never picks someone who is not already hostile", "[M2]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    arena.player("Bob").wields("sword");
    arena.npc("troll");
    ann.types("ready");
    ann.types("attack");
    CHECK_FALSE(ann->fight.engaged);
}

TEST_CASE("an aim trades damage for accuracy, and strikes its zone", "[M3]") {
    using rules::Zone;
    const auto [direction, damage, points, zone] = GENERATE(table<std::string, int, int, Zone>({
        {"up", -4, 10, Zone::Top},
        {"up-right", -4, 10, Zone::Right},
        {"down-right", -2, 5, Zone::Right},
        {"left", 0, 0, Zone::Left},
        {"right", 0, 0, Zone::Right},
        {"down-left", 2, -5, Zone::Left},
        {"down", 4, -10, Zone::Top},
    }));
    CAPTURE(direction);
    Arena arena;
    auto& ann = arena.player("Ann").wields("greatsword");
    ann.types("aim " + direction);
    const auto swing = ann.swings_at(arena.npc("post").level(6));
    CHECK(swing.finished == Approx((7 + damage) * 1.33));
    CHECK(swing.hit.chance == 80 + points);
    CHECK(rules::zone_struck(swing.aim.value_or(Aim::Up)) == zone);
}

TEST_CASE("an aim holds until `aim random`", "[M3]") {
    Arena arena;
    auto& ann = arena.player("Ann").wields("sword");
    ann.types("aim down");
    ann.attacks(arena.npc("post"));
    arena.next_round();
    ann.types("aim random");
    arena.next_round();
    CHECK(each(ann.swings(), &world::Swing::damage) == std::vector{11, 11, 7});
}

TEST_CASE("an unaimed swing takes one of six directions, and none of their modifiers", "[M3]") {
    Arena arena;
    auto& ann = arena.player("Ann").wields("bow");
    auto& bob = arena.player("Bob").wields("sword");
    bob.types("guard top"); // A sword stops no arrow, but a guard makes direction matter.
    arena.dice.next(Roll::Direction, {0.1, 0.25, 0.4, 0.6, 0.75, 0.9});
    ann.attacks(bob);
    arena.next_rounds(5);

    std::set<std::optional<Aim>> directions;
    for (const world::Swing& swing : ann.swings()) {
        directions.insert(swing.aim);
        CHECK(swing.damage == 8);
        CHECK(swing.hit.chance == 90);
    }
    CHECK(directions == std::set<std::optional<Aim>>{Aim::UpRight, Aim::Left, Aim::Right,
                                                     Aim::DownLeft, Aim::Down, Aim::DownRight});
}

TEST_CASE("a manual fighter swings only in rounds for which it typed `swing`", "[M3]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    arena.npc("troll");
    ann.types("swing manual");
    ann.types("kill troll");
    arena.next_round();
    ann.types("swing");
    arena.next_rounds(2);
    ann.types("swing auto");
    arena.next_rounds(2);
    CHECK(times(ann.swings()) == Times{4000, 8000, 10000});
}

TEST_CASE("`swing` at a lock opens a fight with that swing", "[M3]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    arena.npc("troll");
    for (const char* line : {"swing manual", "ready", "target troll", "swing"}) {
        ann.types(line);
    }
    arena.next_round();
    CHECK(times(ann.swings()) == Times{0});
}

TEST_CASE("a wrong direction, zone or spot is answered with the right ones", "[M3][M5][M7]") {
    Arena arena;
    auto& ann = arena.player("Ann").wields("sword");
    ann.attacks(arena.npc("post"));
    CHECK_THAT(ann.types("aim sideways"), Contains("up-right") && Contains("down-left"));
    CHECK_THAT(ann.types("charge sideways"), Contains("up-right") && Contains("down-left"));
    CHECK_THAT(ann.types("guard knees"), Contains("left") && Contains("right") && Contains("top"));
    CHECK_THAT(ann.types("step aside"), Contains("centre") && Contains("back"));
}

TEST_CASE("a charge gives up a round for 2.2 times the damage at triple the EP", "[M4]") {
    Arena arena;
    auto& ann = arena.player("Ann").wields("sword");
    ann.attacks(arena.npc("post"));
    ann.types("charge down");
    arena.next_rounds(3);
    CHECK(times(ann.swings()) == Times{0, 4000, 6000});
    CHECK(each(ann.swings(), &world::Swing::damage) == std::vector{7, 24, 7}); // (7 + 4) x 2.2
    CHECK(each(ann.swings(), &world::Swing::ep) == std::vector{1, 3, 1});
}

TEST_CASE("a charged blow has double the chance of its weapon's effects", "[M4]") {
    Arena arena;
    auto& ann = arena.player("Ann").wields("razor"); // 20% to bleed.
    auto& post = arena.npc("post");
    const double roll = GENERATE(0.399, 0.401);
    arena.dice.fix(Roll::Proc, roll);
    ann.attacks(post);
    ann.types("charge");
    arena.next_round();
    CHECK_FALSE(post.is_under("bleed"));
    arena.next_round();
    CHECK(post.is_under("bleed") == (roll < 0.4));
}

TEST_CASE("a charge's direction is locked, and its target is told the zone", "[M4]") {
    Arena arena;
    auto& ann = arena.player("Ann").wields("sword");
    auto& bob = arena.player("Bob");
    ann.attacks(bob);
    arena.forget();
    ann.types("charge down-left");
    CHECK_THAT(bob.saw(), Contains("left zone"));
    ann.types("charge right");
    ann.types("aim up");
    arena.next_rounds(2);
    CHECK(ann.last_swing().aim == Aim::DownLeft);
}

TEST_CASE("guarding aborts a charge", "[M4]") {
    Arena arena;
    auto& ann = arena.player("Ann").wields("sword");
    ann.attacks(arena.npc("post"));
    ann.types("charge");
    arena.next_round();
    ann.types("guard top");
    ann.types("guard off");
    arena.next_round();
    CHECK(ann.last_swing().kind == SwingKind::MainHand);
    CHECK(ann.last_swing().damage == 7);
}

TEST_CASE("`switch` changes which hand leads", "[M10]") {
    Arena arena;
    auto& ann = arena.player("Ann").wields("sword", "masterwork");
    arena.dice.always(Roll::OffHand).fix(Roll::Damage, 1);
    ann.attacks(arena.npc("post"));
    ann.types("switch");
    arena.next_round();
    CHECK(each(ann.swings(), &world::Swing::damage) == std::vector{10, 25, 50, 5});
}

TEST_CASE("`switch` is refused with a shield or a two-handed weapon", "[M10]") {
    Arena arena;
    auto& ann = arena.player("Ann").wields("sword", "shield");
    auto& bob = arena.player("Bob").wields("greatsword");
    ann.types("switch");
    bob.types("switch");
    CHECK(ann.was_told("switch.shield"));
    CHECK(bob.was_told("switch.two_handed"));
    CHECK_FALSE(ann->stance.left_hand_leads);
    CHECK_FALSE(bob->stance.left_hand_leads);
}

TEST_CASE("a fighter who types no manoeuvre gets the same figures whatever part M says", "[M]") {
    const auto fight = [](const Data& data, std::uint64_t seed) {
        Arena arena{data};
        arena.dice.seed(seed);
        auto& ann = arena.player("Ann").as("warrior").level(40).wields("whirler", "shield");
        auto& bob = arena.player("Bob").as("rogue").level(40).wields("razor", "firebrand");
        ann.style("bulwark", 7).attacks(arena.npc("troll").level(42));
        bob.style("duelist", 7).attacks(arena.npc("archer").level(38));
        arena.next_rounds(30);
        return std::tuple{each(arena.events<world::Swing>(), &world::Swing::damage),
                          each(arena.events<world::Strike>(), &world::Strike::damage),
                          ann.vitals().ep, bob.vitals().ep};
    };
    static const Data absurd = frozen_data_with(R"({"rule_sets": [{"id": "classic",
        "aim": {"random": ["down"], "modifiers": {"down": {"damage": 90, "hit": -90}}},
        "charge": {"damage": 9, "proc_chance": 9, "ep": 9},
        "guard": {"block_cost": 9, "holding_cost": 9, "wounded_arm_loses": 2},
        "telegraph": {"poise_fist": 9, "poise_skill": 9}}]})");
    const std::uint64_t seed = GENERATE(1U, 2U, 3U);
    CHECK((fight(frozen_data(), seed) == fight(absurd, seed)));
}

TEST_CASE("the lock picks an enemy on entering the stance, and when its target leaves", "[M2]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& bob = arena.player("Bob");
    auto& cat = arena.player("Cat").wields("sword");
    arena.npc("troll");
    ann.types("ready");
    CHECK_FALSE(ann->fight.target); // No one is hostile yet.

    ann.types("sheathe");
    world::make_enemies(*bob, *ann);
    world::make_enemies(*cat, *ann);
    CHECK_THAT(ann.types("ready"), Contains("Your eye is on Cat"));
    cat.types("north");
    CHECK(ann->fight.target == bob.handle());
    bob.types("north");
    CHECK_FALSE(ann->fight.target);
    CHECK_FALSE(ann->fight.engaged);
}

} // namespace
} // namespace ninefold::testing
