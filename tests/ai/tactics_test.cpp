#include "support/arena.hpp"

#include <catch2/catch.hpp>

namespace ninefold::testing {
namespace {

/// Ann has fought one round with a thug that has these tactics.
struct Scuffle {
    explicit Scuffle(const std::string& tactics)
        : arena{R"({"npcs": [{"id": "thug", "extends": "troll", "name": "the thug", "tactics": [)" +
                tactics + "]}]}"} {}

    void begin() { ann.types("kill thug"); }
    static void hurt_to(Actor& actor, double percent) {
        actor.with_health(actor->sheet.max_health * percent / 100);
    }

    Arena arena;
    Actor& ann = arena.player("Ann").wields("sword");
    Actor& thug = arena.npc("thug");
};

} // namespace

TEST_CASE("an NPC takes only the first tactic that applies", "[ai]") {
    Scuffle scuffle{R"({"when": {"health_below": 50}, "say": "Mercy!"}, {"say": "Ha!"})"};
    scuffle.begin();
    CHECK_THAT(scuffle.ann.saw(), Contains("Ha!") && !Contains("Mercy!"));
    scuffle.arena.forget();
    Scuffle::hurt_to(scuffle.thug, 40);
    scuffle.arena.next_round();
    CHECK_THAT(scuffle.ann.saw(), Contains("Mercy!") && !Contains("Ha!"));
}

TEST_CASE("a guard chosen for every third round is up in those rounds alone", "[ai][M5]") {
    Scuffle scuffle{
        R"({"when": {"from_round": 3, "every": 3, "until_round": 6}, "guard": "right"})"};
    scuffle.begin();
    scuffle.arena.next_rounds(9);
    std::string guarded;
    for (const auto& swing : scuffle.ann.swings()) {
        guarded += swing.result == world::SwingResult::Guarded ? 'G' : '-';
    }
    CHECK(guarded == "--G--G----");
}

TEST_CASE("a tactic that is spent, cooling or already in force gives way to the next", "[ai]") {
    Scuffle scuffle{R"({"once": true, "say": "Come on!"}, {"aim": "down"}, {"use": "bash"},
                       {"say": "Tired."})"};
    scuffle.begin();
    scuffle.arena.next_rounds(3);
    CHECK_THAT(scuffle.ann.saw(), InOrder({"Come on!", "down", "bashes you", "Tired."}));
}

TEST_CASE("a tactic can wait on effects, the number of foes and chance", "[ai]") {
    Scuffle scuffle{R"({"when": {"target_has": ["blind"], "lacks": ["mock"], "foes_at_least": 2,
                                 "chance": 50}, "say": "Now!"})"};
    const int missing = GENERATE(range(0, 5));
    if (missing != 1) {
        scuffle.ann.under("blind");
    }
    if (missing == 2) {
        scuffle.thug.under("mock");
    }
    if (missing != 3) {
        scuffle.arena.player("Bob").in_party_of(scuffle.ann);
    }
    scuffle.arena.dice.fix(Roll::Tactic, missing == 4 ? 0.5 : 0.49);
    scuffle.begin();
    CHECK((scuffle.ann.saw().find("Now!") != std::string::npos) == (missing == 0));
}

TEST_CASE("an NPC guards the zone that a charge is coming at", "[ai][M4][M5]") {
    Scuffle scuffle{R"({"when": {"is": ["charged_at"]}, "guard": "incoming"})"};
    scuffle.begin();
    scuffle.ann.types("charge down");
    scuffle.arena.next_rounds(2);
    CHECK(scuffle.ann.last_swing().kind == world::SwingKind::Charged);
    CHECK(scuffle.ann.last_swing().result == world::SwingResult::Guarded);
}

TEST_CASE("an NPC charges at the zone that a guard leaves open", "[ai][M4][M5]") {
    Scuffle scuffle{R"({"when": {"target_is": ["guarding"]}, "charge": "opening"})"};
    scuffle.ann.wields("sword", "shield");
    scuffle.begin();
    scuffle.ann.types("guard left");
    scuffle.arena.next_rounds(3);
    CHECK(scuffle.thug.last_swing().kind == world::SwingKind::Charged);
    CHECK(scuffle.thug.last_swing().result == world::SwingResult::Hit);
}

TEST_CASE("an NPC heals its most hurt ally", "[ai]") {
    Scuffle scuffle{R"({"when": {"ally_health_below": 50}, "use": "mend"})"};
    Actor& troll = scuffle.arena.npc("troll");
    scuffle.begin();
    troll.attacks(scuffle.ann);
    Scuffle::hurt_to(scuffle.thug, 45);
    Scuffle::hurt_to(troll, 30);
    scuffle.arena.next_rounds(2);
    const auto heals = scuffle.arena.events<world::Healing>();
    REQUIRE(heals.size() == 1);
    CHECK(heals.front().patient == troll.handle());
}

TEST_CASE("an NPC turns on the foe that its tactic picks", "[ai]") {
    const std::string choice = GENERATE("weakest", "healer", "caster", "random");
    Arena arena{R"({"classes": [{"id": "oaf", "health": 5000, "sp": 0}],
                    "npcs": [{"id": "thug", "extends": "troll", "name": "the thug",
                              "tactics": [{"once": true, "target": ")" +
                choice + R"("}]}]})"};
    Actor& ann = arena.player("Ann").as("oaf");
    Actor& bob = arena.player("Bob").in_party_of(ann);
    Actor& thug = arena.npc("thug");
    ann.types("kill thug");
    arena.next_round();
    CHECK_THAT(bob.saw(), Contains("The thug turns on you!"));
    CHECK(thug.last_swing().defender == bob.handle());
}

TEST_CASE("kin answer a call from this room and the next, and later go home", "[ai]") {
    Scuffle scuffle{R"({"call_for_help": true, "kin": ["rat", "boar"]})"};
    Actor& here = scuffle.arena.npc("boar");
    Actor& near = scuffle.arena.npc("rat").in("field");
    near->npc.home = near->room;
    Actor& far = scuffle.arena.npc("rat").in("den");
    Actor& stranger = scuffle.arena.npc("ogre");
    scuffle.begin();
    CHECK_THAT(scuffle.ann.saw(), InOrder({"The thug calls for help!", "The rat rushes in"}));
    CHECK(here->fight.target == scuffle.ann.handle());
    CHECK(near->fight.target == scuffle.ann.handle());
    CHECK(far.is_in("den"));
    CHECK_FALSE(stranger->fight.engaged);

    scuffle.ann.in("shrine");
    scuffle.arena.wait(61s);
    CHECK(near.is_in("field"));
}

TEST_CASE("an NPC flees when hurt, unless its leg is wounded", "[ai][L1]") {
    Scuffle scuffle{R"({"when": {"health_below": 20}, "flee": true})"};
    const bool lamed = GENERATE(false, true);
    if (lamed) {
        scuffle.thug.under("leg-wound");
    }
    Scuffle::hurt_to(scuffle.thug, 10);
    scuffle.begin();
    scuffle.arena.next_round();
    CHECK(scuffle.thug.is_in("yard") == lamed);
}

TEST_CASE("an NPC's summons have a limit of their own", "[W6]") {
    Arena arena{R"({"npcs": [{"id": "troll", "tactics": [{"use": "conjure"}]}],
                    "game": {"allies": {"npc_minions": 3}}})"};
    auto& troll = arena.npc("troll");
    arena.player("Ann").attacks(troll);
    arena.next_rounds(6);
    CHECK(troll->retinue.size() == 3);
}

} // namespace ninefold::testing
