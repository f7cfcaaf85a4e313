#include "support/arena.hpp"

#include <fmt/core.h>

namespace ninefold::testing {
namespace {

using rules::Spot;

TEST_CASE("a step is made at once, and once a round", "[M7]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    ann.attacks(arena.npc("troll"));
    CHECK(ann->stance.spot == Spot::Centre);
    ann.types("step left");
    ann.types("step right");
    CHECK(ann->stance.spot == Spot::Left);
    arena.next_round();
    ann.types("step right");
    CHECK(ann->stance.spot == Spot::Right);
}

TEST_CASE("centre, left and right are in reach of each other", "[M7]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& bob = arena.player("Bob");
    ann.attacks(bob);
    ann.types("step left");
    bob.types("step right");
    arena.next_round();
    CHECK(times(ann.swings()) == Times{0, 2000});
    CHECK(times(bob.swings()) == Times{0, 2000});
}

/// Ann has stepped back behind Bob, and both are fighting the foe.
struct Rank {
    explicit Rank(const char* kind = "troll", const char* weapon = "sword") : foe(arena.npc(kind)) {
        ann.wields(weapon).attacks(foe);
        bob.in_party_of(ann).attacks(foe);
        ann.types("step back");
        arena.forget();
    }

    Arena arena;
    Actor& ann = arena.player("Ann");
    Actor& bob = arena.player("Bob");
    Actor& foe;
};

TEST_CASE("only bows and spells reach from the back", "[M7]") {
    const std::string_view weapon = GENERATE("sword", "bow");
    Rank rank{"troll", std::string(weapon).c_str()};
    rank.ann.types("kick");
    rank.arena.next_round();
    CHECK(rank.ann.strikes().empty());
    CHECK(rank.ann.swings().size() == (weapon == "bow" ? 1U : 0U));

    rank.ann.types("cast bolt");
    rank.arena.next_round();
    CHECK(rank.ann.strikes().size() == 1);
}

TEST_CASE("only bows reach someone sheltered at the back", "[M7]") {
    const std::string_view kind = GENERATE("troll", "archer");
    Rank rank{std::string(kind).c_str()};
    rank.arena.next_round();
    CHECK(rank.foe.last_swing().defender == (kind == "archer" ? rank.ann : rank.bob).handle());
}

TEST_CASE_METHOD(Rank, "with no ally forward, the enemy closes in at its next swing", "[M7]") {
    bob.in("field");
    arena.next_round();
    CHECK(foe.last_swing().defender == ann.handle());
    arena.next_round();
    CHECK(times(ann.swings()) == Times{4000});
}

TEST_CASE("a fight cannot be started on someone unseen, but an engaged target is in sight",
          "[M7]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& bob = arena.player("Bob").under("hidden");
    ann.types("kill bob");
    CHECK_FALSE(ann->fight.engaged);

    bob.attacks(ann);
    bob.under("hidden");
    ann.under("blind");
    arena.next_round();
    CHECK(times(ann.swings()) == Times{0, 2000});
}

/// The giant has just begun to wind up a sweep of the centre and left, which lands at 4 s.
struct Sweep {
    explicit Sweep(Data data = frozen_data(), const char* weapon = "masterwork")
        : arena(std::move(data)) {
        arena.dice.fix(Roll::Damage, 1);
        ann.wields(weapon).attacks(giant);
    }

