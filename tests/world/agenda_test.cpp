#include "support/arena.hpp"

#include "ninefold/world/events/speech.hpp"

namespace ninefold::testing {
namespace {

// A kind of event, a reaction and a reactor, of which the game knows nothing.

struct BellRang {
    world::CharacterHandle ringer;
};

struct Tip {
    static constexpr std::string_view name = "tip";
    std::int64_t coins = 0;
    void run(world::World& /*world*/, const world::Present& present) const {
        present.actor->coins = present.actor->coins * 10 + coins;
    }

    NINEFOLD_FIELDS(coins)
};

template <class World>
constexpr bool can_pay_through = requires(World& world) { world.characters[{}].coins = 1; };
template <class World>
constexpr bool can_empty_a_room_through = requires(World& world) { world.room({}).items.clear(); };
template <class World>
constexpr bool can_roll_through = requires(World& world) { world.dice().fraction(Roll::Hit); };
template <class World>
constexpr bool can_promote_through =
    requires(World& world) { world.characters[{}].player->role = "admin"; };

static_assert(can_pay_through<world::World> && !can_pay_through<const world::World>);
static_assert(can_roll_through<world::World> && !can_roll_through<const world::World>);
static_assert(can_promote_through<world::World> && !can_promote_through<const world::World>);
static_assert(can_empty_a_room_through<world::World> &&
              !can_empty_a_room_through<const world::World>);

} // namespace

TEST_CASE("a reaction to a new kind of event waits until the present work is over", "[events]") {
    Arena arena;
    auto& ann = arena.player("Ann").with_coins(0);
    world::Reactors reactors;
    reactors.add([](const world::Answering& on, const BellRang& bell) {
        on.agenda.soon({.room = on.event.room, .actor = bell.ringer}, Tip{1});
    });
    arena.world().reactors = &reactors;
    arena.world().emit(*ann, BellRang{ann.handle()});
    CHECK(ann->coins == 0);
    arena.wait(0s);
    CHECK(ann->coins == 1);
}

TEST_CASE("speech is an event that the world can answer", "[events]") {
    Arena arena;
    auto& ann = arena.player("Ann").with_coins(0);
    world::Reactors reactors;
    reactors.add([](const world::Answering& on, const world::Said& said) {
        if (said.words == "please") {
            on.agenda.soon({.actor = said.speaker}, Tip{2});
        }
    });
    arena.world().reactors = &reactors;
    ann.types("say now");
    ann.types("say please");
    CHECK(ann->coins == 2);
}

TEST_CASE("reactions run in order, and before a timer that is due", "[events]") {
    Arena arena;
    auto& ann = arena.player("Ann").with_coins(0);
    world::Agenda& agenda = arena.world().agenda;
    agenda.at(arena.now(), {.actor = ann.handle()}, Tip{3});
    agenda.soon({.actor = ann.handle()}, Tip{1});
    agenda.soon({.actor = ann.handle()}, Tip{2});
    arena.wait(0s);
    CHECK(ann->coins == 123);
}

TEST_CASE("waiting work is dropped when one of its subjects has gone", "[events]") {
    Arena arena;
    auto& ann = arena.player("Ann").with_coins(0).wields("sword", "shield");
    auto& bob = arena.player("Bob");
    arena.world().agenda.at(arena.now() + 1s,
                            {ann->room, ann.handle(), bob.handle(), ann.item(Slot::OffHand).uid},
                            Tip{1});
    std::int64_t expected = 0;
    SECTION("nothing has gone") {
        expected = 1;
    }
    SECTION("the actor has left") {
        ann.types("south");
    }
    SECTION("the target has left") {
        bob.types("south");
    }
    SECTION("the item has been put away") {
        ann.types("remove shield");
    }
    arena.wait(1s);
    CHECK(ann->coins == expected);
}

} // namespace ninefold::testing
