#include "support/arena.hpp"

using namespace ninefold;
using namespace ninefold::testing;

namespace {

constexpr std::string_view errands = R"({
  "area": {"id": "post", "name": "The Post"},
  "rooms": [
    {"id": "office", "name": "The Office", "npcs": ["clerk"],
     "exits": {"north": {"to": "store", "door": {"name": "a door", "starts": "locked", "key": "key"}}}},
    {"id": "store", "name": "The Store", "exits": {"south": "office"}}],
  "npcs": [{"id": "clerk", "name": "the clerk"}, {"id": "warden", "name": "the warden"},
           {"id": "furrier", "name": "the furrier"}, {"id": "mason", "name": "the mason"}],
  "items": [
    {"id": "seal", "name": "a seal", "value": 100,
     "use": {"actions": [{"do": "restore", "vital": "health", "amount": 1}]}},
    {"id": "key", "name": "a key", "value": 100},
    {"id": "sack", "name": "a sack", "value": 100, "container": {"holds": 5}}],
  "quests": [
    {"id": "sealed", "name": "Sealed", "giver": "clerk",
     "steps": [{"talk": "priest", "gives": ["seal"], "hint": "Show the priest."},
               {"fetch": "seal", "hint": "Bring it back."}]},
    {"id": "stock", "name": "Stock", "giver": "warden",
     "steps": [{"visit": "store", "gives": ["key"], "hint": "Look in the store."}]},
    {"id": "tails", "name": "Tails", "giver": "furrier",
     "steps": [{"fetch": "tail", "count": 2, "hint": "Bring two tails."}]},
    {"id": "wall", "name": "Wall", "giver": "mason",
     "steps": [{"fetch": "pebble", "count": 70, "hint": "Bring pebbles."}]}]
})";

Actor& with_many(Actor& actor, int count, std::string_view item) {
    for (int i = 0; i < count; ++i) {
        actor.carries(item);
    }
    return actor;
}

/// Ann, who holds the seal, with everyone that its quest needs.
Actor& seal_bearer(Arena& arena) {
    auto& ann = arena.player("Ann");
    for (const char* npc : {"post:clerk", "priest", "merchant"}) {
        arena.npc(npc);
    }
    REQUIRE_THAT(ann.types("talk clerk"), Contains("You are given a seal."));
    return ann;
}

} // namespace

TEST_CASE("sell all keeps what its owner would miss, and says so", "[slips]") {
    Arena arena{errands};
    auto& ann = arena.player("Ann");
    arena.npc("merchant");
    arena.npc("post:furrier");
    ann.types("talk furrier");
    ann.wields("sword").with_rune("accuracy").types("remove sword");
    for (const char* item :
         {"potion", "potion", "bandage", "post:key", "post:sack", "tail", "axe"}) {
        ann.carries(item);
    }
    CHECK_THAT(ann.types("sell all"),
               InOrder({"You sell an axe for 25 coins.",
                        "You keep a sword, a potion, a bandage, a key, a sack and a rat's tail."}));
    CHECK(ann->inventory.size() == 7);
    ann.types("sell all.potion");
    ann.types("sell key");
    CHECK(ann->coins == 25 + 2 * 5 + 25);
}

TEST_CASE("wear all says why it leaves each piece of gear off", "[slips]") {
    Arena arena{R"({"items": [{"id": "crown", "name": "a crown", "slot": "head", "level": 9}]})"};
    auto& ann = arena.player("Ann").as("mage").wields("sword");
    for (const char* item : {"cuirass", "jerkin", "crown", "dagger", "pebble", "shield", "maul"}) {
        ann.carries(item);
    }
    const std::string said = ann.types("wear all");
    CHECK_THAT(said, InOrder({"can't wear heavy armour such as a cuirass", "You put on a jerkin.",
                              "level 9 to use a crown",
                              "You leave a dagger in your pack, as you are using a sword.",
                              "You take up a shield.", "You leave a maul in your pack"}));
    CHECK_THAT(said, !Contains("pebble"));
    CHECK_THAT(ann.types("wear all.pebble"), Contains("You can't wear or wield a pebble."));
}

