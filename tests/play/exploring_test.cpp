#include "support/arena.hpp"

#include "ninefold/play/entry.hpp"
#include "ninefold/play/quests.hpp"
#include "ninefold/play/reconcile.hpp"

using namespace ninefold;
using namespace ninefold::testing;

namespace {

constexpr std::string_view keep = R"({
  "area": {"id": "keep", "name": "The Keep", "respawn_seconds": 60},
  "rooms": [
    {"id": "hall", "name": "The Hall", "npcs": ["steward", "cat"], "items": ["chest"],
     "exits": {"north": {"to": "vault", "door": {"name": "the iron gate", "starts": "locked", "key": "key"}},
               "east": {"to": "nook", "door": {"name": "a loose panel", "secret": true}},
               "south": "court"}},
    {"id": "vault", "name": "The Vault", "exits": {"south": "hall"}},
    {"id": "nook", "name": "The Nook", "exits": {"west": "hall"}},
    {"id": "court", "name": "The Court", "exits": {"north": "hall"}, "npcs": ["mouse", "mouse"]}],
  "npcs": [
    {"id": "steward", "name": "the steward", "says": ["Wipe your feet."]},
    {"id": "cat", "name": "the cat", "flags": ["wanders"]},
    {"id": "mouse", "name": "the mouse", "tier": "trivial", "loot": [{"item": "crumb"}]}],
  "items": [
    {"id": "key", "name": "an iron key"},
    {"id": "crumb", "name": "a crumb"},
    {"id": "sack", "name": "a sack", "value": 100, "container": {"holds": 2}},
    {"id": "chest", "name": "a chest", "fixed": true,
     "container": {"starts": "closed", "contents": [{"item": "key"}]}}],
  "quests": [
    {"id": "mice", "name": "Mice", "giver": "steward", "description": "We have mice.",
     "steps": [{"visit": "court", "hint": "Try the court."},
               {"kill": "mouse", "count": 2, "hint": "Kill two mice."},
               {"fetch": "crumb", "count": 2, "hint": "Bring back the crumbs."}],
     "thanks": "At last.", "rewards": ["sack"]},
    {"id": "more", "name": "More", "giver": "steward", "after": ["mice"], "level": 60,
     "steps": [{"talk": "cat", "hint": "Ask the cat."}]}]
})";

} // namespace

TEST_CASE("a locked door needs its key from outside, and never from inside", "[doors]") {
    Arena arena{keep};
    auto& ann = arena.player("Ann").in("keep:hall");
    CHECK_THAT(ann.types("north"), Contains("The door is locked."));
    CHECK_THAT(ann.types("open gate"), Contains("you don't have an iron key"));
    ann.carries("keep:key").types("unlock north");
    CHECK_THAT(ann.types("north"), Contains("The door is closed."));
    ann.types("open door");
    ann.types("north");
    ann.types("drop key");
    arena.wait(60s);
    CHECK_THAT(ann.types("south"), Contains("The door is locked."));
    ann.types("open south");
    ann.types("south");
    CHECK(ann.is_in("keep:hall"));
}

TEST_CASE("a secret door shows only to one who searches", "[doors]") {
    Arena arena{keep};
    auto& ann = arena.player("Ann").in("keep:hall");
    CHECK_THAT(ann.types("look"), Contains("Exits: north, south"));
    CHECK_THAT(ann.types("east"), Contains("You can't go that way."));
    CHECK_THAT(ann.types("search"), Contains("a loose panel"));
    ann.types("open panel");
    CHECK_THAT(ann.types("look"), Contains("Exits: north, east, south"));
}

TEST_CASE("flight takes only an open exit", "[L1][doors]") {
    Arena arena{keep};
    auto& ann = arena.player("Ann").level(50).in("keep:vault");
    arena.npc("ogre").in("keep:vault").attacks(ann);
    ann.types("flee");
    arena.next_round();
    CHECK(ann.is_in("keep:vault"));
}

TEST_CASE("a bag holds things, but not itself or another bag", "[containers]") {
    Arena arena{keep};
    auto& ann = arena.player("Ann").carries("keep:crumb").carries("keep:sack").carries("keep:sack");
    CHECK_THAT(ann.types("put sack in sack"), Contains("won't go inside itself"));
    CHECK_THAT(ann.types("put 2.sack in sack"), Contains("won't go inside another"));
    ann.carries("keep:crumb").carries("keep:crumb");
    CHECK_THAT(ann.types("put all.crumb sack"), Contains("has no room"));
    CHECK(ann->inventory.size() == 3);
    ann.types("get all from sack");
    CHECK(ann->inventory.size() == 5);
}

