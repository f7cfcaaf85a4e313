// released-1.json lists what saves from the first release can refer to.

#include "support/data.hpp"
#include "support/paths.hpp"

#include "ninefold/content/catalogue.hpp"

#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include <fstream>

namespace ninefold::testing {
namespace {

nlohmann::json released(const char* section) {
    std::ifstream file{checkout_path("tests/shipped/released-1.json")};
    return nlohmann::json::parse(file).at(section);
}

template <class Kind>
const Kind& still_in(const content::Table<Kind>& table, const std::string& id) {
    CAPTURE(id);
    const Kind* entry = table.find(shipped_data()->intern<Kind>(id));
    REQUIRE(entry);
    return *entry;
}

TEST_CASE("a released item's id still means that item", "[shipped]") {
    const nlohmann::json items = released("items");
    for (const auto& item : items.items()) {
        CHECK(still_in(shipped_data()->items, item.key()).name == item.value().get<std::string>());
    }
}

TEST_CASE("a released quest has lost no step", "[shipped]") {
    const nlohmann::json quests = released("quests");
    for (const auto& quest : quests.items()) {
        CHECK(still_in(shipped_data()->quests, quest.key()).steps.size() >=
              quest.value().get<std::size_t>());
    }
}

TEST_CASE("every released room, NPC and effect is still there", "[shipped]") {
    for (const nlohmann::json& id : released("rooms")) {
        still_in(shipped_data()->rooms, id.get<std::string>());
    }
    for (const nlohmann::json& id : released("npcs")) {
        still_in(shipped_data()->npcs, id.get<std::string>());
    }
    for (const nlohmann::json& id : released("effects")) {
        still_in(shipped_data()->effects, id.get<std::string>());
    }
}

} // namespace
} // namespace ninefold::testing
