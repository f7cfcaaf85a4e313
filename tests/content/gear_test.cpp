#include "checking.hpp"

using namespace ninefold;
using namespace ninefold::testing;

namespace {

std::string gear_and(const std::string& sections) {
    return R"({
      "lines": [{"id": "blade", "name": "a {grade} blade", "value": {"1": 10, "21": 210},
                 "weapon": {"kind": "sword", "class": {"1": 1, "21": 4}},
                 "grades": {"1": "notched", "11": "iron", "21": "ashen"}}],
      "kits": [{"id": "plate", "name": "{grade} plate", "category": "heavy", "stops": 44,
                "value": 100, "modifiers": {"armour": 50}, "grades": {"1": "dented", "50": "bright"},
                "pieces": [{"slot": "head", "name": "a {grade} helm", "share": 1},
                           {"slot": "body", "name": "a {grade} cuirass", "share": 3}]}])" +
           sections + "}";
}

} // namespace

TEST_CASE("a line makes one item for each grade", "[W5]") {
    const GoodData data(gear_and(""));
    CHECK(data.item("blade-1").name == "a notched blade");
    const auto& iron = data.item("blade-11");
    CHECK(iron.name == "an iron blade");
    CHECK(iron.keywords == Lines{"iron", "blade"});
    CHECK(iron.level == 11);
    CHECK(iron.value == 110);
    CHECK(iron.slot == content::Slot::MainHand);
    CHECK(iron.weapon->weapon_class == 2);
    CHECK(data.item("blade-21").weapon->weapon_class == 4);
}

TEST_CASE("a whole kit stops what it says of an equal's blow", "[G5]") {
    const GoodData data(gear_and(""));
    const int level = GENERATE(1, 50);
    const std::string id = "plate-" + std::to_string(level);
    const auto& head = data.item(id + "-head");
    const auto& body = data.item(id + "-body");
    CHECK((head.rating + body.rating) / (0.16 * level + 0.8) + 50.0 / 25 == Approx(44));
    CHECK(body.rating == Approx(3 * head.rating));
    CHECK(body.value == 75);
    CHECK(data.spellings(data->sets[head.set].pieces) == Lines{id + "-head", id + "-body"});
}

TEST_CASE("a merchant's line or kit stands for its grades within the levels", "[W5]") {
    const GoodData data(gear_and(R"(, "npcs": [{"id": "smith", "name": "the smith",
        "merchant": {"sells": ["blade", "plate", "plate-1-head"], "levels": [5, 50]}}])"));
    CHECK(data.spellings(data.npc("smith").merchant->sells) ==
          Lines{"blade-11", "blade-21", "plate-50-head", "plate-50-body", "plate-1-head"});
}

TEST_CASE("an item that extends a grade belongs to neither its line nor its set") {
    const GoodData data(
        gear_and(R"(, "items": [{"id": "crown", "extends": "plate-50-head", "name": "a crown"}])"));
    const auto& crown = data.item("crown");
    CHECK(crown.rating == data.item("plate-50-head").rating);
    CHECK(crown.keywords == Lines{"crown"});
    CHECK(crown.line == 0);
    CHECK_FALSE(crown.set);
}

TEST_CASE("an item cannot take the id of a line, or of one of its grades") {
    const std::string id = GENERATE("blade", "blade-11");
    CHECK_THAT(only_error_in(gear_and(R"(, "items": [{"name": "a blade", "id": ")" + id + "\"}]")),
               Catch::Contains("duplicate"));
}
