// What must hold in any fight. Each brawl runs once, on the frozen data and on the shipped data.

#include "properties/brawl.hpp"

#include "ninefold/world/effects.hpp"
#include "ninefold/world/sheet.hpp"

#include <fmt/core.h>

#include <map>
#include <set>

namespace ninefold::testing {
namespace {

using world::Character;
using world::CharacterHandle;

constexpr int steps_in_a_brawl = 250;

/// Watches every event as it happens, and notes each breach of a property.
class Referee final : public world::Observer {
public:
    explicit Referee(world::World& world) : world_(world) { world.add_observer(*this); }

    void observe(const world::Event& event) override {
        check_phase(event);
        check_vitals();
        event.match(
            [&](const world::Swing& swing) { check_swing(event, swing); },
            [&](const world::Strike& hit) { check_room(event, hit.attacker, hit.defender); },
            [&](const world::Healing& heal) { check_room(event, heal.healer, heal.patient); },
            [&](const world::AbilityUsed& use) { check_can_act(use.user); },
            [&](const world::Died& death) { check_death(event, death); },
            [&](const world::RoundEnded& /*end*/) { check_round(event); });
    }

    std::set<std::string> breaches;

private:
    void insist(bool holds, const char* property) {
        if (!holds) {
            breaches.insert(
                fmt::format("at {} ms: {}", world_.now.time_since_epoch().count(), property));
        }
    }

    void check_phase(const world::Event& event) {
        insist(event.phase >= phase_, "phases never run out of order");
        phase_ = event.is<world::RoundEnded>() ? Phase::BetweenRounds : event.phase;
    }

    void check_vitals() {
        for (const CharacterHandle handle : world_.characters.handles()) {
            const Character& one = world_.characters[handle];
            insist(one.vitals.ep >= 0 && one.vitals.sp >= 0 && one.vitals.adrenaline >= 0,
                   "EP, SP and adrenaline never go below zero");
            insist(one.vitals.health <= one.sheet.max_health && one.vitals.ep <= one.sheet.max_ep,
                   "no vital passes its maximum");
        }
    }

    void check_swing(const world::Event& event, const world::Swing& swing) {
        check_room(event, swing.attacker, swing.defender);
        check_can_act(swing.attacker);
        insist(!world_.characters[swing.defender].is_fallen(), "no swing is made at the fallen");
        insist(!world_.content().rooms[event.room].is_peaceful(), "a peaceful room sees no swing");
    }

    void check_room(const world::Event& event, CharacterHandle from, CharacterHandle to) {
        insist(world_.characters[from].room == event.room &&
                   world_.characters[to].room == event.room,
               "nothing is hit across rooms");
    }

    void check_can_act(CharacterHandle handle) {
        const Character& actor = world_.characters[handle];
        insist(!actor.is_fallen(), "no one acts after falling");
        insist(!actor.is_helpless(), "the helpless do not act");
        const Instant last =
            std::exchange(acted_.try_emplace(handle, long_ago).first->second, world_.now);
        insist(last == world_.now || world_.now - last >= 2s,
               "no one acts in rounds under 2 s apart");
    }

    void check_death(const world::Event& event, const world::Died& death) {
        const Character& victim = world_.characters[death.victim];
        insist(event.phase == Phase::Deaths && victim.is_fallen(), "the fallen die in phase 9");
        // A player, or whoever yields, gets up again; even so, no one dies twice in a round.
        const bool returns = victim.is_player() || death.yielded;
        insist(dead_.emplace(death.victim, returns ? world_.now : never).second,
               "no one dies twice");
    }

    void check_round(const world::Event& event) {
        const Instant last =
            std::exchange(rounds_.try_emplace(event.room, long_ago).first->second, world_.now);
        insist(world_.now - last >= 2s, "a room's rounds are never under 2 s apart");
        for (const CharacterHandle handle : world_.room(event.room).occupants) {
            insist(!world_.characters[handle].is_fallen(), "no one is left fallen after a round");
        }
    }

