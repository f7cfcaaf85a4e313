// Where a player meets each rule in the valley itself, and that every quest there can be finished.

#include "support/arena.hpp"

#include <set>

namespace ninefold::testing {
namespace {

/// A warrior of an NPC's level fights it in the room that places it, and neither falls. Gives all
/// that the warrior has read by the time that `sign` is among it, or after 200 rounds.
std::string fight_until(const std::string& room, const std::string& npc, const std::string& sign,
                        const std::string& each_round = {}) {
    Arena arena{shipped_data()};
    arena.dice.seed(1);
    arena.world().drill = true;
    const std::vector<Id<content::NpcKind>>& placed =
        arena.content().rooms[arena.room(room).id].npcs;
    REQUIRE(std::ranges::count(placed, arena.id(arena.content().npcs, npc)) > 0);
    auto& foe = arena.npc(npc).in(room);
    auto& ann = arena.player("Ann").as("warrior").level(foe->level).wields("longsword-1").in(room);
    foe.with_health(foe->sheet.max_health * 0.8);
    ann.attacks(foe);
    for (int round = 0; round < 200 && ann.saw().find(sign) == std::string::npos; ++round) {
        ann.with_ep(ann->sheet.max_ep).types(each_round);
        foe.with_ep(foe->sheet.max_ep).with_health(foe->sheet.max_health * 0.8);
        arena.next_round();
    }
    return ann.saw();
}

TEST_CASE("the valley has NPCs that stun, frighten, block, parry, ward and stand at the back",
          "[R6][L1][G1][G3][G4][M7]") {
    const auto [room, npc, sign] = GENERATE(table<std::string, std::string, std::string>(
        {{"sedgeholm:spout", "sedgeholm:gargoyle", "You reel, stunned!"},
         {"sedgeholm:counting", "sedgeholm:bailiff", "Terror grips you!"},
         {"field:breach", "field:hope", "shield"},
         {"field:orchard", "field:major", "parries"},
         {"abbey:chapter", "abbey:prior", "Felt takes half"},
         {"field:knoll", "field:general", "The General steps to the back."}}));
    CAPTURE(npc);
    CHECK_THAT(fight_until(room, npc, sign, "attack " + npc.substr(npc.find(':') + 1)),
               Contains(sign));
}

TEST_CASE("one player can stagger the gargoyle, and the Dean", "[M9]") {
    CHECK_THAT(fight_until("sedgeholm:spout", "sedgeholm:gargoyle", "You break", "charge"),
               Contains("You break the gargoyle's poise"));
    CHECK_THAT(fight_until("sedgeholm:belfry", "sedgeholm:dean", "You break", "charge"),
               Contains("You break the Dean of Sedgeholm's poise"));
}

TEST_CASE("the green verderer rarely misses", "[H4]") {
    Arena arena{shipped_data()};
    auto& verderer = arena.npc("wood:verderer").in("wood:lodge");
    CHECK(verderer.swings_at(arena.player("Ann").level(35).in("wood:lodge")).hit.chance == 99);
}

TEST_CASE("Hew has a range of its own, all of it above the swing of a warrior's sword", "[C4]") {
    Arena arena{shipped_data()};
    auto& ann = arena.player("Ann").as("warrior").level(30).wields("longsword-25");
    const int swing = ann.swings_at(arena.npc("millford:dummy")).damage;
    ann->vitals.adrenaline = 20;
    ann.types("hew");
    arena.next_round();
    const rules::Band band = ann.last_strike().roll.band;
    // A single figure would roll within 13% either way.
    CHECK(band.high / band.low > 1.13 / 0.87);
    CHECK(band.low > swing);
}

TEST_CASE("every quest is seen to be completed in a walkthrough", "[quests]") {
    const Data data = shipped_data();
    std::set<std::string> seen;
    for (const content::Walkthrough& walkthrough : data->walkthroughs) {
        for (const content::WalkthroughStep& step : walkthrough.steps) {
            seen.insert(step.see.begin(), step.see.end());
        }
    }
    for (const content::Quest& quest : data->quests) {
        CAPTURE(quest.name);
        CHECK(seen.contains("Quest complete: " + quest.name));
    }
}

} // namespace
} // namespace ninefold::testing
