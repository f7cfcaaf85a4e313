#include "support/arena.hpp"

#include <set>

namespace ninefold::testing {
namespace {

/// A plain attack, a hostile ability, and an area spell.
const char* any_violence() {
    return GENERATE("kill troll", "kick troll", "cast quake");
}

/// What a player reads from an attack on a troll, on no one, and on someone who is not there.
std::string transcript_of(const std::string& command) {
    Arena arena;
    auto& ann = arena.player("Ann").wields("sword");
    arena.npc("rat");
    arena.npc("troll");
    ann.types(command + " unicorn");
    ann.types(command);
    ann.types(command + " troll");
    arena.next_rounds(2);
    return ann.saw();
}

TEST_CASE("attack starts a fight with its target, which goes on by itself", "[A1]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& rat = arena.npc("rat");
    auto& troll = arena.npc("troll");
    ann.types("attack troll");
    arena.next_rounds(2);
    CHECK(times(ann.swings()) == Times{0, 2000, 4000});
    CHECK(each(ann.swings(), &world::Swing::defender) == std::vector(3, troll.handle()));
    CHECK(each(troll.swings(), &world::Swing::defender) == std::vector(3, ann.handle()));
    CHECK_FALSE(rat->fight.engaged);
}

TEST_CASE("kill, hit, waste and gank are the same command as attack", "[A1]") {
    const std::string transcript = transcript_of(GENERATE("kill", "hit", "waste", "gank"));
    CHECK_THAT(transcript, Contains("the troll"));
    CHECK(transcript == transcript_of("attack"));
}

TEST_CASE("each bar to violence has a message of its own", "[A2]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& troll = arena.npc("troll");
    const char* violence = any_violence();
    const char* expected = nullptr;

    SECTION("sitting") {
        ann.types("sit");
        expected = "attack.sitting";
    }
    SECTION("lying down") {
        ann.types("rest");
        expected = "attack.lying";
    }
    SECTION("mounted") {
        arena.npc("horse").owned_by(ann, Bond::Mount);
        ann.types("mount horse");
        expected = "attack.mounted";
    }
    SECTION("in social attire") {
        ann.types("dress");
        arena.wait(4s);
        expected = "attack.dressed";
    }
    SECTION("busy") {
        ann.types("dress");
        expected = "attack.busy";
    }
    SECTION("in a peaceful room") {
        ann.in("market");
        troll.in("market");
        expected = "attack.peaceful";
    }
    SECTION("in a sanctuary") {
        ann.in("shrine");
        troll.in("shrine");
        expected = "attack.peaceful";
    }

    CAPTURE(violence, ann.types(violence));
    arena.next_round();
    CHECK(ann.was_told(expected));
    CHECK(ann.swings().empty());
    CHECK(ann.strikes().empty());
}

TEST_CASE("dressing takes 4 s, and undressing lets a player fight again", "[A2]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    arena.npc("troll");
    ann.types("dress");
    arena.wait(3999ms);
    CHECK_FALSE(ann->dressed);
    arena.wait(1ms);
    CHECK(ann->dressed);

    ann.types("undress");
    arena.wait(4s);
    ann.types("kill troll");
    CHECK(ann.swings().size() == 1);
}

TEST_CASE("companions, heroes and protected NPCs cannot be targeted", "[A2]") {
    const std::string verb = GENERATE("kill ", "kick ", "cast bolt ");
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& bob = arena.player("Bob");
    arena.npc("parrot").owned_by(bob, Bond::Companion);
    arena.npc("champion").owned_by(bob, Bond::Hero);
    arena.npc("priest");

    const std::set replies{ann.types(verb + "parrot"), ann.types(verb + "champion"),
                           ann.types(verb + "priest")};
    CHECK(replies.size() == 3);
    CHECK(ann.was_told("attack.companion"));
    CHECK(ann.was_told("attack.hero"));
    CHECK(ann.was_told("attack.protected"));
    CHECK_FALSE(ann->fight.engaged);
}

TEST_CASE("an area spell passes over those who cannot be targeted", "[A2]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& bob = arena.player("Bob");
    arena.npc("parrot").owned_by(bob, Bond::Companion);
    arena.npc("champion").owned_by(bob, Bond::Hero);
    arena.npc("priest");
    auto& troll = arena.npc("troll");
    ann.types("cast quake");
    CHECK(each(ann.strikes(), &world::Strike::defender) == std::vector{troll.handle()});
}

TEST_CASE("a player can be attacked with no flag or consent, and fights back", "[A4]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& bob = arena.player("Bob");
    ann.types("kill bob");
    CHECK(ann.last_swing().defender == bob.handle());
    CHECK(bob.last_swing().defender == ann.handle());
    CHECK_THAT(bob.saw(), InOrder({"Ann hits you", "You hit Ann", "Health:"}));
}

TEST_CASE("a player's defences meet a player's blow as they do any other", "[A4]") {
    Arena arena;
    auto& ann = arena.player("Ann").level(25).wields("masterwork");
    auto& bob = arena.player("Bob").as("paladin").level(35).wears("jerkin");
    arena.dice.fix(Roll::Damage, 1).always(Roll::Avoid);
    CHECK(ann.swings_at(bob).damage == 14); // 50, less 20%, 60% and 10%, is 14.4.
}

TEST_CASE("death at a player's hands has the usual price", "[A4][W4]") {
    Arena arena;
    auto& bob = arena.player("Bob").level(10).wears("jerkin").with_coins(30).with_health(1);
    bob->player->experience = 500;
    auto& killer = GENERATE(true, false) ? arena.player("Ann") : arena.npc("troll");
    killer.attacks(bob);
    CHECK(bob.is_in("shrine"));
    CHECK(bob->player->experience == 300); // Level 10 takes 2,000.
    CHECK(bob.item(Slot::Body).condition == Approx(90).margin(0.1));
    CHECK(arena.room("yard").corpses.at(0).coins == 30);
}

TEST_CASE("a typed target matches NPCs first, and a player only by the whole name", "[A4]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& trollope = arena.player("Trollope");
    const std::string verb = GENERATE("kill ", "kick ");

    SECTION("an NPC comes first") {
        auto& troll = arena.npc("troll");
        ann.types(verb + "tro");
        CHECK(ann.last_swing().defender == troll.handle());
    }
    SECTION("part of a player's name starts nothing") {
        ann.types(verb + "trollop");
        CHECK_FALSE(ann->fight.engaged);
        ann.types(verb + "TROLLOPE");
        CHECK(ann.last_swing().defender == trollope.handle());
    }
}

TEST_CASE("an area spell spares players who are not already hostile", "[A4]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    arena.player("Bob");
    auto& cat = arena.player("Cat");
    cat.types("kill ann");
    ann.types("cast quake");
    arena.next_round();
    CHECK(each(ann.strikes(), &world::Strike::defender) == std::vector{cat.handle()});
}

} // namespace
} // namespace ninefold::testing