    const world::World& world_;
    Phase phase_ = Phase::BetweenRounds;
    std::map<CharacterHandle, Instant> acted_;
    std::map<Id<content::RoomPlan>, Instant> rounds_;
    std::set<std::pair<CharacterHandle, Instant>> dead_;
};

Data either_data() {
    return GENERATE(false, true) ? shipped_data() : frozen_data();
}

void run(Brawl& brawl) {
    for (int step = 0; step < steps_in_a_brawl; ++step) {
        brawl.step();
    }
}

TEST_CASE("phases keep their order, the fallen do not act, blows stay in their room, "
          "and EP stays above zero",
          "[properties][R3][R4][R5][R6][E1]") {
    const Data data = either_data();
    std::size_t swings = 0;
    std::size_t deaths = 0;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        Brawl brawl{data, seed};
        Referee referee{brawl.arena.world()};
        run(brawl);
        CAPTURE(seed, data == shipped_data());
        CHECK(referee.breaches == std::set<std::string>{});
        swings += brawl.arena.events<world::Swing>().size();
        deaths += brawl.arena.events<world::Died>().size();
    }
    // Or the brawls proved nothing.
    CHECK(swings > 2000);
    CHECK(deaths > 40);
}

TEST_CASE("a death pays out once, however many blows and ticks fall on it",
          "[properties][W3][W4]") {
    Random random{GENERATE(range<std::uint64_t>(1, 31))};
    Arena arena;
    arena.dice.seed(random.next());
    auto& ann = arena.player("Ann").level(10).wields("whirler", "firebrand").style("berserker");
    auto& bob = arena.player("Bob").level(10).wields("razor").in_party_of(ann);
    auto& ogre = arena.npc("ogre");
    arena.npc("hound").owned_by(bob, Bond::Pet);
    ann.attacks(ogre);
    const std::array moves{"kick ogre", "cast bolt ogre", "cast quake", "envenom ogre",
                           "kill ogre"};
    for (int round = 0; round < 30; ++round) {
        ann.types(moves.at(random.between(0, 4)));
        bob.types(moves.at(random.between(0, 4)));
        arena.next_round();
    }

    REQUIRE_FALSE(ogre.exists());
    // An ogre is worth 110, and 30% more to two.
    CHECK(ann->player->experience == 72);
    CHECK(bob->player->experience == 72);
    const auto& corpses = arena.room("yard").corpses;
    CHECK(std::ranges::count(corpses, "the ogre", &world::Corpse::of) == 1);
}

TEST_CASE("stats return to their base when effects and gear are gone", "[properties][W8]") {
    const Data data = either_data();
    Brawl brawl{data, GENERATE(range<std::uint64_t>(101, 105))};
    run(brawl);
    for (Actor* player : brawl.players) {
        // By the game's own ways: effects run out, and gear is taken off.
        player->in(data->spelling(data->game.start_room));
    }
    brawl.arena.wait(2h);

    for (Actor* player : brawl.players) {
        for (const char* line : {"stand", "dismount", "undress"}) {
            player->types(line);
        }
        brawl.arena.wait(10s);
        (*player)->inventory.clear();
        player->types("remove all");
        player->types("style normal");

        const Character& worn = **player;
        Actor& fresh = brawl.arena.player("Zed").level(worn.level);
        fresh->base_stats = worn.base_stats;
        fresh.as(data->spelling(worn.player->character_class))
            .race(data->spelling(worn.player->race));
        CAPTURE(worn.name, player->types("affects"), player->types("equipment"));
        CHECK((worn.sheet.stats == fresh->sheet.stats));
        CHECK((worn.sheet.modifiers == fresh->sheet.modifiers));
        CHECK(worn.sheet.max_health == fresh->sheet.max_health);
        CHECK(worn.sheet.max_sp == fresh->sheet.max_sp);
    }
}

TEST_CASE("the same seed gives the same events and text, and another seed does not",
          "[properties]") {
    const Data data = either_data();
    const auto history = [&](std::uint64_t seed) {
        Brawl brawl{data, seed};
        run(brawl);
        std::string all = brawl.script;
        for (const auto& [at, phase, room, fact] : brawl.arena.record().entries) {
            all +=
                fmt::format("{} {} {}\n", at.time_since_epoch().count(), room.symbol, fact.index());
        }
        for (Actor* player : brawl.players) {
            all += player->saw();
        }
        return all;
    };
    const std::string first = history(201);
    CHECK((first == history(201)));
    CHECK((first != history(202)));
}

} // namespace
} // namespace ninefold::testing
