#include "admin/asking.hpp"

#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/effects.hpp"
#include "ninefold/world/training.hpp"

namespace ninefold::testing {
namespace {

/// An area of one room, with these further sections.
std::string attic_with(const std::string& in_room, const std::string& sections = "") {
    return R"({"area": {"id": "attic", "respawn_seconds": 30},
               "rooms": [{"id": "loft", "name": "The Loft")" +
           in_room + "}]" + sections + "}";
}

const std::string ghosts =
    R"(, "npcs": [{"id": "ghost", "name": "the ghost", "extends": "troll"}])";

} // namespace

TEST_CASE("a reload reports what changed, to admins and the log alone", "[reload]") {
    Inn inn;
    Guest& ann = inn.log_in_admin("Ann");
    Guest& bob = inn.log_in("Bob");
    bob.saw();
    inn.edit(
        R"({"npcs": [{"id": "ogre", "name": "the ettin"}, {"id": "newt", "name": "a newt"}]})");
    CHECK_THAT(ask(ann, "reload"), Contains("NPC added: newt") && Contains("NPC changed: ogre") &&
                                       Contains("The new data is live."));
    CHECK_THAT(inn.log, Contains("NPC changed: ogre"));
    CHECK(bob.saw().empty());
    CHECK_THAT(ask(bob, "north"), Contains("ettin"));
    CHECK_THAT(ask(ann, "reload"), Contains("nothing has changed"));
}

TEST_CASE("bad data changes nothing, and its faults reach the admin and the log", "[reload]") {
    Inn inn;
    Guest& ann = inn.log_in_admin("Ann");
    const content::Catalogue* before = &inn.world().content();
    inn.reload(R"({"npcs": [{"id": "ogre", "name": "the ettin", "levle": 3}]})");
    CHECK(&inn.world().content() == before);
    CHECK_THAT(news_for(ann), Contains("extra.json:1:47: error:") && Contains("was refused"));
    CHECK_THAT(inn.log, Contains("extra.json:1:47: error:") && Contains("reload refused"));
    CHECK_THAT(ask(ann, "status"), Contains("the last reload was refused"));
}

TEST_CASE("play goes on while data is read, and requests meanwhile make one more", "[reload]") {
    Inn inn;
    Guest& ann = inn.log_in("Ann");
    inn.background_stalled = true;
    inn.times_read = 0;
    for (int request = 0; request < 5; ++request) {
        inn.reload(R"({"npcs": [{"id": "ogre", "name": "the ettin"}]})");
    }
    CHECK_THAT(ask(ann, "north"), Contains("ogre"));
    inn.background_stalled = false;
    inn.settle();
    CHECK(inn.times_read == 2);
    CHECK_THAT(ask(ann, "look"), Contains("ettin"));
}

TEST_CASE("a fight, its effects and its cooldowns carry on through a reload", "[reload]") {
    Inn inn;
    Guest& ann = inn.log_in_admin("Ann");
    ann.types({"north", "spawn troll", "envenom troll"});
    inn.wait(1s);
    ann.types("bash troll");
    inn.wait(1s);
    const world::Character& troll = *inn.body("the troll");
    const auto bash = inn.id<content::Ability>("bash");
    const Instant ready = world::ready_at(inn.body("Ann")->ability_cooldowns, bash);
    const double health = troll.vitals.health;
    REQUIRE(ready > inn.world().now);

    inn.reload(R"({"npcs": [{"id": "troll", "name": "the old troll"}]})");
    CHECK(troll.vitals.health == health);
    CHECK(world::find_effect(troll, inn.id<content::Effect>("poison")));
    CHECK(world::ready_at(inn.body("Ann")->ability_cooldowns, bash) == ready);
    ann.saw();
    inn.wait(2s);
    CHECK_THAT(news_for(ann), Contains("the old troll") && Contains("Health:"));
    CHECK(troll.vitals.health < health);
}

TEST_CASE("an NPC whose level is edited keeps its share of health", "[reload]") {
    Inn inn;
    world::Character& ogre = *inn.body("the ogre");
    ogre.vitals.health = ogre.sheet.max_health / 2;
    inn.reload(R"({"npcs": [{"id": "ogre", "level": 30}]})");
    CHECK(ogre.level == 30);
    CHECK(ogre.vitals.health == Approx(ogre.sheet.max_health / 2));
}

TEST_CASE("no reload doubles an NPC or an item, or brings one back early", "[reload]") {
    const std::string one = attic_with(R"(, "npcs": ["ghost"], "items": ["pebble"])", ghosts);
    Inn inn{one};
    Guest& ann = inn.log_in_admin("Ann");
    const auto& ground = inn.world().room(inn.id<content::RoomPlan>("attic:loft")).items;
    inn.reload(one);
    CHECK(count_called(inn, "the ghost") == 1);
    CHECK(ground.size() == 1);

    ann.types({"goto loft", "get pebble", "purge ghost"});
    inn.reload(one);
    CHECK(count_called(inn, "the ghost") == 0);
    CHECK(ground.empty());

    // The timers set before the area went are still running when it is back.
    inn.reload();
    inn.reload(one);
    inn.wait(100s);
    CHECK(count_called(inn, "the ghost") == 1);
    CHECK(ground.size() == 1);

    inn.reload(attic_with(R"(, "npcs": ["ghost", "ghost"])", ghosts));
    CHECK(count_called(inn, "the ghost") == 2);
    CHECK(ground.empty());
}

TEST_CASE("an NPC taken out of its room finishes its fight first", "[reload]") {
    Inn inn{attic_with(R"(, "npcs": ["ghost"], "exits": {"down": "inn:hall"})", ghosts)};
    Guest& ann = inn.log_in_admin("Ann");
    ann.types({"goto loft", "kill ghost"});
    inn.reload(attic_with(R"(, "exits": {"down": "inn:hall"})", ghosts));
    inn.wait(4s);
    CHECK(inn.body("Ann")->fight.engaged);
    ann.types("peace");
    inn.wait(2s);
    CHECK(count_called(inn, "the ghost") == 0);
}

TEST_CASE("a fight ends cleanly when the NPC's kind goes", "[reload]") {
    Inn inn{attic_with(R"(, "npcs": ["ghost"])", ghosts)};
    Guest& ann = inn.log_in_admin("Ann");
    ann.types({"goto loft", "kill ghost", "kick ghost"});
    inn.reload(attic_with(""));
    CHECK_THAT(news_for(ann), Contains("The ghost fades away."));
    inn.wait(60s);
    CHECK_FALSE(inn.body("Ann")->fight.engaged);
    CHECK_THAT(ask(ann, "quit"), Contains("Goodbye"));
}

TEST_CASE("players whose room has gone are moved to safety, even in a fight", "[reload]") {
    Inn inn{attic_with(R"(, "npcs": ["ghost"])", ghosts)};
    Guest& ann = inn.log_in_admin("Ann");
    Guest& bob = inn.log_in("Bob");
    ann.types({"goto loft", "summon Bob", "conjure"});
    inn.wait(2s);
    ann.types("kill ghost");
    bob.types("kill ghost").hangs_up();
    inn.wait(2s);
    inn.reload();
    CHECK_THAT(news_for(ann), Contains("is gone") && Contains("Inn Hall"));
    inn.wait(10s);
    for (const char* name : {"Ann", "Bob", "the imp"}) {
        CHECK(room_of(inn, name) == "inn:hall");
    }
    CHECK(count_called(inn, "the ghost") == 0);
}

TEST_CASE("a lost item stays in the save, and is back when its kind is", "[reload]") {
    const std::string wands = R"({"items": [{"id": "wand", "name": "a wand",
                                             "weapon": {"kind": "mace", "class": 1}}]})";
    Inn inn{wands};
    inn.log_in_admin("Ann").types({"spawn wand", "spawn wand", "wield wand"});
    inn.reload();
    CHECK(inn.body("Ann")->player->shelved.size() == 2);
    CHECK_FALSE(inn.body("Ann")->equipment[content::Slot::MainHand]);
    if (GENERATE(false, true)) {
        inn.restart();
    }
    Guest& ann = inn.log_in("Ann");
    CHECK_THAT(ask(ann, "inventory"), !Contains("wand"));
    inn.reload(wands);
    CHECK(std::ranges::count(inn.body("Ann")->inventory, inn.id<content::ItemKind>("wand"),
                             &world::Item::kind) == 2);
}

