#include "checking.hpp"

using namespace ninefold;
using namespace ninefold::testing;
using Catch::Contains;
using Catch::EndsWith;

namespace {

std::string rat_with(const std::string& fields) {
    return R"({"npcs": [{"id": "rat", "name": "the rat", )" + fields + "}]}";
}

} // namespace

TEST_CASE("a bad field gives one error, which names the cause") {
    const auto [fields, message] = GENERATE(table<std::string, std::string>({
        {R"("levle": 2)", R"(unknown key "levle" in this NPC; did you mean "level"?)"},
        {R"("level": 2.9)", R"("level" must be a whole number, not 2.9)"},
        {R"("level": "2")", R"("level" is a number in quotes; write 2 without them)"},
        {R"("level": "high")", R"("level" must be a whole number, not "high")"},
        {R"("level": null)", R"("level" must be a whole number, not null)"},
        {R"("level": 1e300)", R"("level" must be from 0 to 1000, not 1e+300)"},
        {R"("shield": "true")", R"("shield" is true in quotes; write true without them)"},
        {R"("flags": "passive")", R"("flags" must be a list in [ ], not "passive")"},
        {R"("flags": ["agressive"])", R"(did you mean "aggressive"?)"},
        {R"("pronouns": "we two")", R"("pronouns" must be they, she, he or it, not "we two")"},
        {R"("tier": "bos")", R"(there is no tier "bos"; did you mean "boss"?)"},
        {R"("avoidances": ["stun"])", R"(there is no avoidance "stun" (that is an effect))"},
        {R"("avoidances": [null])", "this must be the id of an avoidance, not null"},
        {R"("loot": [{"chance": 5}])", R"(missing key "item" in this drop)"},
        {R"("loot": [{"item": null}])", R"("item" is required, so it cannot be null)"},
        {R"("attack": {"verb": ["bite"]})", R"(such as ["slash", "slashes"])"},
        {R"("presence": "\u001b[2J")", "only \\n can be shown to players"},
        {R"("modifiers": {"hit": 1, "HIT": 2})", "which is spelt another way above"},
        {R"("modifiers": {"hit": {"1": 2}})", R"(write {"level": {...}} or {"rank": {...}})"},
        {R"("modifiers": {"hit": {}})", R"(this needs a "level" or "rank" curve)"},
        {R"("modifiers": {"hit": {"level": {}}})", R"(at least one point, such as {"1": 5})"},
        {R"("modifiers": {"hit": {"level": {"nan": 1}}})", R"(such as "10", not "nan")"},
        {R"("modifiers": {"hit": {"level": {"1": 1, "1.0": 2}}})", "has two points at 1"},
        {R"("procs": [{"on": [], "actions": []}])", "at least one thing that sets it off"},
        {R"("procs": [{"on": ["hit"], "one_of": []}])", R"(or outcomes in "one_of")"},
        {R"("procs": [{"on": ["hit"], "actions": [{"do": "hael", "amount": 1}]}])",
         R"(did you mean "heal"?)"},
        {R"("procs": [{"on": ["hit"], "actions": [{"do": "flurry", "of": 3, "up_to": 2}]}])",
         R"("up_to" cannot be less than "of")"},
        {R"("merchant": {"levels": [5, 1]})", "the lower first, such as [1, 5]"},
    }));
    CHECK_THAT(only_error_in(rat_with(fields)), EndsWith(message));
}

TEST_CASE("a figure that would stall or crash the game is refused") {
    const auto [json, words] = GENERATE(table<std::string, std::string>({
        {R"({"game": {"timing": {"round_seconds": 0}}})", "must be from 0.1 to 60"},
        {R"({"game": {"start_room": "millford:shrien"}})", R"(mean "millford:shrine"?)"},
        {R"({"game": {"progress": {"to_next_level": 0}}})", "must be at least 1"},
        {R"({"game": {"stats": {"health": {"per": 0}}}})", "must be from 1 to 1000"},
        {R"({"game": {"npcs": {"damage_low": 500}}})", "rises above"},
        {R"({"game": {"gear": {"resale": 100}}})", "would make coins"},
        {R"({"server": {"output_buffer_bytes": 1}})", "must be at least 16384"},
        {R"({"rule_sets": [{"id": "classic", "hit": {"floor": 96}}]})", "above either ceiling"},
        {R"({"rule_sets": [{"id": "classic", "aim": {"random": []}}]})", "at least one direction"},
        {R"({"rule_sets": [{"id": "classic", "damage": {"fists": [6, 2]}}]})", "the lower first"},
        {R"({"effects": [{"id": "a", "seconds": 0}]})", "must be from 0.1"},
        {R"({"effects": [{"id": "a", "tick": {}}]})", "exactly one of"},
        {R"({"effects": [{"id": "a", "then": "a"}]})", "would never end"},
        {R"({"effects": [{"id": "a", "then": "b"}, {"id": "b", "then": "c"},
                         {"id": "c", "then": "b"}]})",
         "would never end"},
        {R"({"abilities": [{"id": "a", "telegraph": {"shape": "all",
             "spots": ["left", "right", "centre", "back"]}}]})",
         "one spot safe"},
        {R"({"items": [{"id": "a", "name": "an axe", "weapon": {"kind": "sword", "class": 11}}]})",
         "must be from 1 to 10"},
        {R"({"items": [{"id": "a", "name": "a hat", "shield": true, "slot": "head"}]})",
         "off hand"},
        {R"({"items": [{"id": "a", "name": "a hat"}],
             "sets": [{"id": "b", "pieces": ["a"]}, {"id": "c", "pieces": ["a"]}]})",
         R"("a" is already in the set "b")"},
        {R"({"rooms": [{"id": "a", "name": "A"}]})", R"(needs an "area")"},
        {R"({"format": 2, "wonders": []})", "use a newer release"},
    }));
    CHECK_THAT(only_error_in(json), Contains(words));
}