TEST_CASE("what a quest handed over can't be parted with while it is needed", "[slips]") {
    Arena arena{errands};
    auto& ann = seal_bearer(arena).carries("post:sack");
    arena.player("Bob").carries("post:sack").types("drop sack");
    const std::string needed = "You still need a seal for the quest Sealed.";
    for (const char* line :
         {"sell seal", "drop seal", "give seal bob", "quaff seal", "put seal in 2.sack"}) {
        CAPTURE(line);
        CHECK_THAT(ann.types(line), Contains(needed));
    }
    CHECK_THAT(ann.types("put seal in sack"), Contains("You put a seal in a sack."));
    CHECK_THAT(ann.types("drop sack"), Contains(needed));
    ann.types("talk priest");
    CHECK_THAT(ann.types("talk clerk"), Contains("Quest complete: Sealed."));
    CHECK(ann->inventory.at(0).contents.empty());
}

TEST_CASE("the giver replaces a quest's item that has gone, and only then", "[slips]") {
    Arena arena{errands};
    auto& ann = seal_bearer(arena);
    CHECK_THAT(ann.types("talk clerk"), !Contains("You are given"));
    ann->inventory.clear(); // As in a save from when it could be sold.
    CHECK_THAT(ann.types("quests"), Contains("You no longer have a seal."));
    CHECK_THAT(ann.types("talk clerk"), Contains("You are given a seal."));
    ann.types("talk priest");
    CHECK_THAT(ann.types("talk clerk"), Contains("Quest complete: Sealed."));
    CHECK(ann->inventory.empty());
}

TEST_CASE("a key that a quest handed over is kept until the quest is done", "[slips]") {
    Arena arena{errands};
    auto& ann = arena.player("Ann").in("post:office");
    arena.npc("post:warden").in("post:office");
    ann.types("talk warden");
    CHECK_THAT(ann.types("drop key"), Contains("You still need a key"));
    for (const char* line : {"open north", "north", "south", "talk warden"}) {
        ann.types(line);
    }
    CHECK_THAT(ann.types("drop key"), Contains("You drop a key."));
}

TEST_CASE("what a quest asks for counts in a bag", "[names]") {
    Arena arena{errands};
    auto& ann = arena.player("Ann").carries("post:sack").carries("tail").carries("tail");
    arena.npc("post:furrier");
    ann.types("put all.tail in sack");
    ann.types("talk furrier");
    CHECK_THAT(ann.types("quests"), Contains("(2 of 2)"));
    CHECK_THAT(ann.types("talk furrier"), Contains("Quest complete: Tails."));
    CHECK(ann->inventory.at(0).contents.empty());
}

TEST_CASE("a fetch of more than a pack holds is handed in by parts", "[slips]") {
    Arena arena{errands};
    auto& ann = arena.player("Ann");
    arena.npc("post:mason");
    ann.types("talk mason");
    CHECK_THAT(with_many(ann, 60, "pebble").types("talk mason"), Contains("60 of 70"));
    CHECK_THAT(with_many(ann, 12, "pebble").types("talk mason"), Contains("Quest complete"));
    CHECK(ann->inventory.size() == 2);
}

TEST_CASE("a room holds 500 items, counting those in bags, and the rest stay in the pack",
          "[bounds]") {
    Arena arena{errands};
    auto& ann = arena.player("Ann").carries("post:sack");
    ann.types("drop sack");
    for (int load = 0; load < 9; ++load) {
        with_many(ann, 60, "pebble").types("drop all");
    }
    CHECK(arena.room("yard").items.size() == 500);
    CHECK(ann->inventory.size() == 41);
    CHECK_THAT(ann.types("put pebble in sack"), Contains("no more than 500 things"));
    ann.types("get pebble");
    ann.types("put pebble in sack");
    CHECK_THAT(ann.types("drop pebble"), Contains("no more than 500 things"));
    CHECK(ann->inventory.size() == 41);
}

TEST_CASE("dropping things over and over piles up no timers, and each still decays on time",
          "[bounds]") {
    Arena arena;
    auto& ann = with_many(arena.player("Ann"), 10, "pebble");
    ann.types("drop pebble");
    const auto timers = arena.world().agenda.timers.size();
    for (int minute = 1; minute <= 5; ++minute) {
        arena.wait(1min);
        ann.types("get all");
        ann.types("drop all");
    }
    CHECK(arena.world().agenda.timers.size() <= timers);
    arena.wait(30min - 1s);
    CHECK(arena.room("yard").items.size() == 10);
    arena.wait(1s);
    CHECK(arena.room("yard").items.empty());
}