TEST_CASE("a lost item that an NPC, a bag or the ground held does no harm", "[reload]") {
    const std::string bag = R"({"id": "bag", "name": "a bag", "container": {"starts": "open"}})";
    Inn inn{R"({"items": [{"id": "wand", "name": "a wand"}, )" + bag + "]}"};
    Guest& ann = inn.log_in_admin("Ann");
    ann.types({"north", "spawn bag", "spawn wand", "put wand in bag", "spawn wand", "drop wand"});
    inn.body("the ogre")
        ->inventory.push_back(inn.world().make_item(inn.id<content::ItemKind>("wand")));
    inn.reload(R"({"items": [)" + bag + "]}");
    CHECK(inn.body("Ann")->player->shelved.size() == 1);
    CHECK(inn.body("the ogre")->inventory.empty());
    CHECK_THAT(ask(ann, "look") + ask(ann, "look bag"), !Contains("wand"));
}

TEST_CASE("a lost item in a player's corpse goes to its owner's save", "[reload]") {
    Inn inn{R"({"items": [{"id": "wand", "name": "a wand"}]})"};
    inn.log_in("Ann");
    world::World& world = inn.world();
    world.room_of(*inn.body("Ann"))
        .corpses.push_back({.uid = world.next_uid++,
                            .of = "Ann",
                            .of_player = true,
                            .items = {world.make_item(inn.id<content::ItemKind>("wand"))}});
    inn.reload();
    inn.wait(1s);
    CHECK_THAT(inn.storage.characters.at("Ann").record, Contains("\"wand\""));
    CHECK_THAT(inn.storage.world.corpses.begin()->second, !Contains("\"wand\""));
}

