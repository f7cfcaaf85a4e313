#include "support/arena.hpp"

#include <catch2/catch.hpp>

using namespace ninefold;
using namespace ninefold::testing;

TEST_CASE("an NPC with no tactics takes its tier's, unless it is passive", "[W7]") {
    const auto [npc, strikes] = GENERATE(
        table<const char*, bool>({{"heir", true}, {"maverick", false}, {"statue", false}}));
    Arena arena{R"({
        "abilities": [{"id": "stomp", "target": "enemy", "message": "Stomp!",
                       "actions": [{"do": "damage", "amount": 1, "type": "blunt"}]}],
        "tiers": [{"id": "giant", "health": 50, "poise": 30, "tactics": [{"use": "stomp"}]}],
        "npcs": [
            {"id": "heir", "name": "the heir", "level": 1, "tier": "giant"},
            {"id": "maverick", "extends": "heir", "name": "the maverick",
             "tactics": [{"aim": "up"}]},
            {"id": "statue", "extends": "heir", "name": "the statue", "flags": ["passive"]}]})"};
    auto& foe = arena.npc(npc);
    arena.player("Ann").types(std::string("kill ") + npc);
    arena.next_round();

    CAPTURE(npc);
    CHECK(foe.strikes().size() == (strikes ? 1 : 0));
}
