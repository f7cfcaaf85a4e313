#include "support/arena.hpp"

#include "ninefold/world/effects.hpp"

using namespace ninefold;
using namespace ninefold::testing;

using content::Slot;

namespace {

/// The troll's first blow kills.
void fell_by_troll(Arena& arena, Actor& player) {
    player.with_health(1);
    arena.npc("troll").attacks(player);
}

} // namespace

TEST_CASE("a kill pays once, and the same by swing, spell or tick", "[W3]") {
    Arena arena;
    auto& ann = arena.player("Ann").wields("sword");
    auto& boar = arena.npc("boar").with_health(1);
    const std::string line = GENERATE("kill boar", "bolt boar", "envenom boar");
    if (line != "kill boar") {
        ann.types("swing manual");
    }
    ann.types(line);
    arena.next_rounds(5);
    CHECK_FALSE(boar.exists());
    CHECK(ann->player->experience == 20);
    REQUIRE(arena.room("yard").corpses.size() == 1);
    CHECK(arena.room("yard").corpses.front().coins == 4);
}

TEST_CASE("a poisoner who has fled is still paid", "[W3]") {
    Arena arena;
    auto& ann = arena.player("Ann").in("field");
    auto& boar = arena.npc("boar").in("field");
    ann.types("envenom boar");
    ann.types("flee");
    arena.next_round();
    REQUIRE(ann.is_in("yard"));
    boar.with_health(0.1);
    arena.next_rounds(2);
    CHECK_FALSE(boar.exists());
    CHECK(ann->player->experience == 20);
}

TEST_CASE("a party's members in the room share a kill, and no one else does", "[W3][W6]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& bob = arena.player("Bob").in_party_of(ann);
    auto& cat = arena.player("Cat").in_party_of(ann).in("field");
    auto& dan = arena.player("Dan");
    bob.types("rest");
    arena.npc("boar").with_health(1);
    ann.types("kill boar");
    CHECK(ann->player->experience == 13); // 20, plus 30% for the second sharer, halved.
    CHECK(bob->player->experience == 13);
    CHECK(cat->player->experience == 0);
    CHECK(dan->player->experience == 0);
}

TEST_CASE("a pet's kill is its owner's", "[W6]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& boar = arena.npc("boar").with_health(1);
    ann.types("rest");
    arena.npc("hound").owned_by(ann, content::Bond::Pet).attacks(boar);
    CHECK(ann->player->experience == 20);
}

TEST_CASE("someone's pet, or a sparring partner, is worth nothing", "[W3][W6]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    arena.npc("hound").owned_by(arena.player("Bob"), content::Bond::Pet).with_health(1);
    arena.npc("tutor").with_health(1);
    ann.types(GENERATE("kick hound", "kick tutor"));
    CHECK(arena.events<world::Died>().size() == 1);
    CHECK(ann->player->experience == 0);
    ann.types("loot");
    CHECK(ann->coins == 0);
}

TEST_CASE("a beaten sparring partner yields, and leaves no corpse", "[W4]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    arena.npc("tutor").with_health(1);
    CHECK_THAT(ann.types("kick tutor"), Catch::Contains("The tutor is beaten, and yields."));
    CHECK_THAT(ann.types("look"), !Catch::Contains("corpse"));
}

TEST_CASE("a beaten sparring partner's poison kills no one", "[W4]") {
    Arena arena;
    auto& ann = arena.player("Ann").level(10).with_coins(70).with_health(7);
    auto& bob = arena.player("Bob");
    auto& tutor = arena.npc("tutor").with_health(1);
    ann.in(GENERATE("yard", "lane"));
    world::apply_effect(arena.world(), *ann, arena.id(arena.world().content().effects, "poison"),
                        {.source = tutor.handle()});
    bob.types("kick tutor");
    arena.wait(10s);
    CHECK_FALSE(tutor.exists());
    CHECK_FALSE(ann.is_in("shrine"));
    CHECK(ann->coins == 70);
}