TEST_CASE("a lost style gives way to the default, and returns with its rank", "[reload]") {
    const std::string crane = R"({"styles": [{"id": "crane", "modifiers": {"hit": 5}}]})";
    Inn inn{crane};
    Guest& ann = inn.log_in_admin("Ann");
    ann.types({"style crane", "set self rank 7", "north", "spawn troll", "kill troll"});
    const world::Sheet& sheet = inn.body("Ann")->sheet;
    inn.reload();
    inn.wait(4s);
    CHECK(sheet.style == inn.id<content::Style>("normal"));
    CHECK_THAT(ask(ann, "style") + ask(ann, "score") + ask(ann, "explain"), Contains("Ann"));
    inn.reload(crane);
    CHECK(sheet.style == inn.id<content::Style>("crane"));
    CHECK(sheet.rank == 7);
}

TEST_CASE("a lost ability and effect do nothing, and work again when they are back", "[reload]") {
    const std::string hex = R"({
        "effects": [{"id": "hexed", "seconds": 600, "modifiers": {"hit": -10}}],
        "abilities": [{"id": "hex", "cooldown_seconds": 600,
                       "actions": [{"do": "apply", "effect": "hexed"}]},
                      {"id": "jinx", "actions": [{"do": "damage", "amount": 1}]}],
        "classes": [{"id": "warrior", "abilities": {"hex": 1, "jinx": 1}}]})";
    Inn inn{hex};
    Guest& ann = inn.log_in_admin("Ann");
    ann.types({"north", "spawn troll", "hex troll"});
    inn.wait(1s);
    const world::Character& troll = *inn.body("the troll");
    REQUIRE(troll.modifier(content::Modifier::Hit) == -10);
    ann.types("jinx");
    inn.reload();
    inn.wait(4s);
    CHECK(troll.modifier(content::Modifier::Hit) == 0);
    CHECK_THAT(ask(ann, "skills") + ask(ann, "affects"),
               !Contains("hex", Catch::CaseSensitive::No));
    inn.reload(hex);
    CHECK(troll.modifier(content::Modifier::Hit) == -10);
    CHECK(world::ready_at(inn.body("Ann")->ability_cooldowns, inn.id<content::Ability>("hex")) >
          inn.world().now + 500s);
}

