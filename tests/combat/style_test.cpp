#include "support/arena.hpp"

namespace ninefold::testing {
namespace {

/// A player in a style, holding whatever it needs.
Actor& stylist(Arena& arena, std::string_view style, int rank = 1) {
    auto& ann = arena.player("Ann").style(style, rank);
    return ann.wields(style == "reaver" ? "greatsword" : "sword", style == "bulwark"   ? "shield"
                                                                  : style == "duelist" ? "dagger"
                                                                                       : "");
}

bool fights_in(Arena& arena, const Actor& player, std::string_view style) {
    return player->sheet.style == arena.id(arena.content().styles, style);
}

TEST_CASE("`style` shows mastery, switches, and gives the mechanics at one's rank", "[S1]") {
    Arena arena;
    auto& ann = arena.player("Ann").style("defensive", 15).style("normal");
    CHECK_THAT(ann.types("style"), InOrder({"efensive", "15"}));
    CHECK_THAT(ann.types("style info defensive"), Contains("-10%") && Contains("-15%"));
    CHECK_THAT(ann.types("style info berserker"), Contains("+3") && Contains("+10%"));
    CHECK(fights_in(arena, ann, "normal"));
    ann.types("style defensive");
    CHECK(fights_in(arena, ann, "defensive"));
    CHECK(ann->sheet.rank == 15);
}

TEST_CASE("ranks are earned by use, in that style alone, and end at 15", "[S1]") {
    Arena arena;
    auto& ann = stylist(arena, "offensive");
    ann.attacks(arena.npc("post"));
    arena.next_rounds(28);
    CHECK(ann->sheet.rank == 1);
    arena.next_round();
    CHECK(ann->sheet.rank == 2);
    ann.types("style defensive");
    CHECK(ann->sheet.rank == 1);

    ann.style("offensive", 15)->player->masteries.front().practice *= 10;
    arena.next_round();
    CHECK(ann->sheet.rank == 15);
}

TEST_CASE("an attack proc's chance is 15%", "[S1]") {
    Arena arena;
    auto& ann = stylist(arena, "offensive");
    arena.dice.next(Roll::Proc, {0.151, 0.149});
    ann.attacks(arena.npc("post"));
    arena.next_round();
    CHECK(times(ann.strikes()) == Times{2000});
}

TEST_CASE("the override opens every style; without it, class and level decide", "[S2]") {
    const Data locked = frozen_data_with(R"({"game": {"progress": {"all_styles_open": false}}})");
    const auto can_take = [](const Data& data, const char* character_class, int level,
                             const std::string& style) {
        Arena arena{data};
        auto& ann = arena.player("Ann").as(character_class).level(level);
        ann.types("style " + style);
        return fights_in(arena, ann, style);
    };
    CHECK(can_take(frozen_data(), "mage", 1, "berserker"));
    CHECK(can_take(locked, "mage", 1, "defensive"));
    CHECK(can_take(locked, "warrior", 55, "berserker"));
    CHECK_FALSE(can_take(locked, "warrior", 54, "berserker"));
    CHECK_FALSE(can_take(locked, "mage", 100, "berserker"));
}

TEST_CASE("weapon and shield requirements apply even with the override", "[S2]") {
    const auto can_take = [](const std::string& style, const char* main, const char* off) {
        Arena arena;
        auto& ann = arena.player("Ann").wields(main, off);
        ann.types("style " + style);
        return fights_in(arena, ann, style);
    };
    CHECK(can_take("reaver", "greatsword", ""));
    CHECK_FALSE(can_take("reaver", "maul", ""));
    CHECK_FALSE(can_take("reaver", "sword", ""));
    CHECK(can_take("bulwark", "", "shield"));
    CHECK_FALSE(can_take("bulwark", "sword", "dagger"));
    CHECK(can_take("duelist", "mace", "dagger"));
    CHECK_FALSE(can_take("duelist", "sword", "shield"));
    CHECK_FALSE(can_take("duelist", "sword", ""));
}

TEST_CASE("a style whose requirement is lost acts as Normal until it is met again", "[S2]") {
    Arena arena;
    auto& ann = stylist(arena, "duelist");
    ann.attacks(arena.npc("post"));
    ann.types("remove dagger");
    arena.next_round();
    ann.wields("sword", "dagger");
    arena.next_round();
    CHECK(each(ann.swings(), &world::Swing::damage) == std::vector{9, 7, 9});
}

TEST_CASE("each style's bonus and penalty to a swing", "[S2]") {
    const auto blow = [](const char* style, int rank) {
        Arena arena;
        return stylist(arena, style, rank).swings_at(arena.npc("post")).finished;
    };
    CHECK(blow("normal", 15) == Approx(7));
    CHECK(blow("aetherflow", 15) == Approx(7));
    CHECK(blow("offensive", 1) == Approx(8));
    CHECK(blow("aggressive", 1) == Approx(9));
    CHECK(blow("duelist", 1) == Approx(9));
    CHECK(blow("berserker", 1) == Approx(10));
    CHECK(blow("dirty", 1) == Approx(10));
    CHECK(blow("reaver", 1) == Approx(11 * 1.33));
    CHECK(blow("defensive", 1) == Approx(5 * 0.93));
    CHECK(blow("defensive", 8) == Approx(5 * 0.915));
    CHECK(blow("defensive", 15) == Approx(5 * 0.9));
    CHECK(blow("bulwark", 1) == Approx(7 * 0.91));
    CHECK(blow("bulwark", 15) == Approx(7 * 0.88));
}

TEST_CASE("each style's change to the damage taken, from rank 1 to rank 15", "[S2]") {
    const auto kicked_for = [](const char* style) {
        std::vector<int> damage;
        for (const int rank : {1, 15}) {
            Arena arena;
            stylist(arena, style, rank);
            auto& bob = arena.player("Bob");
            bob.types("kick ann");
            damage.push_back(bob.last_strike().damage);
        }
        return damage;
    };
    CHECK(kicked_for("offensive") == std::vector{100, 100});
    CHECK(kicked_for("defensive") == std::vector{92, 85});
    CHECK(kicked_for("aggressive") == std::vector{105, 109});
    CHECK(kicked_for("berserker") == std::vector{110, 117});
    CHECK(kicked_for("reaver") == std::vector{105, 108});
    CHECK(kicked_for("bulwark") == std::vector{90, 83});
}

TEST_CASE("a follow-up grows with rank", "[S2]") {
    Arena arena;
    const auto [rank, damage] = GENERATE(table<int, int>({{1, 10}, {8, 24}, {15, 38}}));
    auto& ann = stylist(arena, "aggressive", rank);
    arena.dice.always(Roll::Proc);
    ann.attacks(arena.npc("post"));
    CHECK(ann.last_strike().damage == damage);
}

TEST_CASE("Defensive answers a hit with a brace, a counter or a breath", "[S2]") {
    Arena arena;
    auto& ann = stylist(arena, "defensive").with_ep(10);
    const int outcome = GENERATE(0, 1, 2);
    arena.dice.always(Roll::Proc).fix(Roll::Choice, outcome / 2.0);
    arena.npc("troll").attacks(ann);
    CHECK(ann.is_under("brace") == (outcome == 0));
    CHECK(ann.strikes().size() == (outcome == 1 ? 1U : 0U));
    CHECK(ann.vitals().ep == 10.5 + (outcome == 2 ? 3 : 0));
}

TEST_CASE("Berserker's flurry is one real swing, or two on a critical", "[S2][C9]") {
    Arena arena;
    auto& ann = stylist(arena, "berserker");
    const bool critical = GENERATE(false, true);
    arena.dice.always(Roll::Proc).fix(Roll::Critical, critical ? 0 : 1);
    ann.attacks(arena.npc("post"));
    CHECK(ann.swings().size() == (critical ? 3U : 2U));
}

TEST_CASE("a Dirty trick deals damage and leaves one of five afflictions", "[S2]") {
    const auto [roll, effect] = GENERATE(table<double, const char*>(
        {{0.1, "blind"}, {0.3, "stun"}, {0.5, "deafen"}, {0.7, "silence"}, {0.9, "hobble"}}));
    Arena arena;
    auto& ann = stylist(arena, "dirty");
    auto& post = arena.npc("post");
    arena.dice.always(Roll::Proc).fix(Roll::Choice, roll);
    ann.attacks(post);
    CHECK(ann.last_strike().damage == 10);
    CHECK(post.is_under(effect));
    CHECK(post->effects.size() == 1);
}

TEST_CASE("Aetherflow saves SP on a paid cast, and recovers at most half of what is left", "[S2]") {
    const auto net_cost = [](int level, int rank, std::initializer_list<double> procs) {
        Arena arena;
        auto& ann = stylist(arena, "aetherflow", rank).level(level).with_sp(50).with_health(1);
        arena.dice.next(Roll::Proc, procs);
        ann.types("cast mend"); // 10 SP.
        return 50 - ann.vitals().sp;
    };
    CHECK(net_cost(1, 1, {1, 1}) == 10);
    CHECK(net_cost(1, 1, {0, 1}) == Approx(9.5));
    CHECK(net_cost(1, 15, {0, 1}) == Approx(7));
    CHECK(net_cost(2, 1, {1, 0}) == Approx(8));
    CHECK(net_cost(100, 1, {1, 0}) == Approx(5));
    CHECK(net_cost(100, 15, {0, 0}) == Approx(3.5));
}

TEST_CASE("casting trains Aetherflow, and no other style", "[S2]") {
    const std::string_view style = GENERATE("aetherflow", "offensive");
    Arena arena;
    auto& ann = stylist(arena, style);
    ann.types("swing manual");
    ann.attacks(arena.npc("post"));
    for (int cast = 0; cast < 30; ++cast) {
        ann.with_sp(100).types("cast bolt");
        arena.next_round();
    }
    CHECK(ann->sheet.rank == (style == "aetherflow" ? 2 : 1));
}

TEST_CASE("a Reaver's spin spares party, team, heroes, pets and minions", "[S2]") {
    Arena arena;
    auto& ann = stylist(arena, "reaver");
    auto& bob = arena.player("Bob").in_party_of(ann);
    arena.player("Cat")->player->team_id = ann->player->team_id = 1;
    arena.npc("champion").owned_by(bob, Bond::Hero);
    arena.npc("hound").owned_by(ann, Bond::Pet);
    arena.npc("imp").owned_by(bob, Bond::Minion);
    auto& post = arena.npc("post");
    auto& troll = arena.npc("troll");
    arena.dice.always(Roll::Proc);
    ann.attacks(post);
    CHECK(each(ann.strikes(), &world::Strike::defender) ==
          std::vector{post.handle(), troll.handle()});
    CHECK_FALSE(post.is_under("sunder")); // It is one or the other.
}

TEST_CASE("a Reaver's sunder is brief", "[S2]") {
    Arena arena;
    auto& ann = stylist(arena, "reaver");
    auto& ogre = arena.npc("ogre");
    arena.dice.next(Roll::Proc, {1, 0});
    ann.attacks(ogre);
    arena.next_round();
    CHECK(ann.last_swing().defence.armour.percent == 2.5);
    arena.next_round();
    CHECK(ann.last_swing().defence.armour.percent == 5);
}

TEST_CASE("Bulwark hurts every blocked attacker, and floors one for 4 s at most every 10 s",
          "[S2][S3]") {
    Arena arena;
    auto& ann = stylist(arena, "bulwark", 15);
    auto& troll = arena.npc("troll");
    arena.dice.always(Roll::Block).always(Roll::Proc);
    troll.attacks(ann);
    arena.wait(16s);
    // Floored in phase 7 at 0 s and 10 s, it is still down in phase 6 four seconds later.
    CHECK(times(troll.swings()) == Times{0, 6000, 8000, 10000, 16000});
    CHECK(each(ann.strikes(), &world::Strike::damage) == std::vector(5, 10));
}

TEST_CASE("Duelist adds 5 to 19 points of off-hand chance", "[S2]") {
    const auto [rank, chance] = GENERATE(table<int, double>({{1, 0.55}, {15, 0.69}}));
    Arena arena;
    auto& ann = stylist(arena, "duelist", rank);
    arena.dice.next(Roll::OffHand, {chance - 0.001, chance + 0.001});
    ann.attacks(arena.npc("post"));
    arena.next_round();
    CHECK(times(ann.swings()) == Times{0, 0, 2000});
}

TEST_CASE("attack procs share 4 s, which switching style does not reset", "[S3]") {
    Arena arena;
    auto& ann = stylist(arena, "offensive");
    arena.dice.always(Roll::Proc);
    ann.attacks(arena.npc("post"));
    ann.types("style aggressive");
    arena.next_rounds(4);
    CHECK(times(ann.strikes()) == Times{0, 4000, 8000});
}

TEST_CASE("Berserker's flurries also wait 12 s", "[S3]") {
    Arena arena;
    auto& ann = stylist(arena, "berserker");
    arena.dice.always(Roll::Proc);
    ann.attacks(arena.npc("post"));
    ann.types("style offensive");
    arena.next_round();
    ann.types("style berserker");
    arena.next_rounds(11);
    CHECK(ann.strikes().empty());
    CHECK(times(arena.events<world::FlurryBegan>()) == Times{0, 12000, 24000});
}

TEST_CASE("Defensive's reactions share 6 s", "[S3]") {
    Arena arena;
    auto& ann = stylist(arena, "defensive");
    arena.dice.always(Roll::Proc).fix(Roll::Choice, 0.5).next(Roll::Choice, {0});
    arena.npc("troll").attacks(ann);
    arena.npc("troll").attacks(ann);
    arena.next_rounds(6);
    CHECK(times(ann.strikes()) == Times{6000, 12000}); // The first reaction was a brace.
}

TEST_CASE("Duelist's reactions share 4 s", "[S3]") {
    Arena arena;
    auto& ann = stylist(arena, "duelist");
    arena.dice.always(Roll::Proc).never(Roll::Hit);
    arena.npc("troll").attacks(ann);
    arena.next_rounds(5);
    auto ripostes = ann.swings();
    std::erase_if(ripostes, [](const auto& swing) { return swing.kind != SwingKind::Riposte; });
    CHECK(times(ripostes) == Times{2000, 6000, 10000});
}

TEST_CASE("a proc's follow-up never sets off another style proc", "[S3]") {
    Arena arena{R"({"styles": [{"id": "endless", "procs": [
        {"on": ["hit"], "actions": [{"do": "swing"}]},
        {"on": ["hit"], "actions": [{"do": "flurry", "of": 2}]},
        {"on": ["hit"], "actions": [{"do": "damage", "amount": 1}]}]}]})"};
    auto& ann = stylist(arena, "endless");
    ann.attacks(arena.npc("post"));
    CHECK(ann.swings().size() == 3);
    CHECK(ann.strikes().size() == 1);
}

} // namespace
} // namespace ninefold::testing