    Arena arena;
    Actor& ann = arena.player("Ann").level(20);
    Actor& giant = arena.npc("giant");
};

TEST_CASE_METHOD(Sweep, "a warning names the attacker, the shape, the spots and what to type",
                 "[M8]") {
    ann.types("hints on");
    arena.forget();
    arena.next_round();
    CHECK_THAT(ann.saw(), InOrder({"The giant glints", "a wide sweep", "centre", "left", "dodge"}));
}

TEST_CASE_METHOD(Sweep, "the warning is the round's last line before deaths", "[M8]") {
    arena.npc("rat").with_health(1).under("poison", 1h).attacks(ann);
    arena.forget();
    arena.next_round();
    CHECK_THAT(ann.saw(), InOrder({"Poison racks the rat", "glint", "The rat is dead"}));
}

TEST_CASE_METHOD(Sweep, "the blow lands in phase 6, on whoever is in its shape", "[M8]") {
    auto& bob = arena.player("Bob");
    auto& cat = arena.player("Cat");
    bob.attacks(giant);
    cat.attacks(giant);
    bob.types("step left");
    cat.types("step right");
    arena.next_rounds(2);
    CHECK(times(giant.strikes()) == Times{4000, 4000});
    CHECK(giant.last_strike().phase == Phase::NpcAttacks);
    CHECK(each(giant.strikes(), &world::Strike::defender) ==
          std::vector{ann.handle(), bob.handle()});
    CHECK_FALSE(giant.is_under("open"));
}

TEST_CASE("a wind-up takes the rounds in its data, and never under 2 below level 20", "[M8]") {
    const auto lands_at = [](int rounds, int level) {
        Arena arena{fmt::format(
            R"({{"abilities": [{{"id": "smash", "telegraph": {{"rounds": {}}}}}]}})", rounds)};
        auto& giant = arena.npc("giant").level(level);
        arena.player("Ann").level(level).attacks(giant);
        arena.next_rounds(3);
        return times(giant.strikes());
    };
    CHECK(lands_at(1, 20) == Times{2000});
    CHECK(lands_at(1, 19) == Times{4000});
    CHECK(lands_at(3, 19) == Times{6000});
}

TEST_CASE_METHOD(Sweep, "a blow that hits no one leaves the NPC Open for 4 s, to 30% more",
                 "[M8]") {
    ann.types("step right");
    arena.next_rounds(5);
    CHECK(giant.strikes().empty());
    CHECK(each(ann.swings(), &world::Swing::damage) == std::vector{50, 50, 50, 65, 65, 50});
}

TEST_CASE_METHOD(Sweep, "a dodge finds a safe spot, and gives up one round's swings", "[M8]") {
    CHECK_THAT(ann.types("dodge"), Contains("costs you"));
    CHECK(ann->stance.spot == Spot::Right);
    arena.next_rounds(2);
    CHECK(times(ann.swings()) == Times{0, 4000});
    CHECK(giant.strikes().empty());
}

TEST_CASE_METHOD(Sweep, "a dodge that is refused costs nothing", "[M8]") {
    ann.under("root").types("dodge");
    arena.next_round();
    CHECK(times(ann.swings()) == Times{0, 2000});
}

TEST_CASE("what to type is said until level 10, and then by a setting", "[M8][M4]") {
    const auto [level, setting, hinted] = GENERATE(table<int, std::string, bool>(
        {{9, "auto", true}, {10, "auto", false}, {10, "on", true}, {9, "off", false}}));
    Arena arena;
    auto& ann = arena.player("Ann").level(level);
    auto& bob = arena.player("Bob");
    ann.types("hints " + setting);
    ann.attacks(arena.npc("giant"));
    bob.attacks(ann);
    bob.types("charge down");
    CHECK_THAT(ann.saw(), Contains("You are in its path!") && Contains("your top zone"));
    CHECK((ann.saw().find("Type 'dodge'") != std::string::npos) == hinted);
    CHECK((ann.saw().find("Type guard top") != std::string::npos) == hinted);
}

TEST_CASE("a step out in the last quarter second keeps it Open half as long again", "[M8]") {
    const auto open_swings = [](const char* command, Duration early) {
        Sweep sweep;
        sweep.arena.wait(4s - early);
        sweep.ann.types(command);
        sweep.arena.next_rounds(6);
        const auto swings = std::ranges::count(each(sweep.ann.swings(), &world::Swing::damage), 65);
        CHECK(sweep.arena.events<world::PerfectDodge>().size() == (swings == 3 ? 1U : 0U));
        return swings;
    };
    CHECK(open_swings("step right", 1ms) == 3);
    CHECK(open_swings("step right", 250ms) == 3);
    CHECK(open_swings("step right", 251ms) == 2);
    CHECK(open_swings("dodge", 100ms) == 2);
    CHECK(open_swings("step left", 100ms) == 0);
}

TEST_CASE_METHOD(Sweep, "moving between safe spots at the last moment is no perfect dodge",
                 "[M8]") {
    ann.types("step back");
    arena.wait(3900ms);
    ann.types("step right");
    arena.next_round();
    CHECK(giant.is_under("open"));
    CHECK(arena.events<world::PerfectDodge>().empty());
}

TEST_CASE_METHOD(Sweep, "a perfect dodge rings, with a bell for those who want it", "[M8]") {
    const bool wants_bell = GENERATE(true, false);
    ann.types(wants_bell ? "bell on" : "bell off");
    arena.wait(3900ms);
    ann.types("step right");
    arena.forget();
    arena.next_round();
    CHECK_THAT(ann.saw(), Contains("A bright ring"));
    CHECK((ann.saw().find('\a') != std::string::npos) == wants_bell);
}

TEST_CASE("a hit on a wind-up adds its damage to poise, weighted by the weapon", "[M9]") {
    const auto weight = [](const char* weapon, bool spell = false) {
        Sweep sweep{frozen_data(), weapon};
        if (spell) {
            sweep.ann.types("swing manual");
            sweep.ann.types("cast bolt");
        }
        sweep.arena.next_round();
        const int damage = spell ? sweep.ann.last_strike().damage : sweep.ann.last_swing().damage;
        return sweep.giant->fight.wind_up.value_or(world::WindUp{}).poise / damage;
    };
    CHECK(weight("mace") == Approx(1.5));
    CHECK(weight("axe") == Approx(1.25));
    CHECK(weight("sword") == Approx(1));
    CHECK(weight("dagger") == Approx(0.7));
    CHECK(weight("") == Approx(0.6));
    CHECK(weight("bow") == Approx(0.5));
    CHECK(weight("maul") == Approx(1.5 * 1.15));
    CHECK(weight("maul", true) == Approx(0.75));
}

TEST_CASE("a full meter staggers the NPC and cancels the blow", "[M9]") {
    // A level 20 giant has 159 health, and so 31.8 poise: two blows of a maul, but not of a mace.
    static const Data mortal = frozen_data_with(R"({
        "tiers": [{"id": "soft", "mitigation": 0, "poise": 20}],
        "npcs": [{"id": "giant", "tier": "soft"}]})");
    const std::string_view weapon = GENERATE("mace", "maul");
    Sweep sweep{mortal, std::string(weapon).c_str()};
    sweep.arena.next_rounds(2);
    CHECK(sweep.giant.is_under("staggered") == (weapon == "maul"));
    CHECK(sweep.giant.strikes().empty() == (weapon == "maul"));
}

} // namespace
} // namespace ninefold::testing