TEST_CASE("a follower whose kind has gone stays in the save", "[reload]") {
    const std::string cats = R"({"npcs": [{"id": "cat", "name": "the cat"}]})";
    Inn inn{cats};
    inn.log_in_admin("Ann").types("spawn cat");
    world::bind(inn.world(), *inn.body("Ann"), *inn.body("the cat"), content::Bond::Pet);
    inn.reload();
    inn.reload();
    CHECK(count_called(inn, "the cat") == 0);
    if (GENERATE(false, true)) {
        inn.restart();
        inn.log_in("Ann");
    }
    inn.reload(cats);
    inn.reload(cats);
    CHECK(count_called(inn, "the cat") == 1);
    CHECK(inn.body("Ann")->retinue.size() == 1);
}

TEST_CASE("a reload that removes a race or class in use is refused", "[reload]") {
    const std::string elves = R"("races": [{"id": "elf"}])";
    const std::string monks =
        R"("classes": [{"id": "monk", "extends": "commoner", "name": "monk"}])";
    Inn inn{"{" + elves + "," + monks + "}"};
    Guest& ann = inn.log_in_admin("Ann");
    Guest& bob = inn.connect().types({"Bob", "yes", Inn::password, Inn::password, "elf", "monk"});
    if (GENERATE(false, true)) {
        bob.types("quit");
    }
    inn.reload("{" + elves + "}");
    CHECK_THAT(news_for(ann), Contains("removes the class monk, which Bob has"));
    inn.reload("{" + monks + "}");
    CHECK_THAT(news_for(ann), Contains("removes the race elf, which Bob has"));
    CHECK(inn.world().content().races.find(inn.id<content::Race>("elf")));
}

TEST_CASE("a character that is just being created holds on to its race too", "[reload]") {
    Inn inn{R"({"races": [{"id": "elf"}]})"};
    Guest& bob = inn.connect().types({"Bob", "yes", Inn::password, Inn::password, "elf"});
    inn.storage_stalled = true;
    inn.reload();
    bob.types("warrior");
    inn.storage_stalled = false;
    inn.settle();
    CHECK_THAT(inn.log, Contains("removes the race elf"));
    CHECK(inn.body("Bob"));
}

TEST_CASE("half-finished logins carry on, and choose again if their race has gone", "[reload]") {
    Inn inn{R"({"races": [{"id": "elf"}]})"};
    Guest& ann = inn.connect().types({"Ann", "yes", Inn::password});
    Guest& bob = inn.connect().types({"Bob", "yes", Inn::password, Inn::password, "elf"});
    inn.reload();
    ann.types({Inn::password, "human", "warrior"});
    CHECK_THAT(ask(bob, "warrior"), Contains("taken out of the game") && Contains("Race:"));
    bob.types({"human", "warrior"});
    CHECK(inn.body("Ann"));
    CHECK(inn.body("Bob"));
}

TEST_CASE("the server's limits take effect at a reload", "[reload]") {
    Inn inn;
    inn.connect("192.0.2.1");
    inn.reload(R"({"server": {"connections_per_address": 1, "commands_per_second": 3}})");
    CHECK_FALSE(inn.connect("192.0.2.1").is_connected());
    CHECK(inn.applied_settings.value().commands_per_second == 3);
}

} // namespace ninefold::testing