TEST_CASE("a chest stays put, and is filled and shut again after the area's delay",
          "[containers]") {
    Arena arena{keep};
    arena.populate();
    auto& ann = arena.player("Ann").in("keep:hall");
    CHECK_THAT(ann.types("get chest"), Contains("won't move"));
    CHECK_THAT(ann.types("get key from chest"), Contains("is closed"));
    ann.types("open chest");
    CHECK_THAT(ann.types("get key from chest"), Contains("You take an iron key from a chest"));
    arena.wait(60s);
    CHECK_THAT(ann.types("look chest"), Contains("is closed"));
    ann.types("open chest");
    CHECK_THAT(ann.types("look in chest"), Contains("an iron key"));
}

TEST_CASE("a quest runs through its steps, pays once, and opens the next", "[quests]") {
    Arena arena{keep};
    arena.populate();
    auto& ann = arena.player("Ann").level(50).wields("sword").in("keep:hall");
    CHECK_THAT(ann.types("talk steward"),
               InOrder({"We have mice.", "New quest: Mice", "Try the court."}));
    CHECK_THAT(ann.types("south"), InOrder({"The Court", "Kill two mice."}));
    for (int mice = 0; mice < 2; ++mice) {
        ann.types("kill mouse");
        arena.next_rounds(4);
    }
    CHECK_THAT(ann.saw(), InOrder({"Mice: 1 of 2", "Bring back the crumbs."}));
    ann.types("loot");
    CHECK_THAT(ann.types("quests"), Contains("(2 of 2)"));
    ann.types("north");
    CHECK_THAT(ann.types("talk"),
               InOrder({"At last.", "Quest complete", "a sack", "from level 57"}));
    CHECK_THAT(ann.types("talk steward"), Contains("Wipe your feet."));
    REQUIRE(ann->inventory.size() == 1);
}

TEST_CASE("the guided start teaches by doing, and can be skipped", "[quests]") {
    Arena arena{R"({"game": {"first_quest": "guide"}, "quests": [{"id": "guide", "name": "Guide",
        "steps": [{"do": "rest", "hint": "Have a rest."}, {"do": "style", "hint": "Pick a style."}]}]})"};
    auto& ann = arena.player("Ann");
    play::enter_world(arena.world(), *ann, ann->room);
    CHECK_THAT(ann.saw(), Contains("Have a rest."));
    CHECK_THAT(ann.types("rest"), Contains("Pick a style."));
    ann.types("skip");
    CHECK_THAT(ann.types("style offensive"), !Contains("Quest complete"));
    CHECK(ann->player->quests.empty());
}

TEST_CASE("idle lines come ever more seldom, and not during the guided start", "[wandering]") {
    Arena arena{R"({"game": {"first_quest": "guide"},
        "quests": [{"id": "guide", "name": "Guide", "steps": [{"do": "rest", "hint": "Rest."}]}],
        "npcs": [{"id": "rat", "idles": ["{actor} squeaks."]}]})"};
    arena.npc("rat").in("field");
    auto& ann = arena.player("Ann");
    const auto squeaks_within = [&](Duration time) {
        ann.forget();
        arena.wait(time);
        return ann.saw().find("squeaks") != std::string::npos;
    };
    SECTION("for anyone else, after 30 s, and twice as long each time up to 8 minutes") {
        ann.types("north");
        for (const Duration wait : {30s, 60s, 120s, 240s, 480s, 480s}) {
            CHECK_FALSE(squeaks_within(wait - 1s));
            CHECK(squeaks_within(1s));
        }
    }
    SECTION("for a newcomer") {
        play::guide(arena.world(), *ann);
        ann.types("north");
        CHECK_FALSE(squeaks_within(10min));
    }
}

TEST_CASE("the journal never counts past what a step asks for", "[quests]") {
    Arena arena{keep};
    auto& ann =
        arena.player("Ann").carries("keep:crumb").carries("keep:crumb").carries("keep:crumb");
    ann->player->quests.push_back({arena.id(arena.content().quests, "keep:mice"), 2});
    CHECK_THAT(ann.types("quests"), Contains("(2 of 2)"));
}

TEST_CASE("a wanderer strolls only while a player is near, and is never doubled", "[wandering]") {
    Arena arena{keep};
    arena.populate();
    arena.wait(1s);
    CHECK(arena.world().agenda.timers.next_due() == never);
    const std::size_t population = arena.world().characters.size();
    auto& ann = arena.player("Ann").in("keep:hall");
    ann.types("south");
    arena.wait(30s);
    CHECK_THAT(ann.saw(), Contains("The cat arrives"));
    play::adopt_content(arena.world(), frozen_data_with(keep, arena.world().content()));
    arena.wait(10min);
    CHECK(arena.world().characters.size() == population + 1);
}
