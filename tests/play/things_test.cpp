#include "support/arena.hpp"

#include "ninefold/play/entry.hpp"
#include "ninefold/world/placement.hpp"

using namespace ninefold;
using namespace ninefold::testing;

using content::Slot;

TEST_CASE("a new character holds its class's weapon, at ease, with the starting coins") {
    Arena arena;
    world::Character& ann =
        world::make_player(arena.world(), "Ann", arena.id(arena.content().races, "human"),
                           arena.id(arena.content().classes, "thief"));
    play::outfit_newcomer(arena.world(), ann);
    play::enter_world(arena.world(), ann, {});
    CHECK(ann.equipment[Slot::MainHand]->kind == arena.id(arena.content().items, "dagger"));
    CHECK(ann.coins == 20);
    CHECK(ann.room == arena.room("shrine").id);
    CHECK_FALSE(ann.stance.ready);
}

TEST_CASE("counts and all mean the same to get, drop and give") {
    Arena arena;
    auto& ann = arena.player("Ann").carries("tail").carries("sword").carries("tail");
    auto& bob = arena.player("Bob");
    const world::Uid second_tail = ann->inventory.back().uid;
    ann.types("drop 2.tail");
    CHECK(arena.room("yard").items.at(0).uid == second_tail);
    ann.types("drop all");
    ann.types("get all.tail");
    CHECK(ann->inventory.size() == 2);
    ann.types("give all.rat's tail to bob");
    ann.types("give all.tail bob");
    CHECK(bob->inventory.size() == 2);
    CHECK(arena.room("yard").items.size() == 1);
}

TEST_CASE("a negative, huge or unowned amount of coins moves none") {
    Arena arena;
    auto& ann = arena.player("Ann").with_coins(10);
    auto& bob = arena.player("Bob").with_coins(10);
    const std::string amount = GENERATE("-5", "0", "11", "4294967297", "99999999999999999999999");
    CHECK_THAT(ann.types("give " + amount + " coins bob"), Contains("amount"));
    CHECK(ann->coins == 10);
    CHECK(bob->coins == 10);
}

TEST_CASE("a full pack takes nothing more, and nothing is lost") {
    Arena arena;
    auto& bob = arena.player("Bob").carries("tail").carries("sword");
    auto& ann = arena.player("Ann").wears("helm");
    for (int i = 0; i < 60; ++i) {
        ann.carries("pebble");
    }
    bob.types("drop tail");
    CHECK_THAT(ann.types("get tail"), Contains("can't carry"));
    CHECK_THAT(ann.types("remove helm"), Contains("can't carry"));
    CHECK_THAT(bob.types("give sword ann"), Contains("can't carry"));
    CHECK(ann->inventory.size() == 60);
    CHECK(bob->inventory.size() == 1);
    CHECK(arena.room("yard").items.size() == 1);
}

TEST_CASE("a room's own item comes back, and a dropped one decays") {
    Arena arena;
    arena.populate();
    auto& ann = arena.player("Ann").in("field");
    const auto& ground = arena.room("field").items;
    ann.types("get pebble");
    ann.types("drop pebble");
    arena.wait(60s);
    CHECK(ground.size() == 2);
    arena.wait(1800s);
    CHECK(ground.size() == 1);
}

TEST_CASE("gear needs the level and the armour category", "[W5]") {
    Arena arena{R"({"items": [{"id": "crown", "name": "a crown", "slot": "head", "level": 9}]})"};
    auto& ann = arena.player("Ann").as("mage").carries("crown").carries("helm").carries("jerkin");
    CHECK_THAT(ann.types("wear crown"), Contains("level 9"));
    CHECK_THAT(ann.types("wear helm"), Contains("heavy"));
    ann.types("wear all");
    CHECK(ann->equipment[Slot::Body]);
    CHECK_FALSE(ann->equipment[Slot::Head]);
}

TEST_CASE("a two-handed weapon leaves no hand for anything else", "[D5]") {
    Arena arena;
    auto& ann = arena.player("Ann").wields("sword").carries("dagger").carries("greatsword");
    CHECK_THAT(ann.types("offhand greatsword"), Contains("won't go"));
    CHECK_THAT(ann.types("wield dagger off"), Contains("in your off hand"));
    ann.types("wield greatsword");
    CHECK_FALSE(ann->equipment[Slot::OffHand]);
    CHECK(ann->inventory.size() == 2);
    CHECK_THAT(ann.types("hold dagger"), Contains("both hands"));
}

TEST_CASE("wielding enters the stance, and resting leaves it", "[M1]") {
    Arena arena;
    auto& ann = arena.player("Ann").carries("sword");
    ann.types("wield sword");
    CHECK(ann->stance.ready);
    ann.types("rest");
    CHECK_FALSE(ann->stance.ready);
}

TEST_CASE("in a fight a weapon changes at the next tick, and armour not at all", "[R7]") {
    Arena arena;
    auto& ann = arena.player("Ann").wields("sword").wears("helm").carries("mace").carries("jerkin");
    arena.npc("troll").attacks(ann);
    CHECK_THAT(ann.types("wear jerkin"), Contains("In a fight"));
    CHECK_THAT(ann.types("remove helm"), Contains("In a fight"));
    ann.types("wield mace");
    CHECK(ann.item(Slot::MainHand).kind == arena.id(arena.content().items, "sword"));
    SECTION("the change is made before the swing") {
        arena.next_round();
        CHECK(ann.last_swing().weapon == arena.id(arena.content().items, "mace"));
    }
    SECTION("a weapon dropped meanwhile is not wielded") {
        ann.types("drop mace");
        arena.next_round();
        CHECK(ann.last_swing().weapon == arena.id(arena.content().items, "sword"));
    }
}

TEST_CASE("potions and bandages are used up, and nothing else can be drunk", "[R7][M6]") {
    Arena arena;
    auto& ann = arena.player("Ann").with_health(100).carries("potion").carries("bandage");
    auto& bob = arena.player("Bob").under("bleed");
    CHECK_THAT(ann.types("quaff bandage"), Contains("can't drink"));
    ann.types("quaff potion");
    ann.types("bandage bob");
    CHECK(ann.vitals().health == Approx(150));
    CHECK_FALSE(bob.is_under("bleed"));
    CHECK(ann->inventory.empty());
}
