#include "checking.hpp"

#include "ninefold/content/changes.hpp"

using namespace ninefold;
using namespace ninefold::testing;
using Catch::StartsWith;
using content::Catalogue;
using content::Direction;

TEST_CASE("a name is enough for an NPC") {
    const GoodData data(
        "{\"npcs\": [\n\n{\"id\": \"dog\", \"name\": \"the miller's half-starved Dog\"}]}");
    const auto& dog = data.npc("dog");
    CHECK(data->spelling(dog.tier) == "normal");
    CHECK(dog.keywords == Lines{"miller", "half-starved", "half", "starved", "dog"});
    CHECK(dog.origin.file == "x.json");
    CHECK(dog.origin.line == 3);
}

TEST_CASE("an entry with no name is named after its id") {
    CHECK(GoodData("{}").get(&Catalogue::effects, "low-vigour").name == "low vigour");
}

TEST_CASE("a description may be a list of pieces") {
    const GoodData data(R"({"help": [{"id": "a", "description": ["One", "two.", "", "Three."]}]})");
    CHECK(data.get(&Catalogue::help, "a").description == "One two.\n\nThree.");
}

TEST_CASE("a curve's points and a class's abilities may come in any order") {
    const GoodData data(R"({"abilities": [{"id": "kick"}], "classes": [
        {"id": "monk", "health": {"100": 200, "2": 4}, "abilities": {"kick": 9, "bash": 2}}]})");
    const auto& monk = data.get(&Catalogue::classes, "monk");
    CHECK(monk.health.at(51) == 102);
    CHECK(data->spelling(monk.abilities.at(0).ability) == "bash");
}

TEST_CASE("a reference tries its own area first, and then the global name") {
    const GoodData data(content::load(
        least_data(),
        {{"a.json",
          R"({"npcs": [{"id": "rat", "name": "the rat"}, {"id": "cat", "name": "the cat"}]})"},
         {"b.json",
          R"({"area": "mill", "rooms": [{"id": "loft", "name": "Loft", "npcs": ["rat", "cat"]}]})"},
         {"c.json",
          R"({"area": {"id": "mill"}, "npcs": [{"id": "rat", "extends": "rat", "level": 4}]})"}}));
    const auto& loft = data.room("mill:loft");
    CHECK(data.spellings(loft.npcs) == Lines{"mill:rat", "cat"});
    CHECK(data->spelling(data->areas[loft.area].rules) == "classic");
    CHECK(data.npc("mill:rat").name == "the rat");
}

TEST_CASE("extends merges objects, replaces lists and curves, and removes with null") {
    const GoodData data(R"({"npcs": [
        {"id": "c", "extends": "b", "poise": null, "modifiers": {"luck": null}},
        {"id": "b", "extends": "a", "name": "the bee", "flags": ["passive"], "attack": {"ranged": true},
         "modifiers": {"hit": {"level": {"50": 7}}}},
        {"id": "a", "name": "the ant", "level": 9, "poise": 30, "flags": ["aggressive"],
         "attack": {"verb": ["nip", "nips"]}, "modifiers": {"luck": 1, "hit": {"level": {"1": 2}}}}]})");
    const auto& b = data.npc("b");
    CHECK(b.keywords == Lines{"bee"});
    CHECK(b.flags == EnumSet{content::NpcFlag::Passive});
    CHECK(b.attack.verb.you == "nip");
    CHECK(b.attack.ranged);
    CHECK(b.traits.modifiers.size() == 2);
    const auto& c = data.npc("c");
    CHECK(c.level == 9);
    CHECK_FALSE(c.poise);
    REQUIRE(c.traits.modifiers.size() == 1);
    CHECK(c.traits.modifiers[0].second.at({.level = 1}) == 7);
}

TEST_CASE("skirmish states only how it differs from classic", "[K1]") {
    const GoodData data("{}");
    const auto& skirmish = data.get(&Catalogue::rule_sets, "skirmish").figures;
    CHECK(skirmish.hit.ceiling == 97);
    CHECK(skirmish.hit.blinded == 50);
    CHECK(skirmish.aim.modifiers[rules::Aim::Down].damage == 4);
}

