#include "support/arena.hpp"

namespace ninefold::testing {
namespace {

constexpr std::string_view board = R"({
    "npcs": [{"id": "ogre", "level": 1, "flags": ["rematch"]}],
    "quests": [
      {"id": "rats", "name": "Rats", "giver": "priest", "repeatable": true, "worth": 2, "steps": [{"kill": "rat", "hint": "A rat."}]},
      {"id": "again", "name": "Again", "giver": "priest", "repeatable": true, "level": 9, "steps": [{"kill": "ogre", "grade": 1, "hint": "The ogre."}]},
      {"id": "harder", "name": "Harder", "giver": "priest", "repeatable": true, "level": 9, "steps": [{"kill": "ogre", "grade": 2, "hint": "Twice."}]}]})";

void slay(Arena& arena, Actor& player, const std::string& kind, const std::string& line) {
    auto& foe = arena.npc(kind);
    arena.wait(2s);
    player.types(line);
    if (foe.exists()) {
        foe.with_health(1);
        arena.next_round();
    }
}

TEST_CASE("a bounty is taken by asking, and pays each time that it is done", "[bounties]") {
    Arena arena{board};
    auto& ann = arena.player("Ann").wields("sword");
    CHECK_THAT(ann.types("bounty"), Contains("Try the priest."));
    arena.npc("priest");
    CHECK_THAT(ann.types("talk priest"), !Contains("New quest"));
    CHECK_THAT(ann.types("bounty"), Contains("Rats (level 1)") && !Contains("Again"));
    for (int time = 0; time < 2; ++time) {
        CHECK_THAT(ann.types("bounty 1"), Contains("New quest: Rats."));
        CHECK_THAT(ann.types("bounty"), Contains("You already have a bounty: Rats."));
        slay(arena, ann, "rat", "kill rat");
        CHECK_THAT(ann.types("bounty"), InOrder({"Quest complete: Rats.", "You are paid"}));
    }
    CHECK(ann->player->finished_quests.size() == 1);
}

TEST_CASE("a bounty can be given up, and is not offered far above its level", "[bounties]") {
    Arena arena{board};
    auto& ann = arena.player("Ann");
    arena.npc("priest");
    ann.types("bounty rats");
    CHECK_THAT(ann.types("bounty drop"), Contains("You give up the bounty Rats."));
    CHECK(ann->player->finished_quests.empty());
    CHECK_THAT(ann.level(11).types("bounty 9"), Contains("Rats"));
    CHECK_THAT(ann.level(12).types("bounty"), !Contains("Rats"));
}

TEST_CASE("a bounty with a grade counts only a rematch, and waits for the grade below",
          "[bounties]") {
    Arena arena{board};
    auto& ann = arena.player("Ann").level(10).wields("sword");
    arena.npc("priest");
    CHECK_THAT(ann.types("bounty"), Contains("Again") && !Contains("Harder"));
    ann.types("bounty again");
    slay(arena, ann, "ogre", "kill ogre");
    CHECK_THAT(ann.types("bounty"), Contains("You already have"));
    slay(arena, ann, "ogre", "rematch 1");
    CHECK_THAT(ann.types("bounty"), Contains("Quest complete: Again."));
    CHECK_THAT(ann.types("bounty"), Contains("Harder") && !Contains("Again"));
}

} // namespace
} // namespace ninefold::testing