TEST_CASE("an NPC leaves its loot, returns after the delay, and its corpse decays", "[W4]") {
    Arena arena;
    arena.populate();
    auto& ann = arena.player("Ann").in("field");
    ann.types("kick rat");
    ann.types(GENERATE("loot", "get all corpse", "get all from rat", "loot 1.corpse"));
    CHECK(ann->coins == 2);
    CHECK(ann->inventory.size() == 1);
    CHECK_THAT(ann.types("loot"), Contains("empty"));

    arena.wait(59s);
    CHECK(arena.room("field").occupants.size() == 1);
    arena.wait(1s);
    CHECK(arena.room("field").occupants.size() == 2);
    arena.wait(120s);
    CHECK(arena.room("field").corpses.empty());
}

TEST_CASE("one thing can be taken from a corpse") {
    Arena arena;
    auto& ann = arena.player("Ann");
    arena.npc("rat");
    ann.types("kick rat");
    ann.types("get all.coin corpse");
    CHECK(ann->coins == 2);
    CHECK(ann->inventory.empty());
    CHECK_THAT(ann.types("get tail from corpse"), Contains("You take a rat's tail"));
}

TEST_CASE("death costs a tenth of the level, but never a level, and wears gear", "[W4]") {
    Arena arena;
    auto& ann = arena.player("Ann").level(10).wears("helm").carries("sword");
    const auto [before, after] = GENERATE(table<int, int>({{500, 300}, {50, 0}}));
    ann->player->experience = before;
    fell_by_troll(arena, ann);
    CHECK(ann.is_in("shrine"));
    CHECK(ann->level == 10);
    CHECK(ann->player->experience == after);
    CHECK(ann.item(Slot::Head).condition == Approx(90).margin(0.05));
    CHECK(ann->inventory.at(0).condition == 100);
    CHECK(ann->fight.enemies.empty());
}

TEST_CASE("up to level 5 death costs nothing", "[W4]") {
    Arena arena;
    auto& ann = arena.player("Ann").level(5).with_coins(70);
    ann->player->experience = 100;
    fell_by_troll(arena, ann);
    CHECK(ann.is_in("shrine"));
    CHECK(ann->coins == 70);
    CHECK(ann->player->experience == 100);
    CHECK(ann->effects.empty());
}

TEST_CASE("a player's coins lie in a saved corpse, hers alone for ten minutes", "[W4]") {
    Arena arena;
    world::ChangeTracker& changes = arena.world().changes;
    changes.start();
    const auto has_a_corpse_to_save = [&] {
        changes.checkpoint(arena.world());
        return !changes.take_others().corpses.empty();
    };
    auto& ann = arena.player("Ann").level(6).with_coins(70);
    auto& bob = arena.player("Bob");
    fell_by_troll(arena, ann);
    CHECK(ann->coins == 0);
    CHECK(has_a_corpse_to_save());
    arena.wait(599s);
    CHECK_THAT(bob.types("loot"), Contains("Only Ann"));
    SECTION("she can have them at once") {
        ann.types("north");
        ann.types("loot");
        CHECK(ann->coins == 70);
    }
    SECTION("anyone can afterwards") {
        arena.wait(1s);
        bob.types("loot");
        CHECK(bob->coins == 70);
    }
    CHECK(has_a_corpse_to_save());
}

TEST_CASE("a player felled in sparring gets up where she is, and loses nothing", "[W4]") {
    Arena arena;
    auto& ann = arena.player("Ann").level(10).with_coins(70).with_health(1);
    arena.npc("tutor").attacks(ann);
    arena.next_rounds(2);
    CHECK(ann.is_in("yard"));
    CHECK(ann->coins == 70);
    CHECK_FALSE(ann->is_fallen());
    CHECK_FALSE(ann->fight.engaged);
}

TEST_CASE("the price of death names only what was lost", "[W4]") {
    Arena arena;
    const bool has_experience = GENERATE(false, true);
    const bool has_gear = GENERATE(false, true);
    auto& ann = arena.player("Ann").level(10).with_health(1);
    ann->player->experience = has_experience ? 7 : 0;
    if (has_gear) {
        ann.wields("sword");
    }
    arena.npc("ogre").attacks(ann);
    REQUIRE(ann.is_in("shrine"));
    CHECK((ann.saw().find("You lost") != std::string::npos) == has_experience);
    CHECK((ann.saw().find("gear is the worse") != std::string::npos) == has_gear);
}