TEST_CASE("an inherited reference keeps the area that it was written in") {
    const GoodData data(content::load(
        least_data(),
        {{"a.json", R"({"area": {"id": "a"}, "items": [{"id": "tail", "name": "a tail"}],
                       "npcs": [{"id": "rat", "name": "the rat", "loot": [{"item": "tail"}]}]})"},
         {"b.json", R"({"area": {"id": "b"}, "items": [{"id": "tail", "name": "a tail"}],
                       "npcs": [{"id": "rat", "extends": "a:rat"}]})"}}));
    CHECK(data->spelling(data.npc("b:rat").loot.at(0).item) == "a:tail");
}

TEST_CASE("an object that the base lacks needs its required keys") {
    CHECK_THAT(only_error_in(R"({"items": [{"id": "a", "name": "a stick"},
{"id": "b", "extends": "a", "weapon": {"class": 2}}]})"),
               StartsWith(R"(x.json:2:39: error: missing key "kind")"));
}

TEST_CASE("a circle of extends is reported once, with its members") {
    CHECK_THAT(only_error_in(R"({"npcs": [{"id": "z", "extends": "a"}, {"id": "a", "extends": "b"},
{"id": "b", "extends": "a"}]})"),
               Catch::Equals(R"(x.json:2:24: error: "extends" goes in a circle: b -> a -> b)"));
    CHECK_THAT(only_error_in(R"({"npcs": [{"id": "a", "extends": "a"}]})"),
               Catch::EndsWith("a -> a"));
}

TEST_CASE("a very long chain of extends loads") {
    std::string json = R"({"tiers": [)";
    for (int link = 0; link < 5000; ++link) {
        json += R"({"id": "t)" + std::to_string(link) + R"(", "extends": "t)" +
                std::to_string(link + 1) + "\"},";
    }
    const GoodData data(json + R"({"id": "t5000", "poise": 77}]})");
    CHECK(data.get(&Catalogue::tiers, "t0").poise == 77);
}

TEST_CASE("letter case, and how an accent is encoded, do not matter in ids and choices") {
    const GoodData data(R"({"area": {"id": "CAFÉ"}, "rooms": [{"id": "Hall", "name": "Hall",
        "flags": ["PEACEFUL"], "exits": {"North": "cafe\u0301:HALL"}}]})");
    const auto& hall = data.room("café:hall");
    CHECK(hall.is_peaceful());
    CHECK(hall.exits[Direction::North].to == hall.id);
}

TEST_CASE("an extra file amends an entry of the folder") {
    const GoodData data(
        R"({"tiers": [{"id": "boss", "health": 9}], "game": {"starting_coins": 7}})");
    CHECK(data.get(&Catalogue::tiers, "boss").health == 9);
    CHECK(data.get(&Catalogue::tiers, "boss").mitigation == 35);
    CHECK(data->game.starting_coins == 7);
}

TEST_CASE("a reload keeps ids, and tells what was edited") {
    const GoodData before(R"({"npcs": [{"id": "a", "name": "A"}, {"id": "b", "extends": "a"},
        {"id": "c", "name": "C", "level": 2}, {"id": "d", "name": "D"}]})");
    const GoodData after(content::load(least_data(), {{"y.json", R"({"server": {"command_burst": 9},
        "npcs": [{"id": "e", "name": "E"}, {"level": 2.0, /* same */ "name": "C", "id": "c"},
                 {"id": "a", "name": "An A"}, {"id": "b", "extends": "a"}]})"}},
                                       before->symbols));
    CHECK(after.npc("c").id == before.npc("c").id);
    CHECK(summarise(differences(*before, *after)) ==
          Lines{"Server changed", "NPC added: e", "NPC changed: a and b", "NPC removed: d"});
    CHECK(differences(*after, *after).empty());
}