TEST_CASE("a duration written without its unit is pointed to the right key") {
    CHECK_THAT(only_error_in(R"({"abilities": [{"id": "a", "cooldown": 4}]})"),
               EndsWith(R"(did you mean "cooldown_seconds"?)"));
}

TEST_CASE("every fault of every file comes in one run, in order, and no catalogue") {
    const auto loaded = content::load(
        least_data(), {{"b.json", R"({"npcs": [{"id": "RAT", "name": "the rat", "level": -1}]})"},
                       {"a.json", "{\"races\": 3,\n\"npcs\": [{\"id\": \"rat\"}]}"}});
    CHECK_FALSE(loaded.catalogue);
    CHECK(headlines(loaded, content::Severity::error) ==
          Lines{R"(a.json:1:11: error: "races" must be a list in [ ], not 3)",
                R"(a.json:2:10: error: missing key "name" in this NPC)",
                R"(a.json:2:17: error: duplicate NPC id "rat"; the first is at b.json:1)",
                R"(b.json:1:53: error: "level" must be from 0 to 1000, not -1)"});
}

TEST_CASE("one fault sets off no false errors in what depends on it") {
    const std::string user = R"({"area": {"id": "den"},
        "rooms": [{"id": "a", "name": "A", "npcs": ["mill:rat"], "items": ["mill:club-5"]}]})";
    const std::string good = R"({"area": {"id": "mill"},
        "npcs": [{"id": "rat", "name": "the rat"}, {"id": "big", "extends": "rat"}],
        "lines": [{"id": "club", "name": "a club", "grades": {"5": "oak"}}]})";
    const auto [right, wrong] = GENERATE(table<std::string, std::string>({
        {R"("the rat"})", R"("the rat"])"},
        {R"("the rat")", R"(" ")"},
        {R"("name": "the rat")", R"("nmae": "the rat")"},
        {R"(, "name": "the rat")", ""},
        {R"("id": "rat")", R"("di": "rat")"},
        {R"("id": "rat")", R"("id": "rat!")"},
        {R"("npcs")", R"("ncps")"},
        {R"("extends")", R"("extend")"},
        {R"("extends": "rat")", R"("extends": "cat")"},
        {R"("area")", R"("aera")"},
        {R"({"id": "mill"})", "{}"},
        {R"("mill")", R"("mi ll")"},
        {R"({"id": "mill"})", R"("mil")"},
        {R"("5")", R"("five")"},
        {R"("grades")", R"("grade")"},
    }));
    const std::string bad = std::string(good).replace(good.find(right), right.size(), wrong);
    const Lines errors = headlines(content::load(least_data(), {{"x.json", bad}, {"y.json", user}}),
                                   content::Severity::error);
    CAPTURE(bad, errors);
    CHECK(errors.size() == 1);
}

TEST_CASE("a broken file hides no bad reference that it could not have answered") {
    const auto loaded =
        content::load(least_data(), {{"a.json", "{]"}, {"b.json", rat_with(R"("tier": "epic")")}});
    CHECK(loaded.diagnostics.listed.size() == 2);
}

TEST_CASE("a name that another area has is suggested in full") {
    CHECK_THAT(only_error_in(R"({"area": {"id": "den"},
                   "rooms": [{"id": "a", "name": "A", "exits": {"up": "shrine"}}]})"),
               EndsWith(R"(did you mean "millford:shrine"?)"));
}
